import { type Advice, wantsNote } from '@agent-team/retro-engine'
import { findTask, type Task, type Team } from '@agent-team/team-kernel'
import {
  forModel,
  isIsolated,
  isOpen,
  lastAttempt,
  openFinding,
  owesReview,
  type Seated,
  successorsOf,
  union,
} from '@agent-team/team-kernel/internal'
import { type FileFlag, fileFlags } from '../file-flags.ts'
import { changeLine, checkLine, latestRuns, leftOutLine, mendingNotes } from './changes.ts'
import { ASK_FOR_NOTE, adviceSection, writeFacts } from './lessons.ts'
import { excerpt, inline, lines, section, some } from './quote.ts'
import { usersWords } from './requests.ts'
import { byline, filesOf, outputLength, outputOf, quoteOutput, shareOut, workOn } from './results.ts'
import type { Sources } from './sources.ts'

const UPSTREAM_CHARS = 24_000
const UPSTREAM_TASKS = 60
const RESULT_CHARS = 24_000
const EARLIER_CHARS = 3000
const RECAP_TASKS = 12
const STOOD_IN_TASKS = 5
const COMMENTED_TASKS = 8
const COMMENT_CHARS = 1000
const FORMER_CHARS = 2000

export function flagLine({ kind, path, members, of = [] }: FileFlag): string {
  const what = {
    outside_scope: 'is outside its write scope',
    shared: `was changed by ${members.join(' and ')} at the same time`,
    left_behind: 'was left by cancelled work',
    discarded: "has lost the user's uncommitted work, which an undo brings back",
    erased: `has lost what ${some(of)} had landed there, which this task discarded`,
    unchanged: 'was to be changed, but the task changed nothing',
  }
  return `${inline(path)} ${what[kind]}`
}

/** The files that a task changed, what is odd about them, and how its check went. */
export function evidence(team: Team, task: Task): string {
  const [work, files] = [workOn(task), filesOf(task)]
  const flags = fileFlags(team).filter(({ taskId }) => taskId === task.id)
  const change = [changeLine(task, 40), leftOutLine(task)].filter(Boolean).join('; ')
  return lines(
    work
      ? change && `It ${change}.`
      : files.length > 0 && `Files changed (shell edits are not seen): ${some(files, 40)}`,
    flags.length > 0 && `Flagged: ${some(flags.map(flagLine))}`,
    ...latestRuns(task).map((run) => checkLine(run, 1200)),
  )
}

const terms = async (sources: Sources, team: Team, task: Task) =>
  lines(
    await usersWords(sources, team),
    section('Team goal', team.goal),
    team.description !== team.goal && section('Background', team.description),
    section('Description', task.description),
    section('Acceptance', task.acceptance),
    section("It must settle what an earlier team's reviewer found", task.takesUp?.map(({ text }) => text).join('\n')),
  )

export function findingFate(team: Team, task: Task): string {
  if (openFinding(team, task)) return 'left this finding open'
  const heir = successorsOf(team, task).at(-1)
  return `left a finding, which ${heir && !task.dismissed ? `${heir.id} (${heir.status}) took up` : 'the user dismissed'}`
}

/** What the reviewer said in passing it, which whoever builds on it must know. */
export function passComment(team: Team, task: Task, chars: number, withFinding = true): string {
  const { verdict, reviewerName, comment = '', followUp = '' } = task.reviews.at(-1) ?? {}
  const heading = verdict === 'waived' ? 'The user waived its review, saying' : `${reviewerName} passed it, saying`
  return lines(
    section(heading, excerpt(comment, chars)),
    withFinding && section(`${reviewerName} ${findingFate(team, task)}`, followUp),
  )
}

/** What reviewers said of the work that a task builds on, however far back, the nearest first. */
function reviewsUpstream(team: Team, task: Task): string {
  const ids = new Set(task.dependencies)
  const said: Task[] = []
  for (const id of ids) {
    const earlier = findTask(team, id)
    for (const next of earlier?.dependencies ?? []) ids.add(next)
    if (earlier && (earlier.reviews.at(-1)?.comment ?? earlier.reviews.at(-1)?.followUp)) said.push(earlier)
  }
  const rest = said.slice(COMMENTED_TASKS).map(({ id }) => id)
  return lines(
    ...said.slice(0, COMMENTED_TASKS).map((each) => `On ${each.id}, ${passComment(team, each, COMMENT_CHARS)}`),
    rest.length > 0 && `agent_teams_status has the reviews of ${some(rest)}.`,
  )
}

async function upstream({ board }: Sources, team: Team, task: Task): Promise<string> {
  const all = task.dependencies.flatMap((id) => findTask(team, id) ?? [])
  const direct = all.slice(0, UPSTREAM_TASKS)
  const shares = shareOut(direct, outputLength, UPSTREAM_CHARS)
  const results = direct.map(async (each) =>
    lines(`Result of ${byline(each)}`, await quoteOutput(board, team, each, shares.get(each) ?? 0)),
  )
  const rest = all.slice(UPSTREAM_TASKS).map(({ id }) => id)
  return lines(
    ...(await Promise.all(results)),
    reviewsUpstream(team, task),
    rest.length > 0 && `agent_teams_status has the results of ${some(rest)}.`,
  )
}

async function history({ board }: Sources, team: Team, task: Task, name: string): Promise<string> {
  const previous = task.attempts.slice(0, -1).findLast(({ startedAt }) => startedAt !== undefined)
  const answers = task.attempts.flatMap(({ questions = [] }) => questions).filter(({ answer }) => answer)
  const whose = previous?.member === name ? 'Your' : `${previous?.member}'s`
  const rejected = previous?.outcome === 'rejected' || previous?.outcome === 'returned'
  return lines(
    previous &&
      !rejected &&
      `${whose} earlier attempt ended (${inline(previous.cause ? forModel(previous.cause) : (previous.outcome ?? ''))}). Its work may be half done: look before you change anything.`,
    previous && outputOf(task) && `Earlier output:\n${await quoteOutput(board, team, task, EARLIER_CHARS)}`,
    ...answers.slice(-3).map(({ text, answer }) => section('Asked and answered', `${inline(text, 500)}\n${answer}`)),
    section('Note with this assignment', task.reason && forModel(task.reason)),
  )
}

async function taskBrief(sources: Sources, team: Team, task: Task, name: string, advice: Advice[]): Promise<string> {
  const review = task.reviews.at(-1)
  const checks = [task.check, isIsolated(team) && !task.readOnly && team.check].filter(
    (check) => typeof check === 'string',
  )
  return lines(
    review?.verdict === 'reject' && section(`Rejected by ${review.reviewerName}. Put this right`, review.comment),
    mendingNotes(team, task),
    await terms(sources, team, task),
    task.writes?.length && `Change only: ${some(task.writes, 100)}`,
    task.readOnly && 'Read-only: change no files.',
    section('This check runs when you finish, and must pass', union(checks).join('\n')),
    section('It takes the place of', replacedBy(team, task).slice(-STOOD_IN_TASKS).map(endedLine).join('\n')),
    task.reviewRequired && 'The commissar will review your result.',
    await upstream(sources, team, task),
    await history(sources, team, task, name),
    await adviceSection('Advice from earlier work, to use if it fits', advice),
    wantsNote(task, sources.clock.now(), sources.estimates) && ASK_FOR_NOTE,
  )
}

/** The terms that the captain has overwritten, so that it cannot lower the bar unseen. */
export const formerTerms = ({ formerTerms: all = [] }: Task): string =>
  lines(
    ...all
      .flatMap(Object.entries)
      .map(([term, text]) => section(`The captain changed its ${term}, which was`, excerpt(text, FORMER_CHARS))),
  )

const termsLine = ({ id, subject, description, acceptance, formerTerms: [first] = [] }: Task) =>
  [`${id}: ${subject}`, description, acceptance, first?.acceptance]
    .flatMap((text) => (text ? inline(text, 500) : []))
    .join(' | ')

function endedLine(task: Task): string {
  const why = task.status === 'failed' ? lastAttempt(task)?.cause : task.reason
  return `${termsLine(task)} (${task.status}${why ? `: ${inline(forModel(why), 300)}` : ''})`
}

/** The unfinished tasks whose place this one takes. */
const replacedBy = (team: Team, { replaces = [] }: Task): Task[] =>
  replaces.flatMap((id) => findTask(team, id) ?? []).filter(({ status }) => status !== 'completed')

async function reviewBrief(sources: Sources, team: Team, task: Task): Promise<string> {
  const { board } = sources
  const passed = task.reviews.findLastIndex(({ verdict }) => verdict === 'pass')
  const pass = task.reviews[passed]
  // A pass has settled the rejections before it.
  const rejections = task.reviews.filter(({ verdict }, at) => verdict === 'reject' && at > passed).slice(-2)
  const { cause } = task.attempts.find(({ id }) => id === pass?.attemptId) ?? {}
  const owing = team.tasks.filter((other) => other !== task && owesReview(team, other))
  const replaced = owing.filter(({ id }) => task.replaces?.includes(id))
  const others = owing.filter((other) => !replaced.includes(other) && (!isOpen(other) || other.addedIn < task.addedIn))
  return lines(
    await terms(sources, team, task),
    formerTerms(task),
    section(
      'It replaces gated work, which your pass settles. Hold it to those terms too, and pass it without one only if that was rightly dropped, saying so',
      replaced.map(endedLine).join('\n'),
    ),
    section(
      'It may stand in for gated work that has not passed. Where it does that work, hold it to those terms too',
      others.slice(-STOOD_IN_TASKS).map(termsLine).join('\n'),
    ),
    reviewsUpstream(team, task),
    pass && `An earlier result passed review${cause ? `, and came back (${inline(forModel(cause), 300)})` : ''}.`,
    section('That pass said', excerpt(pass?.comment ?? '', COMMENT_CHARS)),
    ...rejections.map(({ comment }) => section('An earlier result was rejected', comment)),
    `Result, by ${lastAttempt(task)?.member}:\n${await quoteOutput(board, team, task, RESULT_CHARS)}`,
    evidence(team, task),
  )
}

/** All that the seat needs to do its job, with no call before it starts. */
export async function writeBrief(
  sources: Sources,
  team: Team,
  who: Seated,
  advice: Advice[],
  changed: string[] = [],
): Promise<string> {
  const { name, seat, member } = who
  const task = seat.job && findTask(team, seat.job.taskId)
  if (!task) return ''
  const reviews = seat.job?.kind === 'review'
  return lines(
    `${reviews ? 'Review' : 'Task'} ${task.id} for ${name}: ${task.subject}`,
    changed.length > 0 && `This replaces your earlier brief. Changed: ${changed.join(', ')}. The rest is as it was.`,
    await (reviews ? reviewBrief(sources, team, task) : taskBrief(sources, team, task, name, advice)),
    await writeFacts(
      sources.learning.facts(),
      reviews ? [] : [task.check, ...(isIsolated(team) ? [team.setup, !task.readOnly && team.check] : [])],
    ),
    member && `Write in ${team.language ?? 'the language of the goal'}.`,
    !member && 'This task is yours. Do it, then call agent_teams_update_task.',
  )
}

/** What a member's conversation needs to answer for the work of its other ones. */
export function writeRecap(team: Team, { name, sessionId: here }: Seated): string {
  const did = (task: Task) =>
    task.attempts.some(({ member, output, sessionId }) => member === name && output && sessionId !== here) ||
    task.reviews.some(({ reviewerName, sessionId }) => reviewerName === name && sessionId !== here)
  const tasks = team.tasks.filter(did).sort((a, b) => a.updatedAt - b.updatedAt)
  const older = tasks.slice(0, -RECAP_TASKS).map(({ id }) => id)
  const latest = tasks.slice(-RECAP_TASKS).map((task) => `${byline(task)}: ${inline(outputOf(task)?.head ?? '', 160)}`)
  return lines(
    `Your name in the team is ${JSON.stringify(name)}.`,
    section(
      'Your earlier work, from another conversation (agent_teams_status gives any of it in full)',
      latest.join('\n'),
    ),
    older.length > 0 && `Before that: ${some(older.reverse(), 60)}.`,
  )
}
