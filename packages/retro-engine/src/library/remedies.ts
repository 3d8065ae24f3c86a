// Ties a lesson to the failures that taught it, and finds it again when one of them comes back.
import type { Failure } from '@agent-team/team-kernel/internal'
import { sum } from 'simple-statistics'
import { causesIn, literalsIn, type Marks, marksOf, settingsIn, toolsIn } from '../text/failure.ts'
import { pathsIn } from '../text/paths.ts'
import { namesIn } from '../text/words.ts'
import { byFailure } from './catalog.ts'
import type { Entry } from './file.ts'

const CANDIDATES = 20
const MIN_MATCH = 2.4
/** The tool itself takes it for a slip of the pen. */
const IS_TYPO = /did you mean|but does have|a similar name/i

const weightOf = (marks: Marks, where: (mark: string) => unknown = () => true) =>
  sum(Array.from(marks, ([mark, weight]) => (where(mark) ? weight : 0)))

function overlap(note: string, { command, error }: Failure): number {
  const said = marksOf(note)
  return weightOf(marksOf(`${command}\n${error}`), (mark) => said.has(mark))
}

/** Those of a task's failures that its note speaks of most. One that names none may still be the remedy of the first. */
export function failuresBehind(note: string, failures: Failure[]): Failure[] {
  const overlaps = failures.map((failure) => overlap(note, failure))
  const best = Math.max(...overlaps)
  return failures.filter((_, index) => overlaps[index] === best).slice(0, best > 0 ? 2 : 1)
}

export const isRemedy = ({ practice, failures = [] }: Entry): boolean =>
  failures.some((failure) => overlap(practice, failure) > 0)

/** From 0 to 1, for the two lines that are most alike. A few shared words are chance, however short the lines. */
function likeness(first: string, second: string): number {
  const others = causesIn(second).map(marksOf)
  const pairs = causesIn(first)
    .map(marksOf)
    .flatMap((line) =>
      others.map(
        (other) => weightOf(line, (mark) => other.has(mark)) / (Math.min(weightOf(line), weightOf(other)) + 2),
      ),
    )
  return Math.max(0, ...pairs)
}

const numbersIn = (marks: Marks) => [...marks.keys()].filter((mark) => /^\d+$/.test(mark))

/** What each sign counts for. They were set on the tuning series of the benchmark. */
const WEIGHTS = {
  /** The share of what the lesson quotes of its error that is there again. That is what its author knew it by. */
  quoted: 4,
  likeness: 5,
  /** Each further word of the lesson, and any product that it names. */
  otherWords: 1,
  product: 2,
  sameLiteral: 2,
  sameFolder: MIN_MATCH,
  sameTool: 1,
  /** That tool was run without the flag or variable that the lesson prescribes. */
  prescribed: 1,
  applied: -3,
  typo: -4,
  /** Such as the same refusal on another port. */
  elsewhere: -10,
}
type Signs = Record<keyof typeof WEIGHTS, number | boolean>

function signsOf(lesson: string, known: Failure, { command, error }: Failure): Signs {
  const [said, seen, before, ranBefore] = [
    marksOf(lesson),
    marksOf(error),
    marksOf(known.error),
    marksOf(known.command),
  ]
  // A tool's name is in any error of that tool.
  const isQuoted = (mark: string) => before.has(mark) && !ranBefore.has(mark)
  const settings = settingsIn(lesson).filter((setting) => !known.command.includes(setting))
  const tools = toolsIn(known.command).filter((tool) => said.has(tool))
  const sameTool = tools.length > 0 && tools.every((tool) => toolsIn(command).includes(tool))
  const names = Array.from(namesIn(lesson).values(), (name) => name.toLowerCase())
  const folders = pathsIn(lesson).filter((path) => /\w\/\w/.test(path) && known.error.includes(path))
  const numbers = numbersIn(said)
  return {
    quoted: weightOf(said, (mark) => isQuoted(mark) && seen.has(mark)) / (weightOf(said, isQuoted) + 1),
    likeness: likeness(known.error, error),
    otherWords: weightOf(said, (mark) => seen.has(mark) && !before.has(mark) && !ranBefore.has(mark)),
    product: names.some((name) => name.length > 3 && said.get(name) === 1 && error.toLowerCase().includes(name)),
    sameLiteral: literalsIn(known.error).some((literal) => literalsIn(error).includes(literal)),
    sameFolder: folders.some((path) => `${command} ${error}`.includes(path)),
    sameTool,
    prescribed: sameTool && settings.length > 0,
    applied: settings.length > 0 && settings.every((setting) => command.includes(setting)),
    typo: IS_TYPO.test(error) && !IS_TYPO.test(known.error),
    elsewhere:
      numbers.some((each) => before.has(each)) && numbersIn(seen).length > 0 && !numbers.some((each) => seen.has(each)),
  }
}

/** How strongly a failure looks like one that the lesson mends. */
function match({ practice, failures = [] }: Entry, failure: Failure): number {
  const scores = (failures.length > 0 ? failures : [{ command: '', error: '' }]).map((known) =>
    sum(
      Object.entries(signsOf(practice, known, failure)).map(
        ([sign, value]) => WEIGHTS[sign as keyof Signs] * Number(value),
      ),
    ),
  )
  return Math.max(...scores)
}

/** The best first. */
export const remediesIn = (entries: Entry[], failure: Failure): Entry[] =>
  byFailure(entries)
    .find(marksOf(`${failure.command}\n${failure.error}`).keys(), CANDIDATES)
    .map(({ entry }) => ({ entry, score: match(entry, failure) }))
    .filter(({ score }) => score >= MIN_MATCH)
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry)
