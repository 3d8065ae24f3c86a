/** Others' words inside a line of ours: on that line, and without markup. */
export const inline = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\`*_[\]<>|~#&$]/g, '\\$&')

/** Others' words as a block, exactly as written, in a fence that they cannot close. */
export function fenced(text: string): string {
  const longest = (text.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  // The report is also printed to terminals, which would obey control characters.
  return `${fence}text\n${text.replace(/(?![\n\t])\p{Cc}/gu, '').trimEnd()}\n${fence}`
}

/** An item's further lines are indented, so that a block or a list in it stays part of it. */
export const bullets = (items: (string | false | undefined)[]): string =>
  items.flatMap((item) => (item ? `- ${item.replaceAll('\n', '\n  ')}` : [])).join('\n')
