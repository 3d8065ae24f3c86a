const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/
const CONTROL = /[^\P{Cc}\t]/gu

/** Marks every line as someone else's, so that no text can pose as the team's or the user's own. */
export const quote = (text: string): string =>
  text
    .trim()
    .split(LINE_BREAK)
    .map((line) => `> ${line.replace(CONTROL, '')}`)
    .join('\n')

/** The start of a text, with the cut marked. */
export const excerpt = (text: string, chars: number): string =>
  text.length > chars ? `${text.slice(0, chars).replace(/\p{Surrogate}$/u, '')}…` : text

/** Someone's text inside a line of ours. */
export const inline = (text: string, chars = 200): string => excerpt(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), chars)

/** A list of bounded length. */
export const some = (items: readonly string[], most = 8): string =>
  items
    .slice(0, most)
    .map((item) => inline(item))
    .join(', ') + (items.length > most ? ` and ${items.length - most} more` : '')

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

export function duration(ms: number, { s, min, h } = { s: 's', min: 'min', h: 'h' }): string {
  if (ms < 90_000) return `${Math.round(ms / 1000)} ${s}`
  return ms < 5_400_000 ? `${Math.round(ms / 60_000)} ${min}` : `${(ms / 3_600_000).toFixed(1)} ${h}`
}

/** Joins the lines that there are. */
export const lines = (...parts: (string | false | undefined | 0)[]): string => parts.filter(Boolean).join('\n')

/** A heading with quoted text, or nothing without the text. */
export const section = (heading: string, text: string | undefined): string | undefined =>
  text ? `${heading}:\n${quote(text)}` : undefined
