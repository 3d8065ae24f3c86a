/** These words, quoted for `sh`. */
export const shellLine = (...words: string[]): string =>
  words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
