import { messageOf, refusal } from '../errors.ts'

/** Drops a byte-order mark. Fatal, for replaced bytes would be written back as if they were the text. */
const utf8 = new TextDecoder('utf-8', { fatal: true })

export const damagedFile = (path: string, detail: string) => refusal({ code: 'damaged', path, detail })

export function parseFile(path: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(bytes))
  } catch (error) {
    // The parser quotes the file, line breaks and terminal codes included.
    throw damagedFile(path, messageOf(error).replace(/[\s\p{Cc}]+/gu, ' '))
  }
}

/** The record on one line, or nothing when the line is unreadable. */
export function parseLine(line: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(line))
  } catch {
    return undefined
  }
}

/** Splits before decoding, so that bad bytes cost only their own line. */
export function* linesFromLast(bytes: Buffer): Generator<Buffer> {
  for (let end = bytes.length; end > 0; ) {
    const newline = bytes.lastIndexOf('\n', end - 1)
    if (newline + 1 < end) yield bytes.subarray(newline + 1, end)
    end = newline
  }
}
