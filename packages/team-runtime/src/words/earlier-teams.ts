// What a captain is told of the workspace's other teams.
import type { Task, Team } from '@agent-team/team-kernel'
import { isOpen, openFinding, type StoredText } from '@agent-team/team-kernel/internal'
import { passComment } from './brief.ts'
import { finalLines } from './changes.ts'
import { counted, duration, excerpt, lines, quote, section } from './quote.ts'
import { byline, outputOf } from './results.ts'
import type { Sources } from './sources.ts'
import { headline } from './status.ts'

/** Of the latest team, and of those before it. */
const DETAIL = { latest: { tasks: 8, chars: 1000 }, earlier: { tasks: 3, chars: 300 } }
type Detail = typeof DETAIL.latest

/** What a reviewer found, if nobody in that team has put it right. */
export function unsettledFinding(team: Team, task: Task): string | undefined {
  const { verdict, comment } = task.reviews.at(-1) ?? {}
  return openFinding(team, task) ?? (verdict === 'reject' && task.status !== 'completed' ? comment : undefined)
}

/** Says which task of these teams has closed that finding, if one has. */
export function closedLine(others: Team[], team: Team, task: Task): string | undefined {
  const closes = ({ status, takesUp }: Task) =>
    status === 'completed' && takesUp?.some(({ teamId, taskId }) => teamId === team.id && taskId === task.id)
  const other = others.find(({ tasks }) => tasks.some(closes))
  return (
    other && `The finding on ${task.id} has since been closed, by ${other.tasks.find(closes)?.id} of team ${other.id}.`
  )
}

const stillOpen = (team: Team, all: Team[]): Task[] =>
  team.tasks.filter((task) => unsettledFinding(team, task) && !closedLine(all, team, task))

function finding(team: Team, task: Task, chars: number): string | undefined {
  const { verdict, reviewerName } = task.reviews.at(-1) ?? {}
  const text = unsettledFinding(team, task)
  const what = verdict === 'reject' ? `rejected it, and it is ${task.status}` : 'left this finding open'
  return section(`${byline(task)}; ${reviewerName} ${what}`, text && excerpt(text, 2 * chars))
}

async function summary({ board, clock }: Sources, team: Team, all: Team[], detail: Detail): Promise<string> {
  const { tasks: most, chars } = detail
  const outputs = (task: Task) => board.text(team.id, outputOf(task) as StoredText).catch(() => '')
  const findings = stillOpen(team, all).flatMap((task) => finding(team, task, chars) ?? [])
  const builtOn = new Set(
    team.tasks.flatMap(({ status, dependencies }) => (status === 'completed' ? dependencies : [])),
  )
  const ended = team.tasks.filter((task) => !isOpen(task) && outputOf(task))
  const shown = ended.filter(({ id }) => !builtOn.has(id)).slice(-most)
  const results = shown.map(async (task) =>
    lines(
      `${byline(task)} (${task.status})`,
      quote(excerpt(await outputs(task), chars)),
      task.status === 'completed' && !openFinding(team, task) && passComment(team, task, chars),
    ),
  )
  const more = ended.length - shown.length + Math.max(0, findings.length - most)
  return lines(
    `${headline(team)} Id ${team.id}, last active ${duration(Math.max(0, clock.now() - team.updatedAt))} ago.`,
    section('Goal', excerpt(team.goal, chars)),
    ...findings.slice(-most),
    ...(await Promise.all(results)),
    finalLines(team),
    more > 0 && `It has ${counted(more, 'more result')} or findings.`,
  )
}

/** `teams` come latest first. Any of `all` may have closed their findings. */
export const writeEarlierTeams = async (sources: Sources, teams: Team[], all: Team[]): Promise<string> =>
  [
    lines(
      'Recent teams of this workspace, the latest first. agent_teams_status with team and task_id gives any task in full.',
      teams.some((team) => stillOpen(team, all).length > 0) &&
        'Other work may have mended an open finding. A new task that is to settle one names it in the unlisted field "replaces": ["<team id>/<task id>"]. It is reviewed, and its pass closes the finding.',
    ),
    ...(await Promise.all(
      teams.map((team, place) => summary(sources, team, all, place === 0 ? DETAIL.latest : DETAIL.earlier)),
    )),
  ].join('\n\n')
