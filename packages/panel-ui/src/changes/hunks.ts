// A page of a diff, in the form that react-diff-view draws.

import { visible } from '@agent-team/team-runtime/text'
import type { DiffLine } from '@agent-team/team-runtime/view'
import { diffWordsWithSpace } from 'diff'
import type { ChangeData, HunkData, HunkTokens, TokenNode } from 'react-diff-view'

/** Lines that differ in more words than this have little in common, and finding that little takes long. */
const MOST_WORD_EDITS = 24

export type Side = 'before' | 'after'
export type Change = ChangeData & { line: DiffLine }

export const sideOf = ({ after }: DiffLine): Side => (after === undefined ? 'before' : 'after')
export const numberOf = ({ before = 0, after = before }: DiffLine): number => after
const isChanged = ({ before, after }: DiffLine): boolean => before === undefined || after === undefined

/** The line itself, if it has changed. An unchanged one is shown for the sake of this one. */
export function nearestChange(lines: DiffLine[], line: DiffLine): DiffLine {
  const hunk = runsOf(lines).find((run) => run.includes(line)) ?? []
  const distance = (other: DiffLine) => Math.abs(hunk.indexOf(other) - hunk.indexOf(line))
  return hunk.filter(isChanged).toSorted((a, b) => distance(a) - distance(b))[0] ?? line
}

/** Hunks begin and end with unchanged lines, so two of those whose numbers jump lie in different hunks. */
function runsOf(lines: DiffLine[]): DiffLine[][] {
  const runs: DiffLine[][] = []
  for (const [at, line] of lines.entries()) {
    const last = lines[at - 1]
    if (!last || (!isChanged(last) && !isChanged(line) && numberOf(line) > numberOf(last) + 1)) runs.push([])
    runs.at(-1)?.push(line)
  }
  return runs
}

function changeOf(line: DiffLine): Change {
  const { before, after, text: content } = line
  if (after === undefined) return { type: 'delete', isDelete: true, lineNumber: before ?? 0, content, line }
  if (before === undefined) return { type: 'insert', isInsert: true, lineNumber: after, content, line }
  return { type: 'normal', isNormal: true, oldLineNumber: before, newLineNumber: after, content, line }
}

type Row = [removed?: DiffLine, other?: DiffLine]

/** Each removed line with the added line that takes its place. */
function rowsOf(run: DiffLine[]): Row[] {
  const rows: Row[] = []
  let unpaired: Row[] = []
  for (const line of run) {
    if (!isChanged(line)) unpaired = []
    const row: Row | undefined = line.before === undefined ? unpaired.shift() : undefined
    if (row) row[1] = line
    else rows.push(line.after === undefined ? [line] : [undefined, line])
    if (line.after === undefined) unpaired.push(rows.at(-1) as Row)
  }
  return rows
}

/** Side by side, the library puts a removed line beside the added one that follows it. */
export function hunksOf(lines: DiffLine[], sideBySide: boolean): HunkData[] {
  return runsOf(lines).map((run) => {
    const numbers = (side: Side) => run.flatMap((line) => line[side] ?? [])
    const [old, now] = [numbers('before'), numbers('after')]
    const ordered = sideBySide ? rowsOf(run).flatMap((row) => row.filter((line) => line !== undefined)) : run
    const extent = { oldStart: old[0] ?? 0, oldLines: old.length, newStart: now[0] ?? 0, newLines: now.length }
    return { content: '', ...extent, changes: ordered.map(changeOf) }
  })
}

/** The text of every line, with the words that have changed marked, and notes on what cannot be seen. */
export function tokensOf(lines: DiffLine[], notes: { cut: string; noLineEnd: string }): HunkTokens {
  const tokens: HunkTokens = { old: [], new: [] }
  const mixedEnds = new Set(lines.flatMap(({ end, cut }) => (end === 'none' || cut ? [] : [end]))).size > 1
  function put(line: DiffLine, parts: { value: string; marked?: boolean }[] = [{ value: line.text }]): void {
    const note = line.cut ? notes.cut : line.end === 'none' ? notes.noLineEnd : mixedEnds && line.end && 'CRLF'
    const nodes: TokenNode[] = parts.map(({ value, marked }) => ({
      type: marked ? 'edit' : 'text',
      value: visible(value),
    }))
    if (note) nodes.push({ type: 'note', className: 'atp-diff-note', value: note })
    if (line.before) tokens.old[line.before - 1] = nodes
    if (line.after) tokens.new[line.after - 1] = nodes
  }
  for (const [removed, other] of rowsOf(lines)) {
    const words = removed && other && diffWordsWithSpace(removed.text, other.text, { maxEditLength: MOST_WORD_EDITS })
    const alike = words?.some((word) => !word.added && !word.removed && word.value.trim()) ? words : undefined
    const without = (kind: 'added' | 'removed') =>
      alike?.filter((word) => !word[kind]).map((word) => ({ value: word.value, marked: word.added || word.removed }))
    if (removed) put(removed, without('added'))
    if (other) put(other, without('removed'))
  }
  return tokens
}
