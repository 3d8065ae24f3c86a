// Loaded on demand, with the libraries that it uses.
import type { DiffLine, FileView } from '@agent-team/team-runtime/view'
import { Fragment, type KeyboardEvent, type MouseEvent, type ReactNode, useId, useMemo, useRef } from 'react'
import { Decoration, Diff, type GutterOptions, getChangeKey, Hunk, type HunkData } from 'react-diff-view'
import { useSize } from '../parts/use-size.ts'
import { useText } from '../text/index.ts'
import { type Change, hunksOf, nearestChange, numberOf, sideOf, tokensOf } from './hunks.ts'

const SIDE_BY_SIDE_FROM = 720
const DIFF_TYPES = { added: 'add', changed: 'modify', deleted: 'delete' } as const
const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1, PageUp: -20, PageDown: 20 }

/** A line, by the number that it has after the change if it has one. */
export interface Place {
  side: 'before' | 'after'
  line: number
  code: string
}

export interface DiffLinesProps {
  lines: DiffLine[]
  status: FileView['status']
  /** Without it, lines take no comments. `changed` is the place itself, or the changed line next to it. */
  onComment?: (place: Place, changed: Place) => Promise<void>
  /** What stands under a line. `leave` gives the focus back to that line. */
  under: (place: Place, leave: () => void) => ReactNode
}

const placeOf = (line: DiffLine): Place => ({ side: sideOf(line), line: numberOf(line), code: line.text })
const buttonsIn = (root: HTMLElement | null) => [...(root?.querySelectorAll<HTMLElement>('.atp-diff-number') ?? [])]

export function DiffLines({ lines, status, onComment, under }: DiffLinesProps) {
  const { changes: t } = useText()
  const root = useRef<HTMLDivElement>(null)
  const id = useId()
  const width = useSize(root)?.width
  const sideBySide = (width ?? 0) >= SIDE_BY_SIDE_FROM
  const hunks = useMemo(() => hunksOf(lines, sideBySide), [lines, sideBySide])
  const tokens = useMemo(() => tokensOf(lines, t), [lines, t])
  const changes = useMemo(
    () => new Map(hunks.flatMap((hunk) => hunk.changes).map((change) => [getChangeKey(change), change as Change])),
    [hunks],
  )
  const takesComments = onComment !== undefined

  // A line is drawn again whenever this changes, so its events are handled above, for all lines at once.
  const renderGutter = useMemo(
    () =>
      function Gutter({ change, side, renderDefault }: GutterOptions) {
        const { line } = change as Change
        const removed = sideOf(line) === 'before'
        if (!takesComments || removed !== (side === 'old')) return renderDefault()
        return (
          <button
            id={id + getChangeKey(change)}
            type="button"
            className="atp-diff-number"
            tabIndex={line === lines[0] ? 0 : -1}
            aria-label={t.commentOn(numberOf(line), removed)}
          >
            {numberOf(line)}
          </button>
        )
      },
    [takesComments, lines, id, t],
  )

  const buttonOf = (key: string) => document.getElementById(id + key)
  const onClick = async ({ target }: MouseEvent) => {
    const key = (target as Element).closest<HTMLElement>('.diff-gutter')?.dataset.changeKey ?? ''
    const line = changes.get(key)?.line
    if (!line || !onComment) return
    await onComment(placeOf(line), placeOf(nearestChange(lines, line)))
    const editors = Array.from(buttonOf(key)?.closest('tr')?.nextElementSibling?.querySelectorAll('textarea') ?? [])
    editors.at(sideOf(line) === 'before' ? 0 : -1)?.focus()
  }
  // The lines are one stop for Tab, and the arrows move among them.
  const onKeyDown = (event: KeyboardEvent) => {
    const buttons = buttonsIn(root.current)
    const at = buttons.indexOf(event.target as HTMLElement)
    const step = STEPS[event.key] ?? { Home: -Infinity, End: Infinity }[event.key]
    if (at < 0 || step === undefined) return
    event.preventDefault()
    buttons[Math.max(0, Math.min(buttons.length - 1, at + step))]?.focus()
  }
  const onFocus = ({ target }: { target: HTMLElement }) => {
    const buttons = buttonsIn(root.current)
    if (buttons.includes(target)) for (const button of buttons) button.tabIndex = button === target ? 0 : -1
  }

  const widgets = Object.fromEntries(
    [...changes].map(([key, { line }]) => [key, under(placeOf(line), () => buttonOf(key)?.focus())]),
  )
  const digits = String(Math.max(10, ...lines.flatMap(({ before = 0, after = 0 }) => [before, after]))).length
  return (
    <div
      ref={root}
      className="atp-diff"
      style={{ '--digits': digits } as object}
      data-comments={takesComments || undefined}
      onClick={(event) => void onClick(event)}
      onKeyDown={onKeyDown}
      onFocus={onFocus}
    >
      {width !== undefined && (
        <Diff
          viewType={sideBySide ? 'split' : 'unified'}
          diffType={DIFF_TYPES[status]}
          optimizeSelection
          {...{ hunks, tokens, widgets, renderGutter }}
        >
          {(all) =>
            all.map((hunk, at) => (
              <Fragment key={`${hunk.oldStart} ${hunk.newStart}`}>
                {at > 0 && <Decoration>{t.skipped(gapBetween(all[at - 1] as HunkData, hunk))}</Decoration>}
                <Hunk hunk={hunk} />
              </Fragment>
            ))
          }
        </Diff>
      )}
    </div>
  )
}

const gapBetween = (last: HunkData, next: HunkData) => next.newStart - last.newStart - last.newLines
