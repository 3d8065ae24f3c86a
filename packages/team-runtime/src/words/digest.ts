import { findTask, type Need, type Task, type Team } from '@agent-team/team-kernel'
import { failedFinalCheck, forModel, lastAttempt, type Pause, union } from '@agent-team/team-kernel/internal'
import { fileFlags } from '../file-flags.ts'
import { ownCause } from '../text/index.ts'
import { flagLine, passComment } from './brief.ts'
import { changeLine, checkLine, finalLines, latestRuns, leftOutLine } from './changes.ts'
import { writeNewLessons } from './lessons.ts'
import { counted, duration, excerpt, inline, lines, quote, section, some } from './quote.ts'
import { byline, cutMark, outputLength, quoteOutput, replacementOf, replacingCall, shareOut } from './results.ts'
import type { Sources } from './sources.ts'

const MAX_NEEDS = 15
const RESULTS_CHARS = 32_000
/** Of a result that later tasks have built on. */
const INTERIM_CHARS = 1500
const RESULT_TASKS = 40
const HOLD_CHARS = 4000

const TRY_AGAIN = 'Reopen, edit or cancel it (agent_teams_revise), reassign it, or ask the user.'
const STILL_OPEN =
  'This still holds up work, for words alone decide nothing. Make the call, or if you have asked the user, just end your turn.'

function held(
  { member, taskIds: [taskId = ''], hold: kind, text }: Extract<Need, { kind: 'held' }>,
  task: string,
): string {
  const said = text && lines(quote(excerpt(text, HOLD_CHARS)), cutMark(text.length - HOLD_CHARS, taskId))
  const answer = `agent_teams_send_message to ${member}`
  if (kind === 'question')
    return lines(`${member} asks, on ${task}:`, said, `Answer with ${answer}. If only the user knows, ask them first.`)
  if (kind === 'stopped') return `${member} was stopped on ${task}, and goes on when the user or you write to it.`
  const what = kind === 'check' ? 'keeps failing the check of' : 'stopped twice without finishing'
  return lines(`${member} ${what} ${task}.`, said, `Guide it with ${answer}, or revise or reassign the task.`)
}

function pauseLine({ by, reason }: Pause): string {
  const next = {
    captain: 'Resume it with agent_teams_revise.',
    user: 'Only the user can resume it. If they ask you to, try agent_teams_revise, which needs their consent.',
    limit: 'Tell the user, who alone can resume it.',
    budget: 'Tell the user. It goes on once the budget is raised.',
    fault: 'Tell the user, and resume it (agent_teams_revise) only once that is mended.',
    restart: 'Resume it (agent_teams_revise) if the user wants it to go on.',
    host: 'It goes on by itself then.',
  }[by]
  return `The team is paused, with its work kept: ${inline(forModel(reason), 600)} ${next}`
}

export function needLine(team: Team, need: Need, now: number): string {
  const task = findTask(team, 'taskId' in need ? need.taskId : (need.taskIds[0] ?? ''))
  const title = task ? `${task.id} (${task.subject})` : ''
  const last = task && lastAttempt(task)
  const blocks = need.taskIds.length > 0 ? ` It holds up ${some(need.taskIds)}.` : ''
  switch (need.kind) {
    case 'held':
      return held(need, title)
    case 'ended': {
      const stand = `For a task in its place: ${replacingCall(need.taskId)}.`
      if (need.status === 'cancelled') {
        const undo = task?.cancelledBy === 'user' ? 'The user did that, so ask them, or' : 'Reopen it, or'
        return `${title} is cancelled.${blocks} ${undo} rewire or cancel those (agent_teams_revise).`
      }
      const why = last?.outcome === 'failed' ? last.output : undefined
      return lines(
        `${title} failed with ${last?.member} after ${counted(task?.attempts.length ?? 0, 'attempt')}.${blocks}`,
        quote(why?.head ?? (need.cause ? forModel(need.cause) : 'No cause is known.')),
        why && cutMark(why.length - why.head.length, need.taskId),
        `${TRY_AGAIN} ${stand}`,
      )
    }
    case 'follow_up':
      return lines(
        section(`${need.member} passed ${title}, and left this finding open`, need.text),
        `To take it up: ${replacingCall(need.taskId)}. That task builds on this work, and is reviewed too. Or tell the user, who alone can dismiss it, in the team's panel.`,
      )
    case 'rejected':
      return lines(
        section(`${title} was rejected ${task?.rejections} times, last with`, task?.reviews.at(-1)?.comment),
        `${TRY_AGAIN} Only the user can waive the review.`,
      )
    case 'returned': {
      const run = need.cause.code === 'check_failed' && last?.checks?.findLast(({ exitCode }) => exitCode !== 0)
      return lines(
        `${title} keeps failing to land, and is not in the user's files. ${inline(forModel(need.cause), 1000)}`,
        run && checkLine(run, 1500),
        `${TRY_AGAIN} If the check itself is wrong, revise it.`,
      )
    }
    case 'failing': {
      const owners = team.tasks.filter(({ check, status }) => check === need.command && status === 'completed')
      const own =
        need.command !== team.check &&
        `It is the check of ${some(owners.map(({ id }) => id))}. A task that takes up that work retires it: ${replacingCall(owners[0]?.id ?? '')}.`
      return lines(
        `The work is not done: on the final tree a check fails.`,
        ...(team.finalRuns ?? [])
          .filter(({ exitCode }) => exitCode !== 0)
          .slice(0, 3)
          .map((run) => checkLine(run, 1500)),
        own,
        'Add a task that mends it, or tell the user that it fails.',
      )
    }
    case 'down':
      return `${need.member} cannot run: ${inline(forModel(ownCause(need.cause)), 600)} A message to it tries again; or replace it, or tell the user.`
    case 'nobody':
      return `No member that can work fits ${some(need.taskIds)}${(need.assignee ?? need.role) ? ` (for ${need.assignee ?? need.role})` : ''}. Add one, or reassign.`
    case 'no_reviewer':
      return `Nobody can review ${some(need.taskIds)}. Restore the gate: agent_teams_add_member with role "commissar".`
    case 'silent':
      if (need.tool)
        return `${need.member} has been in ${inline(need.tool, 40)} for ${duration(now - need.since)}${title && `, on ${title}`}. If that is too long, reassign or cancel its task, or tell the user.`
      return `${need.member}'s model has given no output for ${duration(now - need.since)}. It is retried if that goes on.`
    case 'paused':
      return lines(pauseLine(need), team.captain.job && `Do no work on ${team.captain.job.taskId} meanwhile.`)
    default:
      return ''
  }
}

export function tally({ tasks }: Team): string {
  const counts = new Map<string, number>()
  for (const { status } of tasks) counts.set(status, (counts.get(status) ?? 0) + 1)
  return [...counts].map(([status, count]) => `${count} ${status}`).join(', ') || 'no tasks'
}

/** What the team itself saw, as against what the member says. */
function proof(team: Team, task: Task, told: Need[]): string {
  const review = task.reviews.at(-1)
  const rejections = task.reviews.filter(({ verdict }) => verdict === 'reject').length
  const after = rejections > 0 ? ` after ${counted(rejections, 'rejection')}` : ''
  const facts = [
    ...latestRuns(task).map(({ exitCode, command }) =>
      exitCode === 0
        ? `check passed: ${inline(command, 80)}`
        : `landed while this still failed: ${inline(command, 80)}`,
    ),
    review && (review.verdict === 'waived' ? 'review waived' : 'passed review') + after,
    changeLine(task, 4),
    leftOutLine(task),
  ].filter(Boolean)
  const findingTold = told.some((need) => need.kind === 'follow_up' && need.taskId === task.id)
  return lines(facts.length > 0 && `[${facts.join('; ')}]`, passComment(team, task, 1000, !findingTold))
}

/** Results that nothing built on are what the answer is made of, so they are served first. */
async function results({ board }: Sources, team: Team, told: Need[]): Promise<string> {
  const done = team.tasks.filter(({ status }) => status === 'completed')
  const fresh = done.filter(({ updatedAt }) => updatedAt > (team.captain.summedUpAt ?? -1))
  const builtOn = new Set(done.flatMap(({ dependencies }) => dependencies))
  const finals = fresh.filter(({ id }) => !builtOn.has(id)).slice(-RESULT_TASKS)
  const room = RESULT_TASKS - finals.length
  const interim = room > 0 ? fresh.filter(({ id }) => builtOn.has(id)).slice(-room) : []
  const shares = shareOut(finals, outputLength, RESULTS_CHARS)
  const left = RESULTS_CHARS - [...shares.values()].reduce((sum, share) => sum + share, 0)
  for (const [task, share] of shareOut(interim, outputLength, left)) shares.set(task, Math.min(share, INTERIM_CHARS))
  const shown = fresh.filter((task) => shares.has(task))
  const texts = shown.map(async (task) =>
    lines(byline(task), await quoteOutput(board, team, task, shares.get(task) ?? 0), proof(team, task, told)),
  )
  const others = done.length - shown.length
  return lines(
    ...(await Promise.all(texts)),
    others > 0 && `agent_teams_status has ${counted(others, 'other result')}.`,
  )
}

/** `told` are the needs that stand above it in the same digest. */
async function wrapUp(sources: Sources, team: Team, told: Need[]): Promise<string> {
  const flags = fileFlags(team).map((flag) => `${flag.taskId}: ${flagLine(flag)}`)
  const replaced = team.tasks.flatMap((task) => (replacementOf(team, task) ? task.id : []))
  const moved = union((team.moves ?? []).flatMap(({ member, to, cause }) => (cause ? `${member} on ${to}` : [])))
  return lines(
    `All tasks have ended: ${tally(team)}.`,
    replaced.length > 0 && `Other tasks took the place of ${some(replaced)}.`,
    await results(sources, team, told),
    finalLines(team),
    moved.length > 0 && `Models failed, so some work was done on the user's fallbacks: ${some(moved)}.`,
    flags.length > 0 && `Files to look at: ${some(flags)}.`,
    await writeNewLessons(sources, team),
    !failedFinalCheck(team) &&
      'Give the user their answer. The team stays, at no cost, for follow-up questions and more tasks.',
  )
}

/** What the captain must decide, or the results that it is to answer from. */
export async function writeDigest(sources: Sources, team: Team, needs: Need[]): Promise<string> {
  const matters = needs.filter(({ kind }) => kind !== 'finished')
  const finished = matters.length < needs.length
  const first = matters
    .toSorted((a, b) => Number(b.kind === 'paused') - Number(a.kind === 'paused'))
    .slice(0, MAX_NEEDS)
  return lines(
    matters.some(({ key }) => team.captain.reminded.includes(key)) && STILL_OPEN,
    ...first.map((need) => needLine(team, need, sources.clock.now())),
    matters.length > MAX_NEEDS && `agent_teams_status has ${matters.length - MAX_NEEDS} more of these.`,
    finished && (await wrapUp(sources, team, first)),
  )
}
