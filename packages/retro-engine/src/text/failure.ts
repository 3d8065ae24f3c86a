// What tells one failure from another. Errors are written by programs, so their words are taken as they stand.
import type { Failure } from '@agent-team/team-kernel/internal'
import { FILLER, LAUNCHERS, TOOL_NOISE } from './vocabulary.ts'
import { isHan, wordsOf } from './words.ts'

const COMMAND_CHARS = 200
const LINE_CHARS = 200
const ERROR_CHARS = 600

const SAYS_WHY =
  /error|fail|fatal|exception|panic|denied|refused|cannot|can't|could not|unable|not found|no such|missing|invalid|undefined|timed? ?out|错误|失败|无法/i
/** A frame of a stack trace, a package manager's banner, a test that passed, or a tally. */
const SAYS_NOTHING =
  /^(?:at \S|> \S+@\d|[✓✔√]|ok\s|\W*\d+ (?:tests?|examples?|failed|passed|errors?|issues?|problems?)\b|PASS\b|[^\p{L}]*$)|(?:\.\.\. ok|PASSED(?:\s+\[.*\])?)$/u

/** Keeps the lines that name an error, and as far as there is room the others, from the end. */
export function failureOf(command: string, output: string): Failure {
  const all = output.split('\n').map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
  const lines = [...new Set(all.map((line) => line.slice(0, LINE_CHARS)))].filter((line) => !SAYS_NOTHING.test(line))
  const telling = lines.filter((line) => SAYS_WHY.test(line))
  const kept = new Set<string>()
  let left = ERROR_CHARS
  // Some tools put the cause first and some last.
  for (const line of new Set([...telling.slice(0, 2), ...telling.slice(-2), ...telling, ...lines.toReversed()])) {
    if (line.length > left) continue
    left -= line.length + 1
    kept.add(line)
  }
  return {
    command: command.replace(/\s+/g, ' ').trim().slice(0, COMMAND_CHARS).toWellFormed(),
    error: lines
      .filter((line) => kept.has(line))
      .join('\n')
      .toWellFormed(),
  }
}

/** The lines of a kept error that say why, or all if none does. */
export function causesIn(error: string): string[] {
  const lines = error.split('\n')
  const telling = lines.filter((line) => SAYS_WHY.test(line))
  return telling.length > 0 ? telling : lines
}

/** A place in the code, which differs each time and whose folders are those of any other. */
const POSITION = /(?<![\w./-])[\w./-]+\.[a-z]{1,4}(?:(?::\d+)+|\(\d+,\d+\)|", line \d+)/g
/** Such as EACCES, TS2339, APP_ENV, ModuleNotFoundError or a port. */
const CODE = /^(?:[A-Z][A-Z\d]{3,}|\w*_\w+|[A-Za-z]+\d{2,}|\d{4,5}|[A-Z][a-z]+[A-Z]\w*(?:Error|Exception))$/

/** The first folders of a path outside the workspace. */
const PLACE = /(?<![\w./])(?:\/[\w.-]+){3}/g

/** The words of a text that may point to a failure, each with how much it says by itself. */
export type Marks = Map<string, number>

export function marksOf(text: string): Marks {
  const plain = text.normalize('NFKC').replace(POSITION, '')
  const marks: Marks = new Map(plain.match(PLACE)?.map((path) => [path.toLowerCase(), 2]))
  for (const [run] of plain.matchAll(/\w+|\p{sc=Han}+/gu)) {
    for (const word of isHan(run) ? wordsOf(run) : [run]) {
      const mark = word.toLowerCase()
      const isNumber = /^\d/.test(mark) && !CODE.test(word)
      if (mark.length < 2 || isNumber || FILLER.has(mark) || TOOL_NOISE.has(mark)) continue
      marks.set(mark, Math.max(marks.get(mark) ?? 0, CODE.test(word) ? 2 : 1))
    }
  }
  return marks
}

/** The flags and variables in a command, or in a lesson about one. */
export const settingsIn = (text: string): string[] =>
  text.match(/(?<![\w-])(?:--[a-z][\w-]+|[A-Z][A-Z\d_]{2,}=)/g) ?? []

/** The programs and scripts that a command runs. */
export const toolsIn = (command: string): string[] =>
  command.split(' ').filter((word) => /^[a-z][\w-]+$/.test(word) && !LAUNCHERS.has(word) && !TOOL_NOISE.has(word))

/** The names that an error puts in quotes, such as that of a module that it misses. */
export const literalsIn = (error: string): string[] =>
  causesIn(error).flatMap((line) => line.match(/(?<=['"`])[\w@.][\w@./:-]{3,}(?=['"`])/g) ?? [])
