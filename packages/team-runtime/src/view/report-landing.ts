// The report's account of changed files and checks.
import type { Task, Team } from '@agent-team/team-kernel'
import { type CheckRun, isIsolated, type Locale, lastAttempt } from '@agent-team/team-kernel/internal'
import { LANDING_WORDS, reasonText } from '../text/index.ts'
import { latestRuns } from '../words/changes.ts'
import { lines } from '../words/quote.ts'
import { filesOf, workOn } from '../words/results.ts'
import { changeOf } from './landing.ts'
import { bullets, fenced, inline } from './markdown.ts'
import { REPORT_WORDS } from './report-words.ts'
import type { LandingView } from './types.ts'

type Note = string | false | undefined

/** One line for a pass, and the end of the output for a failure. */
function runNote(run: CheckRun, locale: Locale, label = LANDING_WORDS[locale].run(run)): string {
  return lines(
    `${label}${REPORT_WORDS[locale].colon}${inline(run.command)}`,
    run.failedBefore && LANDING_WORDS[locale].failedBefore,
    run.exitCode !== 0 && run.tail.trim() && fenced(run.tail),
  )
}

function fileNotes(team: Team, task: Task, locale: Locale): Note[] {
  const [w, { colon, files: title }] = [LANDING_WORDS[locale], REPORT_WORDS[locale]]
  if (!isIsolated(team)) return [filesOf(task).length > 0 && `${title}${colon}${inline(filesOf(task).join(', '))}`]
  const [work, change] = [workOn(task), changeOf(task)]
  if (!work) return []
  const { files, fileCount, leftOut } = work
  const listed = files.map(({ path, status, added, removed, binary }) =>
    [inline(path), w.file[status], binary ? w.binary : `+${added} -${removed}`].filter(Boolean).join(' · '),
  )
  return [
    change
      ? lines(
          `${w.fate[change.fate]} · ${w.fileCount(fileCount)} · +${work.added} -${work.removed}`,
          bullets([...listed, files.length < fileCount && w.firstFiles(files.length)]),
        )
      : !task.readOnly && w.fileCount(0),
    leftOut && `${w.leftOut}${colon}${inline(leftOut.join(', '))}`,
    change?.onFailingCheck && w.onFailingCheck,
  ]
}

export function taskNotes(team: Team, task: Task, locale: Locale): Note[] {
  const { cameBack, colon } = REPORT_WORDS[locale]
  const failedSetup = lastAttempt(task)?.start?.failedSetup
  return [
    // The cause of the last attempt's end has a line of its own.
    ...task.attempts
      .slice(0, -1)
      .map(
        ({ outcome, cause }, index) =>
          outcome === 'returned' && cause && `${cameBack(index + 1)}${colon}${inline(reasonText(cause, locale))}`,
      ),
    failedSetup && runNote(failedSetup, locale, LANDING_WORDS[locale].failedSetup),
    ...latestRuns(task).map((run) => runNote(run, locale)),
    ...fileNotes(team, task, locale),
  ]
}

export function teamNotes(landing: LandingView, locale: Locale): Note[] {
  const [w, { colon }] = [LANDING_WORDS[locale], REPORT_WORDS[locale]]
  const { isolation, check, setup, landed, final, finalRuns, moreRuns, takenOut, outsideTasks } = landing
  const command = (label: string, text: string) => `${label}${colon}${inline(text)}`
  const shared = isolation.kind === 'shared'
  return [
    w.sentences(w.isolation[isolation.kind], isolation.why && inline(reasonText(isolation.why, locale))),
    shared && w.toolFiles,
    landed > 0 && w.landed(landed),
    takenOut && lines(`**${w.takenOut}**${colon}${inline(w.fileList(takenOut))}`, w.wayBack),
    outsideTasks && command(w.outsideTasks, w.fileList(outsideTasks)),
    check ? command(w.check, check) : w.noCheck,
    ...landing.formerChecks.map((text) => command(w.formerCheck, text)),
    setup && !shared && command(w.setup, setup),
    final &&
      finalRuns.length > 0 &&
      lines(
        w.final[final],
        bullets([...finalRuns.map((run) => runNote(run, locale)), moreRuns > 0 && w.moreRuns(moreRuns)]),
      ),
  ]
}
