import { estimateOf, redact, timingOf } from '@agent-team/retro-engine'
import { ownerOf, type Task, type Team, teamCost, teamUsage } from '@agent-team/team-kernel'
import {
  actualRoute,
  allTokens,
  budgetSpent,
  costOf,
  everyoneIn,
  isFinished,
  isUnmetered,
  type Locale,
  lastAttempt,
  openFinding,
  owesReview,
  successorsOf,
  unmeteredSeats,
} from '@agent-team/team-kernel/internal'
import { type FileFlag, fileFlags } from '../file-flags.ts'
import { countText, LANDING_WORDS, leftOutText, money, moveText, seatName } from '../text/index.ts'
import { withoutRejected } from '../words/earlier.ts'
import { excerpt } from '../words/quote.ts'
import { filesOf, resultOf } from '../words/results.ts'
import { flagNotes } from './flag-notes.ts'
import { isUndone, isUnverified, landingView } from './landing.ts'
import { bullets, fenced, inline } from './markdown.ts'
import { progressOf } from './progress.ts'
import { endingNotes, questionNotes } from './report-course.ts'
import { taskNotes, teamNotes } from './report-landing.ts'
import { REPORT_WORDS, type ReportWords } from './report-words.ts'
import { roled } from './roled.ts'
import type { ViewSource } from './source.ts'
import { hasStrandedWork } from './stranded.ts'
import { outputOf } from './task-detail.ts'
import { periodOf } from './team-view.ts'
import { formerTermsOf } from './terms.ts'
import type { LandingView } from './types.ts'

const RESULT_CHARS = 50_000
/** Tasks written between two chances for the host to do something else. */
const BATCH = 200

const figure = (value: number) => Math.round(value).toLocaleString('en')
const utc = (at: number) => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`
const row = (cells: string[]) => `| ${cells.join(' | ')} |`

function duration(ms: number, { units }: ReportWords): string {
  const seconds = Math.round(ms / 1000)
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
  return parts.flatMap((value, index) => (value > 0 ? `${value}${units[index]}` : [])).join(' ') || `0${units[2]}`
}

function spending(team: Team, locale: Locale): (string | false | undefined)[] {
  const w = REPORT_WORDS[locale]
  const [usage, cost, unmetered] = [teamUsage(team), teamCost(team), unmeteredSeats(team)]
  const isWhole = unmetered.length === 0
  if (!isWhole && allTokens(usage) === 0) return [w.unknown]
  const share = Math.round((100 * (team.captain.usage.fresh + team.captain.usage.output)) / (budgetSpent(team) || 1))
  const tokens = w.usage(figure(usage.fresh), figure(usage.cached), figure(usage.output))
  return [
    `${w.tokens}${w.colon}${tokens}${isWhole ? ` (${w.coordination(share)})` : ''}`,
    cost && `${w.cost}${w.colon}${money(cost, locale)}`,
    !isWhole && inline(leftOutText(unmetered, locale)),
  ]
}

function overview(team: Team, landing: LandingView, stranded: boolean, locale: Locale): string {
  const [w, { final, install }] = [REPORT_WORDS[locale], LANDING_WORDS[locale]]
  const { startedAt = team.createdAt, endedAt = team.updatedAt } = periodOf(team)
  const { done, total, undone } = progressOf(team)
  return bullets([
    w.progress(done, total),
    undone && inline(LANDING_WORDS[locale].undone(undone)),
    landing.final && (landing.final === 'passed' ? final.passed : `**${final[landing.final]}**`),
    ...landing.install.map((command) => `${install}${w.colon}${inline(command)}`),
    `${w.started}${w.colon}${utc(startedAt)}`,
    `${w.time}${w.colon}${duration(endedAt - startedAt, w)}`,
    ...spending(team, locale),
    team.phase !== 'archived' && (!isFinished(team) || isUnverified(landing)) && (stranded ? w.stranded : w.unfinished),
  ])
}

function memberTable(team: Team, locale: Locale): string {
  const w = REPORT_WORDS[locale]
  const attempts = team.tasks.flatMap((task) => task.attempts)
  const columns = teamCost(team) ? [...w.memberColumns, w.cost] : w.memberColumns
  const rows = everyoneIn(team).map(({ name, member, seat }) => {
    const [{ usage }, cost] = [seat, costOf(team.prices, [seat])]
    const { role = '', roleTitle } = roled(member ? member.role : 'captain')
    const completed = team.tasks.filter((task) => task.status === 'completed' && ownerOf(task) === name)
    const reviewMs = team.tasks
      .flatMap(({ reviews }) => reviews.filter(({ reviewerName }) => reviewerName === name))
      .reduce((sum, { reviewedAt, startedAt = reviewedAt }) => sum + reviewedAt - startedAt, 0)
    const { workedMs } = timingOf({ attempts: attempts.filter((attempt) => attempt.member === name) }, team.updatedAt)
    const cells = [
      inline(seatName(name, locale)),
      inline(roleTitle?.[locale] ?? role),
      inline([member?.agent, member && actualRoute(member)?.model].filter(Boolean).join(' ')),
      inline(completed.map(({ id }) => id).join(', ')),
      duration(workedMs + reviewMs, w),
      ...[usage.fresh, usage.cached, usage.output].map((count) => countText(count, seat.unmetered, locale, figure)),
      cost ? money(cost, locale) : countText(0, seat.unmetered, locale, () => ''),
    ]
    return row(cells.slice(0, columns.length))
  })
  return [row(columns), row(columns.map((_, index) => (index < 4 ? '---' : '---:'))), ...rows].join('\n')
}

/** A pass means little if the captain lowered the bar, so the earlier terms stand beside the last. */
function changedTerms(task: Task, w: ReportWords): string[] {
  const former = task.reviewRequired ? formerTermsOf(task) : []
  return [...Map.groupBy(former, ({ term }) => term)].flatMap(([term, texts]) => [
    ...texts.map(({ text }) => `${w.terms.former[term]}${w.colon}${inline(text)}`),
    `${w.terms.present[term]}${w.colon}${inline(task[term] ?? w.absent)}`,
  ])
}

/** Findings that nothing has taken up, and gated work that no reviewer has passed, whatever became of it. */
function openPoints(team: Team, task: Task, locale: Locale): string[] {
  const w = REPORT_WORDS[locale]
  const title = `**${inline(task.id)}** ${inline(task.subject)}${w.colon}`
  const review = task.reviews.at(-1)
  const finding = openFinding(team, task)
  if (finding && review) return [`${title}${w.finding(inline(review.reviewerName))}${w.colon}${inline(finding)}`]
  const passed = (each: Task) =>
    (each.status === 'completed' || isUndone(each)) && each.reviews.at(-1)?.verdict === 'pass'
  const mattered = task.attempts.length > 0 || task.dismissed
  const unpassed = task.reviewRequired && mattered && ![task, ...successorsOf(team, task)].some(passed)
  if (!unpassed && !owesReview(team, task)) return []
  const status = review?.verdict === 'waived' ? w.verdict.waived : task.dismissed ? w.dismissed : w.status[task.status]
  return [`${title}${w.neverPassed(status)}`]
}

/** A task's result without its secrets, and how much of it could be read. */
interface Output {
  output: string
  read: number
}

async function outputsOf(source: ViewSource, teamId: string, tasks: Task[]): Promise<Output[]> {
  const outputs: Output[] = []
  for (const attempt of tasks.map(lastAttempt)) {
    const { output = '' } = attempt ? await outputOf(source, teamId, attempt) : {}
    // More than is shown, so that a secret is not cut in two before it is seen.
    outputs.push({ output: output.slice(0, 1.2 * RESULT_CHARS), read: output.length })
  }
  return redact(outputs)
}

function result(
  source: ViewSource,
  team: Team,
  task: Task,
  { output, read }: Output,
  flags: FileFlag[],
  locale: Locale,
): string[] {
  const w = REPORT_WORDS[locale]
  const attempt = lastAttempt(task)
  const owner = ownerOf(task)
  const estimate = estimateOf(task, source.estimates)
  const cost = costOf(team.prices, task.attempts)
  const summary = [
    w.status[task.status],
    owner && inline(seatName(owner, locale)),
    attempt && `${w.worked} ${duration(timingOf(task, team.updatedAt).workedMs, w)}`,
    estimate && `${w.estimate} ${duration(estimate.ms, w)}`,
    task.attempts.length > 1 && w.attempts(task.attempts.length),
    cost ? money(cost, locale) : isUnmetered(task.attempts) && w.unmetered,
  ]
  const notes = [
    ...endingNotes(task, locale),
    ...questionNotes(task, locale),
    ...taskNotes(team, task, locale),
    ...flags.map(({ kind, path }) => `${LANDING_WORDS[locale].flag[kind]}${w.colon}${inline(path)}`),
    ...changedTerms(task, w),
  ]
  const all = (attempt && resultOf(attempt)?.length) ?? 0
  const shown = Math.min(read, RESULT_CHARS)
  // Without files the text is the work itself, and an amendment means little apart from what it amends.
  const standing = filesOf(task).length > 0 ? withoutRejected(output) : output
  return [
    `### ${inline(`${task.id} ${task.subject}`)}`,
    summary.filter(Boolean).join(' · '),
    bullets(notes),
    standing && fenced(excerpt(standing, RESULT_CHARS)),
    shown < all && (standing === output || standing.length > RESULT_CHARS) ? w.cut(shown, all) : '',
  ]
}

/** Only what someone wrote. A retrospective's recommendation is the same for every task with its cause. */
function lessonsOf({ id, retro }: Task, w: ReportWords): string[] {
  if (!retro?.retroNote || retro.captainVerdict === 'useless') return []
  return [`**${inline(id)}**${w.colon}${inline(retro.retroNote)}`]
}

export async function reportOf(source: ViewSource, stored: Team, locale: Locale): Promise<string> {
  // A report is made to be passed on. Markdown's escapes would hide a secret, so it is looked for first.
  const team = await redact(stored)
  const w = REPORT_WORDS[locale]
  const flags = Map.groupBy(fileFlags(team), ({ taskId }) => taskId)
  const results: string[] = []
  for (let start = 0; start < team.tasks.length; start += BATCH) {
    if (start > 0) await new Promise((resolve) => setTimeout(resolve))
    const outputs = await outputsOf(source, team.id, stored.tasks.slice(start, start + BATCH))
    for (const [index, task] of team.tasks.slice(start, start + BATCH).entries())
      results.push(...result(source, team, task, outputs[index] as Output, flags.get(task.id) ?? [], locale))
  }
  const reviews = team.tasks.flatMap(({ id, reviews }) =>
    reviews.map(({ reviewerName, verdict, comment, followUp }) => {
      const said = comment ? `${w.colon}${inline(comment)}` : ''
      const found = followUp ? `\n- ${w.followUp}${w.colon}${inline(followUp)}` : ''
      return `**${inline(id)}** ${w.verdict[verdict]} (${inline(seatName(reviewerName, locale))})${said}${found}`
    }),
  )
  const stranded = hasStrandedWork(source, stored)
  const landing = landingView(team, stranded)
  const { takenOut, fileList } = LANDING_WORDS[locale]
  const open = [
    ...(landing.takenOut ? [`${takenOut}${w.colon}${inline(fileList(landing.takenOut))}`] : []),
    ...flagNotes(team, locale).map(({ taskId, text }) => `**${inline(taskId)}** ${inline(text)}`),
    ...team.tasks.flatMap((task) => openPoints(team, task, locale)),
  ]
  const retired = new Set(source.learning.retiredIn(team))
  const lessons = bullets(team.tasks.flatMap((task) => (retired.has(task) ? [] : lessonsOf(task, w))))
  const moves = (team.moves ?? []).map((move) => `${utc(move.at)}${w.colon}${inline(moveText(move, locale))}`)
  const blocks = [
    `# ${inline(team.name)}`,
    overview(team, landing, stranded, locale),
    open.length > 0 && `## ${w.openPoints}\n\n${bullets(open)}`,
    `## ${w.goal}`,
    fenced(team.goal),
    `## ${LANDING_WORDS[locale].title}`,
    bullets(teamNotes(landing, locale)),
    `## ${w.members}`,
    memberTable(team, locale),
    moves.length > 0 && `## ${w.moves}\n\n${bullets(moves)}`,
    `## ${w.results}`,
    ...(results.length > 0 ? results : [w.none]),
    `## ${w.reviews}`,
    bullets(reviews) || w.none,
    lessons && `## ${w.lessons}\n\n${lessons}`,
  ]
  return `${blocks.filter(Boolean).join('\n\n')}\n`
}
