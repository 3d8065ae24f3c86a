import { signalsOf } from '@agent-team/retro-engine'
import { type Task, type Team, TeamError, whyWaiting } from '@agent-team/team-kernel'
import { forModel, isUnmetered } from '@agent-team/team-kernel/internal'
import { evidence, findingFate, formerTerms } from './brief.ts'
import { inline, lines, quote, section, some } from './quote.ts'
import { outputOf } from './results.ts'
import type { Sources } from './sources.ts'
import { taskLine, taskTerms, tokensText } from './status.ts'

const PAGE_CHARS = 12_000
const SHOWN_ATTEMPTS = 5

function facts(sources: Sources, team: Team, task: Task): string {
  const tokens = tokensText(signalsOf(task).usage, isUnmetered(task.attempts))
  const review = task.reviews.at(-1)
  const wait = whyWaiting(team, task, sources.limits)
  const attempts = task.attempts
    .slice(-SHOWN_ATTEMPTS)
    .map(
      ({ id, member, outcome = 'open', cause }) =>
        `${id} ${member} ${outcome}${cause ? ` (${inline(forModel(cause), 100)})` : ''}`,
    )
  return lines(
    taskLine(sources, team, task),
    wait?.kind === 'held' && wait.hold === 'question' && section(`${wait.member} asks`, wait.text),
    task.dependencies.length > 0 && `Depends on: ${some(task.dependencies, 30)}`,
    taskTerms(task),
    formerTerms(task),
    attempts.length > 0 && `Attempts: ${attempts.join('; ')}. Tokens: ${tokens}.`,
    evidence(team, task),
    review && lines(`Review by ${review.reviewerName}: ${review.verdict}`, review.comment && quote(review.comment)),
    section(`The reviewer ${findingFate(team, task)}`, review?.followUp),
    task.retro?.summary && `Retrospective (${task.retro.cause}): ${inline(task.retro.summary, 300)}`,
    section('Lesson', task.retro?.retroNote),
  )
}

export function requirePage(page: number, pages: number): void {
  if (!Number.isInteger(page) || page < 1 || page > pages)
    throw new TeamError('invalid', `There is no page ${page}. Give 1${pages > 1 ? ` to ${pages}` : ''}.`)
}

/** One page of a long text. */
export function writePage(heading: string, text: string, page: number): string {
  const pages = Math.max(1, Math.ceil(text.length / PAGE_CHARS))
  requirePage(page, pages)
  // A page never ends inside a character.
  const edge = (index: number) => index + Number(/[\udc00-\udfff]/.test(text[index] ?? ''))
  const part = text.slice(edge((page - 1) * PAGE_CHARS), edge(page * PAGE_CHARS))
  return section(pages > 1 ? `${heading}, page ${page} of ${pages}` : heading, part) ?? ''
}

/** One task, with one page of its output. */
export async function writeTaskPage(sources: Sources, team: Team, task: Task, page: number): Promise<string> {
  const stored = outputOf(task)
  const output = writePage('Output', stored ? await sources.board.text(team.id, stored) : '', page)
  return lines(page === 1 && facts(sources, team, task), output)
}
