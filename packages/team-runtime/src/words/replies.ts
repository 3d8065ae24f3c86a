// What the tools answer, where that is more than a line.
import { findTask, type Task, type Team, type TeamEvent } from '@agent-team/team-kernel'
import {
  activeMembers,
  awaitsApproval,
  awaitsReview,
  type CheckRun,
  forModel,
  isActive,
  isRisky,
  isTaken,
  type Job,
} from '@agent-team/team-kernel/internal'
import { checkOutcome } from './changes.ts'
import { sharedLine } from './planning.ts'
import { counted, lines, quote, some } from './quote.ts'
import { workOn } from './results.ts'
import type { Sources } from './sources.ts'
import { taskLine } from './status.ts'

const SHOWN_TASKS = 12

/** `own` of its tasks are the captain's, and the rest a template's. With `hasAgents` a member may run elsewhere. */
export function writeNewTeam(team: Team, own: number, hasAgents: boolean, approvalNote?: string): string {
  const { id, name, tasks, phase, pause } = team
  const roster = activeMembers(team).map(({ name, agent }) =>
    hasAgents ? `${name} (${agent ? `agent ${agent}` : 'runs where you do'})` : name,
  )
  const fromTemplate = tasks.length - own
  const order = fromTemplate === 0 ? ', in your order' : own > 0 ? `, yours from t${fromTemplate + 1}` : ''
  const ids = tasks.length > 1 ? ` (t1 to t${tasks.length}${order})` : tasks.length === 1 ? ' (t1)' : ''
  const gated = tasks.filter(({ reviewRequired }) => reviewRequired).map((task) => task.id)
  const reviews = gated.length > 0 ? ` To be reviewed: ${some(gated)}.` : ''
  const folder = team.isolation?.kind === 'shared' ? ` ${sharedLine(team.isolation.why)}` : ''
  const next =
    phase === 'staged'
      ? (approvalNote ??
        'Nothing runs until the user approves it, in the team panel (in DSH, also with /agent-teams approve). Show them the plan and end your turn.')
      : pause
        ? `It is paused: ${forModel(pause.reason)}`
        : tasks.length === 0
          ? 'Add tasks with agent_teams_create_task.'
          : 'Work has begun. End your turn now; a digest will wake you.'
  return `Team ${id} "${name}" has ${counted(tasks.length, 'task')}${ids}. Members: ${roster.join(', ') || 'none'}.${reviews}${folder}\n${next}`
}

/** Says where each task that the call touched now stands, so that the captain need not ask. */
export function writeChanges(
  sources: Sources,
  before: Team,
  team: Team,
  events: readonly TeamEvent[],
  approvalNote?: string,
): string {
  const touched = team.tasks.filter((task) => task !== findTask(before, task.id))
  const named = new Set(events.filter(({ by }) => by !== 'system').map(({ data }) => data.taskId))
  const standIns = touched.filter(
    (task) => task.reviewRequired && !isRisky(task) && !findTask(before, task.id)?.reviewRequired,
  )
  const shown = touched.filter((task) => named.has(task.id) || standIns.includes(task))
  const halted = before.tasks.filter((task) => isTaken(task) && findTask(team, task.id)?.unapproved).map(({ id }) => id)
  const state = { running: 'Done.', paused: 'Done. The team is paused.', staged: 'Done. The plan awaits approval.' }
  return lines(
    team.phase !== 'archived' && state[team.phase],
    team.phase !== 'staged' &&
      awaitsApproval(team) &&
      `What you added or changed waits until the user approves it. ${approvalNote ?? 'Tell them.'}`,
    halted.length > 0 && `Work on ${some(halted)} is stopped until then, and kept.`,
    ...shown.slice(0, SHOWN_TASKS).map((task) => taskLine(sources, team, task)),
    shown.length > SHOWN_TASKS && `And ${shown.length - SHOWN_TASKS} more, up to ${shown.at(-1)?.id}.`,
    standIns.length > 0 &&
      `${some(standIns.map(({ id }) => id))} will be reviewed, for ${standIns.some(({ replaces, takesUp }) => replaces ?? takesUp) ? 'it follows work that needs a review.' : 'gated work has yet to pass. A task that takes the place of another has the unlisted field "replaces": ["<its id>"].'}`,
  )
}

export function writeHandIn(task: Task, run?: CheckRun): string {
  const { id, status } = task
  const landing = awaitsReview(task) ? 'goes to its checks, then to review' : 'goes to be checked and to land'
  const next =
    status === 'in_review'
      ? 'goes to review'
      : status === 'landing'
        ? `${landing}; it comes back only if it needs mending`
        : status
  const dropped = task.readOnly && !task.landed && workOn(task)?.fileCount
  return `${id} ${next}${run ? '; its check passed' : ''}.${dropped ? ' It is read-only, so its edits are left out.' : ''}`
}

export function writeFailedCheck(team: Team, run: CheckRun, { taskId, state }: Job): string {
  const others = team.tasks.filter((task) => task.id !== taskId && isActive(task) && !task.readOnly)
  return lines(
    `${taskId} is still open: its check ${checkOutcome(run)}.`,
    run.tail.trim() && quote(run.tail),
    others.length > 0 && `${some(others.map(({ id }) => id))} may have half-written files in this folder.`,
    state.kind === 'check'
      ? 'The captain will decide what happens now.'
      : 'Mend what is yours, then call again. Your output is kept, so give only what has changed.',
  )
}
