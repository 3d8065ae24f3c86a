import { type Fault, findTask, needsOf, type Team } from '@agent-team/team-kernel'
import { activeMembers, commissarOf, isCommissar, seatsOf } from '@agent-team/team-kernel/internal'
import type { SimulatedReply, SimulatedRequest } from '../../src/testing/index.ts'
import { FOLDERS, ROLES, randomPlan, randomTask } from './plans.ts'
import type { Scene } from './scene.ts'

const call = (tool: string, args: unknown): SimulatedReply => ({ calls: [{ tool, args }] })

const LASTING: [Fault, ...Fault[]] = [
  { kind: 'fatal', lacks: 'balance', message: 'HTTP 402' },
  { kind: 'fatal', lacks: 'access', message: 'HTTP 403' },
  { kind: 'transient', message: 'HTTP 503' },
  { kind: 'rate_limit', message: 'HTTP 429', retryAfterMs: 200_000 },
]

function lastingFault({ weather, dice, clock, failing }: Scene, model = 'flash'): Fault | undefined {
  if (weather.strikes('failingModel'))
    failing.set(model, { fault: dice.pick(LASTING), until: clock.now() + dice.pick([1000, 90_000, 600_000]) })
  const { fault, until = 0 } = failing.get(model) ?? {}
  return !weather.calm && clock.now() < until ? fault : undefined
}

function requestFault({ weather, dice }: Scene): Fault | undefined {
  if (weather.strikes('brokenRequest')) return { kind: 'transient', message: 'The stream broke.' }
  if (weather.strikes('rateLimit'))
    return { kind: 'rate_limit', message: 'Too many requests.', retryAfterMs: dice.maybe(0.5, 50_000) }
  if (weather.strikes('fullContext')) return { kind: 'context', message: 'The context is full.' }
  return weather.strikes('fatalRequest') ? { kind: 'fatal', message: 'The balance is used up.' } : undefined
}

/** The job that the conversation gives reason to work on. Like a real model, it knows only what it was told. */
function openJob({ brief, history }: SimulatedRequest): SimulatedRequest['brief'] {
  if (!brief) return undefined
  const id = brief.taskId
  const over = new RegExp(`^${id} (completed|failed|goes to|passed|rejected)|no longer hold ${id}:|^Not recorded`, 'm')
  const goesOn = new RegExp(`(Task|Review) ${id} for|Go on with ${id}\\.|${id} is still open|for ${id} with status`)
  const last = history.findLast(({ text }) => goesOn.test(text) || over.test(text))
  return last && goesOn.test(last.text) ? brief : undefined
}

function mail(scene: Scene, team: Team): SimulatedReply {
  return call('send_message', { to: scene.dice.pick(seatsOf(team))?.name, content: scene.unique('mail') })
}

type Brief = NonNullable<SimulatedRequest['brief']>

/** A tool that edits files. As on a real host, it is refused if by then the conversation has lost the job. */
function editing(scene: Scene, { who }: SimulatedRequest, { taskId }: Brief): SimulatedReply['work'] {
  const { project, weather, dice } = scene
  if (!project || !who || (!weather.calm && dice.chance(0.15))) return undefined
  const effect = () => {
    const team = scene.team as Team
    const { job, turn, checkout } = seatsOf(team).find(({ sessionId }) => sessionId === who.sessionId)?.seat ?? {}
    if (
      job?.taskId !== taskId ||
      checkout?.attemptId !== job.attemptId ||
      job.brief.kind === 'new' ||
      !turn ||
      turn.stop
    )
      return
    const stray = job.kind === 'review' || findTask(team, taskId)?.readOnly
    const by = who.audience === 'captain' ? 'captain' : stray ? 'stray' : 'member'
    project.work(who.directory ?? '', { by, taskId, attemptId: job.attemptId }, !weather.strikes('carelessMend'))
  }
  return { ms: dice.pick([0, 100, 3000]), effect }
}

function work(scene: Scene, { kind, taskId: task_id }: Brief): SimulatedReply {
  const { weather, dice } = scene
  if (weather.strikes('proseOnly')) return { prose: scene.unique('prose') }
  if (kind === 'review')
    return call('review_task', {
      task_id,
      verdict: weather.strikes('rejection') ? 'reject' : 'pass',
      comment: 'Why.',
      follow_up: dice.maybe(0.2, 'Later.'),
    })
  if (weather.strikes('question')) return call('update_task', { task_id, question: scene.unique('question') })
  if (!weather.calm && dice.chance(0.3))
    return {
      work: { ms: dice.pick([100, 3000, 40_000]), file: `${dice.pick(FOLDERS)}/a`, denied: dice.maybe(0.1, 'No.') },
    }
  const output = scene.unique('output') + (dice.chance(0.1) ? ' long'.repeat(300) : '')
  return call('update_task', { task_id, status: weather.strikes('failedTask') ? 'failed' : 'completed', output })
}

/** Something that a captain might do, sensible or not, most often about a task that needs it. */
function decide(scene: Scene, team: Team): SimulatedReply {
  const { dice, limits } = scene
  if (team.pause && dice.chance(0.5)) return call('revise', { state: 'resume' })
  const need = dice.pick(needsOf(team, limits))
  const anyTask = () => dice.pick(team.tasks)?.id ?? 't1'
  const task_id = need && 'taskId' in need ? need.taskId : (need?.taskIds[0] ?? anyTask())
  const members = activeMembers(team)
  const name = need && 'member' in need ? need.member : dice.pick(members)?.name
  const added = () => randomTask(scene, [anyTask()], members)
  const edit = (fields?: object) => call('revise', { edit: [{ task_id, ...fields }] })
  return dice.pick([
    () => call('revise', { reopen: [task_id] }),
    () => call('revise', { reopen: [task_id] }),
    () => call('send_message', { to: name, content: scene.unique('mail') }),
    () => call('send_message', { to: name, content: scene.unique('mail') }),
    () => call('reassign_task', { task_id, assignee: dice.pick(seatsOf(team))?.name }),
    () => call('reassign_task', { task_id, assignee: dice.pick(seatsOf(team))?.name }),
    () => call('revise', { cancel: [task_id], add: dice.maybe(0.5, [added()]) }),
    () => edit({ description: scene.unique('terms') }),
    () => edit(dice.pick([{ dependencies: [anyTask()] }, { clear: ['dependencies'] }, { risk: 'high' }])),
    () => edit(dice.pick([{ writes: [dice.pick(FOLDERS)] }, { check: 'make' }, { clear: ['assignee', 'role'] }])),
    () => call('revise', dice.pick([{ goal: scene.unique('goal') }, { state: 'pause' }, { state: 'resume' }])),
    () => call('create_task', { tasks: [added()] }),
    () => call('create_task', { tasks: [{ ...added(), replaces: [task_id] }] }),
    () => call('claim_task', { task_id }),
    () => call('remove_member', { name }),
    () => call('add_member', { name: scene.unique('new'), role: dice.pick([...ROLES, 'commissar']) }),
    () => call('revise', { check: dice.pick(['test all', 'test more']) }),
    () => call('status', {}),
  ])()
}

/** What only a captain can do to let a team finish. */
function restaff(scene: Scene, team: Team): SimulatedReply | undefined {
  if (team.mode === 'light') return call('set_mode', { mode: 'standard' })
  if (!commissarOf(team)) return call('add_member', { name: scene.unique('new'), role: 'commissar' })
  return activeMembers(team).every(isCommissar) ? call('add_member', { name: scene.unique('new') }) : undefined
}

function intend(scene: Scene, request: SimulatedRequest): SimulatedReply {
  const { weather, dice, team } = scene
  const { who, history } = request
  const prose = { prose: scene.unique('prose') }
  const refused = history.at(-1)?.isError
  if (!team) return refused ? prose : call('create', randomPlan(scene))
  if (!who) return history.at(-1)?.text === 'Take over.' ? call('create', { adopt: team.id }) : prose
  if (refused && (weather.calm || dice.chance(0.5))) return prose

  const isCaptain = who.audience === 'captain'
  const staffing = isCaptain && weather.calm && restaff(scene, team)
  if (staffing) return staffing
  if (weather.strikes('mail')) return mail(scene, team)
  if (weather.strikes('strayCall'))
    return work(scene, { kind: dice.pick(['task', 'review']), taskId: `t${dice.between(1, 4)}`, subject: '', text: '' })
  const job = openJob(request)
  if (job && (!isCaptain || weather.calm || dice.chance(0.7)))
    return { ...work(scene, job), ...(scene.project && { work: editing(scene, request, job) }) }
  const acts = isCaptain && !weather.calm && dice.chance(history.at(-1)?.role === 'tool' ? 0.3 : 0.8)
  return acts && !weather.strikes('idleCaptain') ? decide(scene, team) : prose
}

/** The model behind every conversation of a run. */
export function respond(scene: Scene, request: SimulatedRequest): SimulatedReply {
  const { weather, dice, limits } = scene
  const ms = dice.pick([5, 300, 1000, dice.between(1, 4000)])
  const { model } = request.who?.route ?? {}
  const mayUse = [undefined, ...(scene.settings.fallbackModels ?? []).map((key) => key.split('/')[1])]
  const chosen = scene.team?.members.find(({ name }) => name === request.who?.name)?.route?.model
  scene.demand(model === chosen || mayUse.includes(model), "the user's word", `${request.who?.name} ran on ${model}`)
  const fault = lastingFault(scene, model) ?? requestFault(scene)
  if (fault) return { ms, fault }
  // A hung request in a turn of the user's is in front of them, and the team leaves it to them.
  const forTeam = request.who && (request.who.audience !== 'captain' || scene.team?.captain.turn?.origin === 'team')
  if (forTeam && weather.strikes('hungRequest')) return { ms: Infinity }
  // Now and then a response leaves enough history for a fresh start to pay.
  const usage = { fresh: 100, cached: request.history.length > 1 ? dice.pick([400, 400, 20_000]) : 400, output: 20 }
  return { ms: weather.strikes('slowRequest') ? limits.stallThresholdMs * 1.5 : ms, usage, ...intend(scene, request) }
}
