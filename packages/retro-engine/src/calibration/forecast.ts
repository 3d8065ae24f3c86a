import { ownerOf, type Task, type Team } from '@agent-team/team-kernel'
import { activeMembers, captainOf, isCommissar, isOpen, reservedFor, takersOf } from '@agent-team/team-kernel/internal'
import { randomLcg, randomNormal } from 'd3-random'
import { mean, standardDeviation, sum } from 'simple-statistics'
import { type Estimates, nominalMs } from '../estimates.ts'
import { roleOf } from '../roles.ts'
import { signalsOf, timingOf } from '../timing.ts'
import type { Kind, Model } from './model.ts'
import { type Piece, Rehearsal } from './rehearsal.ts'

export interface Forecast {
  /** The time left, if nothing has to wait for a person: four times in five it is between `lowMs` and `highMs`. */
  lowMs: number
  midMs: number
  highMs: number
  /** Fresh input plus output still to be spent. */
  tokens?: number
  /** False while it rests on only three or four tasks. */
  calibrated: boolean
}

/** The 90th percentile of the standard normal. */
const Z_80 = 1.2816
/** Tasks played in all. A large plan varies little from one run to the next, so it needs few. */
const EFFORT = 6000

const kindIn = (team: Team, task: Task): Kind => ({ role: roleOf(team, task), level: task.estimateLevel })

/** The median working time of a whole task. */
export function durationIn(
  team: Team,
  model: Model,
  estimates: Estimates,
  shift = model.pace(team.id).shift,
): (task: Task) => number {
  const pace = Math.exp(shift)
  const ratios = new Map<string, number>()
  return (task) => {
    const kind = kindIn(team, task)
    const key = `${kind.level} ${kind.role}`
    const ratio = ratios.get(key) ?? model.ratio(kind) * pace
    ratios.set(key, ratio)
    return Math.max(1, Math.round(nominalMs(task, estimates) * ratio))
  }
}

export function forecastOf(
  team: Team,
  { model, estimates, now, maxConcurrent }: { model: Model; estimates: Estimates; now: number; maxConcurrent: number },
): Forecast | undefined {
  const open = team.tasks.filter(isOpen)
  if (!open.length || !model.hasEvidence) return undefined
  const doneMs = (task: Task) =>
    task.status === 'pending' ? 0 : timingOf({ attempts: task.attempts.slice(-1) }, now).workedMs
  const usual = durationIn(team, model, estimates, 0)
  const atWork = open.filter((task) => !isHandedIn(task) && doneMs(task) > 0)
  const { shift, spread } = model.pace(
    team.id,
    atWork.map((task) => Math.log(doneMs(task) / usual(task))),
  )
  const duration = durationIn(team, model, estimates, shift)
  const workersFor = staffing(team)
  const pieces = open.map((task): Piece & { doneMs: number } => ({
    dependents: [],
    workers: workersFor(task),
    started: task.status !== 'pending',
    ms: isHandedIn(task) ? 0 : duration(task),
    lagMs: task.reviewRequired ? model.reviewMs : 0,
    doneMs: doneMs(task),
  }))
  const byId = new Map(open.map((task, index) => [task.id, pieces[index]]))
  for (const [index, task] of open.entries()) for (const id of task.dependencies) byId.get(id)?.dependents.push(index)

  const rehearsal = new Rehearsal(pieces, maxConcurrent)
  const normal = randomNormal.source(randomLcg(0.5))()
  const logs = Array.from({ length: Math.min(200, Math.ceil(EFFORT / open.length)) }, () => {
    const durations = pieces.map(({ ms, doneMs }) => ms && timeLeft(ms, doneMs, model.taskSpread, normal))
    return Math.log(Math.max(1000, rehearsal.play(durations)))
  })
  // The team's pace stretches every task alike, so it widens the range without being played.
  const middle = mean(logs)
  const reach = Z_80 * Math.hypot(standardDeviation(logs), spread, model.kindSpread)
  const tokens = tokensLeft(team, open, model)
  return {
    lowMs: Math.round(Math.exp(middle - reach)),
    midMs: Math.round(Math.exp(middle)),
    highMs: Math.round(Math.exp(middle + reach)),
    ...(tokens !== undefined && { tokens }),
    calibrated: model.calibrated,
  }
}

/** Draws what is left of a task that has run for `doneMs` without ending. */
function timeLeft(usualMs: number, doneMs: number, spread: number, normal: () => number): number {
  for (let tries = 0; tries < 20; tries++) {
    const total = usualMs * Math.exp(spread * normal())
    if (total > doneMs) return total - doneMs
  }
  // It has outrun everything that was likely, so its own age is the best guide.
  return (doneMs / 3) * Math.exp(spread * normal())
}

/** Who may do each task, by name. One that nobody can take now is counted as if anyone could. */
function staffing(team: Team): (task: Task) => readonly string[] {
  const workers = activeMembers(team).filter((member) => !isCommissar(member))
  const anyone = workers.length ? workers : [captainOf(team)]
  const pools = new Map<string, string[]>()
  return (task) => {
    const owner = ownerOf(task) ?? reservedFor(team, task)
    const key = owner ? `@${owner}` : ` ${task.role ?? ''}`
    let pool = pools.get(key)
    if (!pool) {
      const takers = takersOf(team, task)
      pool = owner ? [owner] : (takers.length ? takers : anyone).map(({ name }) => name)
      pools.set(key, pool)
    }
    return pool
  }
}

const isHandedIn = ({ status }: Task) => status === 'in_review' || status === 'landing'

function tokensLeft(team: Team, open: Task[], model: Model): number | undefined {
  if (model.tokens({}) === undefined) return undefined
  const left = open.map((task) => {
    if (isHandedIn(task)) return 0
    const usual = model.tokens(kindIn(team, task)) ?? 0
    if (task.status === 'pending') return usual
    const { fresh, output } = signalsOf({ attempts: task.attempts.slice(-1) }).usage
    return Math.max(usual - fresh - output, usual / 5)
  })
  return Math.round(sum(left))
}
