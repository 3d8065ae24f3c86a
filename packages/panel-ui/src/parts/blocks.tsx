import { ArrowLeft, TriangleAlert, X } from 'lucide-react'
import { Fragment, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { Whale, type WhaleAction } from '../artwork/index.ts'
import type { Request } from '../data/hooks.ts'
import { useText } from '../text/index.ts'
import { ErrorText } from '../text/reasons.tsx'
import { Button, IconButton } from './buttons.tsx'
import { FILTER_FROM, SearchField } from './search-field.tsx'

export function Empty({ action = 'sleeping', children }: { action?: WhaleAction; children: ReactNode }) {
  return (
    <div className="atp-empty">
      <Whale role="captain" action={action} size={64} />
      {children}
    </div>
  )
}

export function Section({ title, children }: { title: ReactNode; children: ReactNode }) {
  return (
    <section className="atp-section">
      <h3>{title}</h3>
      {children}
    </section>
  )
}

export function Facts({ rows }: { rows: [label: string, value: ReactNode][] }) {
  return (
    <dl className="atp-facts">
      {rows
        .filter(([, value]) => value !== undefined && value !== false)
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  )
}

export function Banner({
  tone,
  onClose,
  children,
}: {
  tone: 'warn' | 'bad'
  onClose?: () => void
  children: ReactNode
}) {
  const t = useText()
  return (
    <div className="atp-banner" data-tone={tone} role="alert">
      <TriangleAlert className="atp-mark" size={16} />
      <div>{children}</div>
      {onClose && <IconButton icon={X} label={t.dismiss} onClick={onClose} />}
    </div>
  )
}

export function Loaded<T>({ request, children }: { request: Request<T>; children: (value: T) => ReactNode }) {
  const t = useText()
  const { value, error, reload } = request
  return (
    <>
      {error !== undefined && (
        <Banner tone="bad">
          <p>
            <ErrorText error={error} />
          </p>
          <Button onClick={reload}>{t.tryAgain}</Button>
        </Banner>
      )}
      {value === undefined
        ? error === undefined && <output className="atp-empty">{t.loading}</output>
        : children(value)}
    </>
  )
}

/** A list that draws its items a page at a time. */
export function Paged<T>({
  items,
  size = 50,
  children,
}: {
  items: T[]
  size?: number
  children: (item: T) => ReactNode
}) {
  const t = useText()
  const [limit, setLimit] = useState(size)
  return (
    <>
      <ul className="atp-list">{items.slice(0, limit).map(children)}</ul>
      {items.length > limit && (
        <Button look="quiet" onClick={() => setLimit(limit * 2)}>
          {t.showMore(Math.min(limit, items.length - limit))}
        </Button>
      )}
    </>
  )
}

/** The items that hold what the reader has typed, and the field to type it in. A short list has no field. */
export function useFilter<T>(items: T[], label: string, textOf: (item: T) => string): [found: T[], field: ReactNode] {
  const [filter, setFilter] = useState('')
  if (items.length < FILTER_FROM) return [items, null]
  const sought = filter.trim().toLowerCase()
  const field = <SearchField label={label} value={filter} onType={setFilter} />
  return [!sought ? items : items.filter((item) => textOf(item).toLowerCase().includes(sought)), field]
}

interface SheetProps {
  title: ReactNode
  onBack: () => void
  children: ReactNode
}

/** Covers the page beneath, which keeps its place. It takes the focus, and hands it back when it closes. */
export function Sheet({ title, onBack, children }: SheetProps) {
  const t = useText()
  const sheet = useRef<HTMLDivElement>(null)
  const [opener] = useState(() => document.activeElement)
  // With `:has()` in its place, each new row anywhere would have the page's styles worked out again.
  useLayoutEffect(() => {
    const beneath = sheet.current?.previousElementSibling
    beneath?.classList.add('atp-covered')
    return () => beneath?.classList.remove('atp-covered')
  }, [])
  useEffect(() => {
    const panel = sheet.current?.closest('aside')
    sheet.current?.focus()
    return () => {
      const unclaimed = document.activeElement?.contains(opener)
      if (unclaimed && opener instanceof HTMLElement && panel?.contains(opener)) opener.focus({ preventScroll: true })
    }
  }, [opener])
  return (
    <div
      ref={sheet}
      className="atp-sheet"
      tabIndex={-1}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return
        event.stopPropagation()
        onBack()
      }}
    >
      <div className="atp-sheet-head">
        <Button icon={ArrowLeft} look="quiet" onClick={onBack}>
          {t.back}
        </Button>
        <span className="atp-muted atp-clip">{title}</span>
      </div>
      {children}
    </div>
  )
}
