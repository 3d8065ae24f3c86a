import { ChevronDown, ChevronUp } from 'lucide-react'
import type { KeyboardEvent } from 'react'
import { IconButton } from '../parts/buttons.tsx'
import { SearchField } from '../parts/search-field.tsx'
import { useText } from '../text/index.ts'

interface SearchProps {
  query: string
  onQuery: (query: string) => void
  /** Absent while nothing is sought. */
  matches?: string[]
  current?: string
  onStep: (taskId: string) => void
}

export function Search({ query, onQuery, matches, current = '', onStep }: SearchProps) {
  const t = useText()
  const at = matches?.indexOf(current) ?? -1
  const step = (back: boolean) => {
    const next = matches?.at(back ? Math.max(at, 0) - 1 : (at + 1) % matches.length)
    if (next !== undefined) onStep(next)
  }
  const onKeyDown = (event: KeyboardEvent) => {
    // An input method's Enter and Escape are its own.
    if (event.nativeEvent.isComposing) return event.stopPropagation()
    if (event.key === 'Enter') step(event.shiftKey)
    if (event.key !== 'Escape' || !query) return
    event.stopPropagation()
    onQuery('')
  }
  return (
    <div className="atp-search">
      <SearchField label={t.charts.search} value={query} onType={onQuery} onKeyDown={onKeyDown} />
      <output className="atp-muted">
        {matches && (at < 0 ? t.charts.found(matches.length) : t.charts.foundAt(at + 1, matches.length))}
      </output>
      {matches && matches.length > 0 && (
        <>
          <IconButton icon={ChevronUp} label={t.charts.previous} onClick={() => step(true)} />
          <IconButton icon={ChevronDown} label={t.charts.next} onClick={() => step(false)} />
        </>
      )}
    </div>
  )
}
