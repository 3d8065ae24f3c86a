import { findTask, type Task, type Team } from '@agent-team/team-kernel'
import {
  type Attempt,
  lastAttempt,
  type StoredText,
  successorsOf,
  union,
  type Work,
} from '@agent-team/team-kernel/internal'
import { excerpt, lines, quote } from './quote.ts'
import type { Sources } from './sources.ts'

/** What its owner handed in, or failing that the most that it said. */
export const resultOf = ({ output, prose = [] }: Attempt): StoredText | undefined =>
  output ?? prose.toSorted((a, b) => b.length - a.length)[0]

export const outputOf = (task: Task): StoredText | undefined => task.attempts.map(resultOf).findLast(Boolean)

export const outputLength = (task: Task): number => outputOf(task)?.length ?? 0

/** The way to the `rest` of a text that was cut, if there is any. */
export const cutMark = (rest: number, id: string): string | false =>
  rest > 0 && `[${rest} more characters: agent_teams_status with task_id ${id}]`

/** What `agent_teams_status` takes for a text that is no task's. A plan may have used the plain name as a task's key. */
export const pageName = (team: Team, name: string): string => (findTask(team, name) ? pageName(team, `${name}_`) : name)

/** The start of a stored text, quoted. A cut is marked with the way to the rest. */
export async function quoteStored(
  board: Sources['board'],
  team: Team,
  stored: StoredText,
  chars: number,
  id: string,
): Promise<string> {
  const text = chars <= stored.head.length ? stored.head : await board.text(team.id, stored).catch(() => stored.head)
  const shown = Math.min(chars, text.length)
  return lines(shown > 0 && quote(excerpt(text, chars)), cutMark(stored.length - shown, id))
}

export async function quoteOutput(board: Sources['board'], team: Team, task: Task, chars: number): Promise<string> {
  const stored = outputOf(task)
  return stored ? quoteStored(board, team, stored, chars, task.id) : '(no output)'
}

/** Short texts go whole, and the long ones share what is left. */
export function shareOut<T>(items: readonly T[], lengthOf: (item: T) => number, budget: number): Map<T, number> {
  const shares = new Map<T, number>()
  let left = budget
  for (const item of items.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const share = Math.min(lengthOf(item), Math.floor(left / (items.length - shares.size)))
    shares.set(item, share)
    left -= share
  }
  return shares
}

export const byline = (task: Task): string => `${task.id} (${lastAttempt(task)?.member ?? 'nobody'}): ${task.subject}`

/** Each attempt goes on from the one before, so the latest has it all. */
export const workOn = (task: Task): Work | undefined => task.attempts.findLast(({ work }) => work)?.work

/** From snapshots, or in a shared folder from what the host's file tools did. */
export const filesOf = (task: Task): string[] =>
  workOn(task)?.files.map(({ path }) => path) ?? union(...task.attempts.map(({ files }) => files))

/** No schema lists `replaces`, so this is all that a captain learns of it. */
export const replacingCall = (reference: string): string =>
  `agent_teams_create_task ${JSON.stringify({ tasks: [{ subject: '…', replaces: [reference] }] })} (no schema lists replaces, but any task takes it)`

/** The id of the latest task to take the place of an unfinished one. */
export const replacementOf = (team: Team, task: Task): string | undefined =>
  task.status === 'failed' || task.status === 'cancelled' ? successorsOf(team, task).at(-1)?.id : undefined

/** Tasks under way first, then failed and waiting ones; then the ended ones, latest first. */
export const byInterest = <T extends Pick<Task, 'status'>>(tasks: T[]): T[] => [
  ...tasks.filter(({ status }) => ['claimed', 'in_progress', 'in_review', 'landing'].includes(status)),
  ...tasks.filter(({ status }) => status === 'failed'),
  ...tasks.filter(({ status }) => status === 'pending'),
  ...tasks.filter(({ status }) => status === 'completed' || status === 'cancelled').reverse(),
]
