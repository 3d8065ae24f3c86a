// The report's account of what was asked during a task, and of why it ended short.
import type { Task } from '@agent-team/team-kernel'
import { type Locale, lastAttempt, SIZE } from '@agent-team/team-kernel/internal'
import { reasonText, seatName } from '../text/index.ts'
import { lines } from '../words/quote.ts'
import { bullets, inline } from './markdown.ts'
import { REPORT_WORDS } from './report-words.ts'

export function endingNotes(task: Task, locale: Locale): (string | undefined)[] {
  const w = REPORT_WORDS[locale]
  const { cause, outcome } = lastAttempt(task) ?? {}
  const causeNote = cause && `${w.cause}${w.colon}${inline(reasonText(cause, locale))}`
  if (task.status !== 'cancelled') return [causeNote]
  const cutShort = outcome === 'cancelled'
  const reason = task.reason ?? (cutShort && cause?.code !== 'cancelled' ? cause : undefined)
  const label = task.droppedFrom ? w.dropped : task.cancelledBy ? w.cancelledBy[task.cancelledBy] : w.status.cancelled
  // An attempt that had ended before has a cause of its own, which is often what led to the cancellation.
  return [
    cutShort ? undefined : causeNote,
    `${label}${w.colon}${reason ? inline(reasonText(reason, locale)) : w.noReason}`,
  ]
}

export function questionNotes({ attempts }: Task, locale: Locale): string[] {
  const w = REPORT_WORDS[locale]
  // A task keeps only the start of a long answer.
  const answered = (answer: string) =>
    `${w.answer}${w.colon}${inline(answer)}${answer.length < SIZE.inlineChars ? '' : '…'}`
  return attempts.flatMap(({ member, questions = [] }) =>
    questions.map(({ text, answer }) =>
      lines(
        `${w.question(inline(seatName(member, locale)))}${w.colon}${inline(text)}`,
        bullets([answer === undefined ? w.noAnswer : answered(answer)]),
      ),
    ),
  )
}
