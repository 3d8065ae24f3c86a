import { shellLine } from '@agent-team/team-runtime/node'

/** Control characters other than tab and line feed, and the marks that reorder a line. */
const UNSAFE = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu

/** Models write much of what is printed. The escapes are JSON's, so JSON stays valid and keeps its meaning. */
export const printable = (text: string): string =>
  text.replaceAll('\r\n', '\n').replace(UNSAFE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** As a user would type it into a shell. */
export const commandLine = (words: string[]): string =>
  words.map((word) => (/^[\w./:=@-]+$/.test(word) ? word : shellLine(word))).join(' ')

export const print = (text: string): void => console.log('%s', printable(text))

/** Byte for byte, except on a terminal. */
export const printFile = (bytes: Buffer): void =>
  void process.stdout.write(process.stdout.isTTY ? printable(bytes.toString()) : bytes)

export const printJson = (value: unknown): void => print(JSON.stringify(value))

export const printError = (text: string): void => console.error('agent-team: %s', printable(text))
