import { redact } from '@agent-team/retro-engine'
import { type Command, type Task, type Team, TeamError } from '@agent-team/team-kernel'
import {
  type Attempt,
  type CommandOf,
  findSeat,
  isDue,
  isHeld,
  isIsolated,
  isPrepared,
  type Job,
  lastAttempt,
  messageOf,
  type Seated,
  SIZE,
  type StoredText,
  teamLocale,
} from '@agent-team/team-kernel/internal'
import { z } from 'zod'
import { inspect } from '../landing/hand-in.ts'
import { requireCheckouts } from '../landing/parts.ts'
import { workOf } from '../landing/seat-trees.ts'
import { checkRunOf } from '../landing/shell.ts'
import { writeBrief } from '../words/brief.ts'
import { writeDiffs } from '../words/changes.ts'
import { withEarlier } from '../words/earlier.ts'
import { lines, some } from '../words/quote.ts'
import { writeFailedCheck, writeHandIn } from '../words/replies.ts'
import type { Call } from './call.ts'
import { knownTeams } from './earlier-teams.ts'
import { list, text } from './plan-args.ts'
import { sendMessage } from './talk.ts'
import { type Reply, tool } from './tool.ts'

const NO_WORK = { from: '', to: '', files: [], fileCount: 0, added: 0, removed: 0 }

/**
 * Runs a command that may end the caller's job. The next job is dispatched and briefed in the same commit, so that a
 * busy member needs no wake; with nothing to do, or a checkout to be made ready first, its turn ends and needs no
 * further request.
 */
async function handIn(call: Call, command: Command, verdict: (team: Team, job?: Job) => string): Promise<Reply> {
  const { parts, sessionId, context } = call
  const { teamId, name } = call.who
  const { result, team, events } = await parts.drivers.of(teamId).transact((change, schedule) => {
    change.run({ sessionId }, command)
    const kept = findSeat(change.team, name)?.seat.job
    schedule(name)
    const who = findSeat(change.team, name)
    const { job, turn } = who?.seat ?? {}
    const mayGoOn = who?.sessionId === sessionId && !turn?.stop
    if (!who || !mayGoOn || kept || !job || job.moveTo || context.deferBrief || !isPrepared(change.team, who))
      return { kept, mayGoOn }
    change.signal({ type: 'briefed', seat: name })
    return { kept, mayGoOn, advice: parts.planner.advise(change, who) }
  })
  const { kept, mayGoOn, advice } = result
  // What the job that has ended ran into is nothing to the next.
  if (!kept) delete parts.liveTurns.turnOf(sessionId)?.met
  const who = findSeat(team, name)
  if (who && advice) return { text: lines(verdict(team), '---', await writeBrief(parts, team, who, advice)), events }
  const busy = (kept && !isHeld(kept)) || who?.seat.turn?.origin === 'user' || (who && isDue(team, who, parts.limits))
  // A message that is still to be sent may be refused, and the model must see that.
  const writes = context.siblings?.some(({ name, state }) => name === sendMessage.name && state === 'pending')
  return { text: verdict(team, kept), endsTurn: who?.servesUser === false && !(mayGoOn && (busy || writes)), events }
}

/** A model that finishes in the same response as other calls has not seen how those went. */
function requireSeenResults({ context: { siblings = [] } }: Call): void {
  const named = (state: string) => siblings.filter((each) => each.state === state).map(({ name }) => name)
  const failed = named('failed')
  const pending = named('pending').filter((name) => !name.startsWith('agent_teams_'))
  if (failed.length > 0)
    throw new TeamError(
      'stale',
      `Not recorded: ${some(failed)} failed in this same response. Read that result, put right what needs it, then call again with your output.`,
    )
  if (pending.length > 0)
    throw new TeamError(
      'stale',
      `Not recorded: this call came before ${some(pending)} had ended. Read that result, then call again with your output.`,
    )
}

const isShorter = (output: string, attempt: Attempt) => output.length < (attempt.output?.length ?? 0)

async function wholeOutput({ parts, context }: Call, team: Team, task: Task, output = ''): Promise<string> {
  const attempt = lastAttempt(task)
  // Asked to mend a result, a model reports the mending alone.
  const previous = task.attempts.slice(0, -1).findLast((each) => each.output)
  const amended = previous?.outcome === 'returned' || (previous?.outcome === 'rejected' && isShorter(output, previous))
  const carried = attempt?.output ?? (amended ? previous.output : undefined)
  const read = async (stored?: StoredText) => (stored ? parts.board.text(team.id, stored) : '')
  const [first = '', ...prose] = await Promise.all([carried, ...(attempt?.prose ?? [])].map(read))
  const isRejected = !attempt?.output && previous?.outcome === 'rejected'
  const earlier = [context.prose ?? '', isRejected ? '' : first, ...prose]
  // Three bytes to a character at most.
  return withEarlier(output, earlier, SIZE.outputBytes / 3, teamLocale(team), isRejected ? first : '')
}

/** A call that would be refused anyway must not run or record anything. */
function rehearse({ parts, who, sessionId }: Call, command: CommandOf<'update_task'>): void {
  parts.drivers.of(who.teamId).rehearse().run({ sessionId }, command)
}

/** In a shared folder the member's own host runs the check, and the member sees the outcome at once. */
async function completeShared(call: Call, command: CommandOf<'update_task'>, check: string): Promise<Reply> {
  const { parts, context } = call
  const at = parts.clock.now()
  rehearse(call, { ...command, checkRun: { at, command: check, exitCode: 0, tail: '' } })
  if (!context.runCheck) throw new TeamError('unsupported', 'This host cannot run the check. Ask the captain about it.')
  const checkRun = await checkRunOf(at, check, await context.runCheck(check, parts.checkTimeoutMs))
  if (checkRun.exitCode !== 0)
    parts.liveTurns.observe(call.sessionId, { kind: 'tool_failed', command: check, output: checkRun.tail })
  return handIn(call, { ...command, checkRun }, (team, job) =>
    job ? writeFailedCheck(team, checkRun, job) : writeHandIn(call.task(command.taskId, team), checkRun),
  )
}

function unreadable(error: unknown): never {
  throw new TeamError('storage', `Not recorded: your change could not be read. ${messageOf(error)}`)
}

/** The change goes to the landing queue, and the member need not wait for that. */
async function completeIsolated(
  call: Call,
  command: CommandOf<'update_task'>,
  { keep, discard = [] }: { keep?: string[]; discard?: string[] },
): Promise<Reply> {
  const { parts, team, who, sessionId } = call
  rehearse(call, { ...command, work: NO_WORK })
  const [task, seat, turn] = [
    call.task(command.taskId),
    findSeat(team, who.name) as Seated,
    parts.liveTurns.turnOf(sessionId),
  ]
  const capture = await parts.drivers.of(team.id).chores.trees.capture(team, seat, task, keep).catch(unreadable)
  const attemptId = seat.seat.job?.attemptId
  const asked = !turn || turn.askedToLook === attemptId || keep !== undefined
  const checkouts = requireCheckouts(parts)
  const earlierTeams = () => knownTeams(call).filter(({ id }) => id !== team.id)
  const handed = { checkouts, team, earlierTeams, task, capture, discard, directory: who.directory ?? '', asked }
  const { doubts, ...findings } = who.isolated ? await inspect(handed).catch(unreadable) : { doubts: [] }
  if (doubts.length === 0) {
    const work = { ...workOf(capture), ...findings }
    return handIn(call, { ...command, work }, (after) => writeHandIn(call.task(task.id, after)))
  }
  if (turn && capture.unresolved.length === 0) turn.askedToLook = attemptId
  const kept = { ...command, status: undefined }
  return handIn(call, kept, () =>
    lines(`${task.id} is still open.`, ...doubts, 'Then call again. Your output is kept.'),
  )
}

const statusArg = z
  .enum(['completed', 'failed'], 'give completed or failed; a brief starts a task, and only agent_teams_revise cancels')
  .optional()

const updateArgs = z.strictObject({
  task_id: z.string(),
  status: statusArg,
  output: text('The whole result, or why it failed'),
  question: text('For the captain, in place of status. The task waits for the answer'),
  retro_note: text('Only a specific lesson that would help later work'),
  keep: list().meta({ unlisted: true }),
  discard: list().meta({ unlisted: true }),
})

async function update(args: z.infer<typeof updateArgs>, call: Call): Promise<Reply> {
  const { status, question } = args
  const { team } = call
  const task = call.task(args.task_id, team)
  if (status === 'completed' && call.who.audience === 'captain') call.parts.hosts.requireCaptainAtWork()
  if (status === 'completed') requireSeenResults(call)
  const holds = findSeat(team, call.who.name)?.seat.job?.taskId === task.id
  const command: CommandOf<'update_task'> = {
    type: 'update_task',
    taskId: task.id,
    status,
    output: holds && (status || args.output) ? await wholeOutput(call, team, task, args.output) : args.output,
    question: question && withEarlier(question, [call.context.prose ?? ''], SIZE.textChars, teamLocale(team)),
    retroNote: await redact(args.retro_note),
  }
  if (status === 'completed' && isIsolated(team)) return completeIsolated(call, command, args)
  if (status === 'completed' && task.check) return completeShared(call, command, task.check)
  return handIn(call, command, (after, job) => {
    if (question) return 'Asked. The answer will wake you.'
    return job ? `Noted. ${task.id} is still open.` : writeHandIn(call.task(task.id, after))
  })
}

export const updateTask = tool('update_task', 'End your task, or ask about it.', updateArgs, update, {
  adds: ({ question }) => question,
})

export const updateOwnTask = tool(
  'update_task',
  'End a task that you hold yourself.',
  updateArgs.omit({ question: true }).extend({
    output: text(),
    retro_note: text(),
  }),
  update,
)

export const claimTask = tool(
  'claim_task',
  'Take a ready task yourself. Returns its brief.',
  z.strictObject({ task_id: z.string() }),
  async ({ task_id: taskId }, call) => {
    const { parts, sessionId, who: caller } = call
    parts.hosts.requireCaptainAtWork()
    const driver = parts.drivers.of(caller.teamId)
    const claim = () =>
      driver.transact((change) => {
        change.run({ sessionId }, { type: 'claim_task', taskId })
        if (call.task(taskId, change.team).check) parts.hosts.requireChecks(change.team, caller)
        const who = findSeat(change.team, caller.name)
        return who && isPrepared(change.team, who) && { who, advice: parts.planner.advise(change, who) }
      })
    const first = await claim()
    // The user's tree must be on record as it is before the captain edits it.
    if (!first.result) await driver.chores.untilFree(caller.name)
    const { result, team } = first.result ? first : await claim()
    const brief =
      result &&
      lines(await writeBrief(parts, team, result.who, result.advice), await writeDiffs(parts, team, result.who))
    return { text: brief || 'It is yours. Change nothing until its brief comes.', events: first.events }
  },
)

export const reviewTask = tool(
  'review_task',
  'Give your verdict. A pass accepts the result; a rejection returns it to its author with your comment.',
  z.strictObject({
    task_id: z.string(),
    verdict: z.enum(['pass', 'reject']),
    comment: text('Needed to reject: what is wrong, and what would pass'),
    follow_up: text(
      'With a pass: what must still be done or decided. The job stays open for it, so put remarks in comment',
    ),
  }),
  ({ task_id: taskId, verdict, comment, follow_up: followUp }, call) => {
    if (verdict === 'pass') requireSeenResults(call)
    return handIn(call, { type: 'review_task', taskId, verdict, comment, followUp }, () => `${taskId} ${verdict}ed.`)
  },
)
