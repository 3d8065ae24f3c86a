import type { Reason, Wait } from '@agent-team/team-kernel'
import type { Locale } from '@agent-team/team-kernel/internal'
import { CATALOGUES, type Naming, seatName, spaced, taskName } from './naming.ts'
import { reasonText } from './reasons.ts'

/** The title of such a pause says all that its reason does. */
const PLAIN_PAUSES: Reason['code'][] = ['user_paused', 'captain_paused', 'budget_spent']

/** Past this, a time of day alone could be taken for today's. */
const LONG_AGO_MS = 12 * 3_600_000

const clocks: Partial<Record<Locale, Intl.DateTimeFormat>> = {}

export function clockTime(at: number, locale: Locale): string {
  clocks[locale] ??= new Intl.DateTimeFormat(locale, { timeStyle: 'medium', hourCycle: 'h23' })
  return clocks[locale].format(at)
}

export const dateTime = (at: number, locale: Locale): string =>
  new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' })

function titleOf(wait: Wait, locale: Locale, now: number, naming: Naming): string {
  const { waits, held, pausedBy } = CATALOGUES[locale]
  const task = (id = '') => taskName(id, naming)
  const seat = (name: string) => seatName(name, locale, naming)
  switch (wait.kind) {
    case 'staged':
    case 'finished':
    case 'returned':
    case 'asking':
      return waits[wait.kind]
    case 'paused':
      return pausedBy[wait.by]
    case 'blocked':
    case 'scope':
      return waits[wait.kind](task(wait.by))
    case 'preparing':
    case 'permission':
      return waits[wait.kind](seat(wait.member))
    case 'landing':
      return waits.landing[wait.step]
    case 'failing':
      return waits.failing(wait.command)
    case 'rejected':
      return waits.rejected(wait.times)
    case 'nobody':
      return waits.nobody(wait.assignee ? seat(wait.assignee) : wait.role && (naming.role?.(wait.role) ?? wait.role))
    case 'no_reviewer':
      return waits.noReviewer
    case 'held':
      return held[wait.hold](seat(wait.member))
    case 'down':
      return waits.down(seat(wait.member))
    case 'silent': {
      const since = now - wait.since < LONG_AGO_MS ? clockTime(wait.since, locale) : dateTime(wait.since, locale)
      return wait.tool ? waits.hung(seat(wait.member), since, wait.tool) : waits.silent(seat(wait.member), since)
    }
    case 'retry':
      return waits.retry(wait.member && seat(wait.member), wait.at > now ? clockTime(wait.at, locale) : undefined)
    case 'dependencies':
      return waits.dependencies(task(wait.on[0]), wait.on.length - 1)
    case 'review':
      return waits.review(seat(wait.reviewer))
    case 'queued':
      return waits.queued(wait.member && seat(wait.member))
    case 'ended':
      return waits[wait.status](task(wait.taskId), wait.unreviewed)
    case 'follow_up':
      return waits.finding(task(wait.taskId), seat(wait.member))
  }
}

/** For after words that have already said that the seat cannot run. */
export const ownCause = (cause: Reason): Reason =>
  cause.code === 'seat_fault' ? { code: 'text', text: cause.text } : cause

/** What the wait is, and apart from that what caused it. A time before `now` is not promised. */
export function waitParts(wait: Wait, locale: Locale, now: number, naming: Naming = {}) {
  const paused = wait.kind === 'paused' && !PLAIN_PAUSES.includes(wait.reason.code) ? wait.reason : undefined
  const given = 'cause' in wait ? wait.cause : paused
  const cause = wait.kind === 'down' ? ownCause(wait.cause) : given
  return {
    title: spaced(titleOf(wait, locale, now, naming), locale),
    cause: cause && reasonText(cause, locale, naming),
  }
}

/** Why something is not moving, on one line. */
export function waitText(wait: Wait, locale: Locale, now: number, naming?: Naming): string {
  const { title, cause } = waitParts(wait, locale, now, naming)
  return cause ? `${title}${CATALOGUES[locale].colon}${cause}` : title
}
