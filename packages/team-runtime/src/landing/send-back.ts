// A completed task stays so. The user's comments on it become a new task, for the same author and on the same terms.
import type { Command, Task, Team } from '@agent-team/team-kernel'
import {
  activeMembers,
  CAPTAIN,
  hasRole,
  isCommissar,
  isOpen,
  isRisky,
  lastAttempt,
  requireTask,
  SIZE,
  successorsOf,
  type TaskInput,
  teamLocale,
  union,
} from '@agent-team/team-kernel/internal'
import type { WorkComment } from '../user-actions.ts'
import { excerpt, inline } from '../words/quote.ts'
import { filesOf } from '../words/results.ts'

const QUOTED_CHARS = 500
const EXPECTED_FILES = 8

const WORDS = {
  en: {
    subject: (subject: string) => `Follow-up: ${subject}`,
    opening: (id: string) =>
      `The user has read the work of ${id} and sent it back. Go on from the files as they are, and see to each comment. Where one differs from the earlier terms, the comment holds. Lines may have moved since.`,
    whole: 'On the whole task:',
    after: (path: string, line: number) => `On ${path}, line ${line}:`,
    before: (path: string, line: number) => `On ${path}, removed line ${line}:`,
    earlier: (id: string) => `What ${id} asked for:`,
  },
  zh: {
    subject: (subject: string) => `返工：${subject}`,
    opening: (id: string) =>
      `用户看过 ${id} 的成果后将其退回。请在现有文件的基础上逐条处理以下意见；意见与原要求不一致时，以意见为准。行号可能已经变动。`,
    whole: '关于整个任务：',
    after: (path: string, line: number) => `${path} 第 ${line} 行：`,
    before: (path: string, line: number) => `${path} 被删除的第 ${line} 行：`,
    earlier: (id: string) => `${id} 的原要求：`,
  },
}
type Words = typeof WORDS.en

/** More backticks than the text has in a row, so that no text can end its own quotation. */
const ticksFor = (text: string, least: number) =>
  '`'.repeat(Math.max(least, ...(text.match(/`+/g) ?? []).map(({ length }) => length + 1)))

function commentText(words: Words, { at, text }: WorkComment): string {
  if (!at) return `${words.whole}\n\n${text}`
  const [path, code] = [inline(at.path, QUOTED_CHARS), excerpt(at.code, QUOTED_CHARS)]
  const [ticks, fence] = [ticksFor(path, 1), ticksFor(code, 3)]
  const named = ticks.length > 1 ? `${ticks} ${path} ${ticks}` : `\`${path}\``
  return `${words[at.side](named, at.line)}\n\n${fence}\n${code}\n${fence}\n\n${text}`
}

/** The comments are never cut: if they alone are too long, the kernel refuses them. */
function descriptionOf(words: Words, task: Task, comments: WorkComment[]): string {
  const own = [words.opening(task.id), ...comments.map((comment) => commentText(words, comment))].join('\n\n')
  const head = `${own}\n\n${words.earlier(task.id)}\n\n`
  const room = SIZE.textChars - head.length - 1
  return task.description && room > 0 ? head + excerpt(task.description, room) : own
}

/** Its author, or if that has left, whoever else could have taken it. */
function takerOf(team: Team, task: Task): Pick<TaskInput, 'assignee' | 'role'> {
  const author = lastAttempt(task)?.member
  const workers = activeMembers(team).filter((member) => !isCommissar(member))
  if (author === CAPTAIN || workers.length === 0) return { assignee: CAPTAIN }
  if (workers.some(({ name }) => name === author)) return { assignee: author }
  return workers.some((member) => hasRole(member, task.role)) ? { role: task.role } : {}
}

/** The check of a task that has since been replaced may no longer be meant to pass. */
function standingCheck(team: Team, task: Task): string | undefined {
  const heir = successorsOf(team, task).findLast(({ status }) => status === 'completed')
  return heir ? standingCheck(team, heir) : task.check
}

function followUp(team: Team, task: Task, comments: WorkComment[]): TaskInput {
  const words = WORDS[teamLocale(team)]
  const subject = task.subject.startsWith(words.subject('')) ? task.subject : words.subject(task.subject)
  // What the captain wrote is in the user's files even if its task was cancelled.
  const isLeftBehind = task.landed && !isOpen(task) && task.status !== 'completed'
  const expects = union(
    comments.flatMap(({ at }) => at?.path ?? []),
    filesOf(task),
    task.expects,
  ).slice(0, EXPECTED_FILES)
  return {
    subject: excerpt(subject, SIZE.lineChars - 1),
    description: descriptionOf(words, task, comments),
    acceptance: task.acceptance,
    dependencies: isLeftBehind ? [] : [task.id],
    ...takerOf(team, task),
    // `replaces` would hand on the gate too, but would close a reviewer's finding that the user has not let go.
    risk: task.reviewRequired && !isRisky(task) ? 'high' : task.riskLevel,
    milestone: task.milestone,
    writes: task.writes,
    ...(expects.length > 0 && !task.readOnly && { expects }),
    readOnly: task.readOnly,
    check: standingCheck(team, task),
  }
}

/** One new task for each task that has comments. */
export function sendBack(team: Team, comments: WorkComment[]): Command {
  const byTask = Map.groupBy(comments, ({ taskId }) => requireTask(team, taskId))
  return { type: 'revise', add: [...byTask].map(([task, own]) => followUp(team, task, own)) }
}
