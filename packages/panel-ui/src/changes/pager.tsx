import type { Paging } from '@agent-team/team-runtime/view'
import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useMemo } from 'react'
import { IconButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'

const MOST_CHOICES = 200

interface PagerProps {
  of: 'files' | 'lines'
  paging: Paging
  onTurn: (offset: number) => void
}

/** One page takes the place of the last, so a list of any length costs the same to draw. */
export function Pager({ of, paging: { offset, size, total }, onTurn }: PagerProps) {
  const { changes, locale } = useText()
  const choices = useMemo(() => {
    const numbers = new Intl.NumberFormat(locale)
    const format = (count: number) => numbers.format(count)
    const pages = Math.ceil(total / size)
    const stride = Math.ceil(pages / MOST_CHOICES)
    const starts = Array.from({ length: Math.ceil(pages / stride) }, (_, at) => at * stride * size)
    return [...new Set([...starts, offset, (pages - 1) * size])]
      .sort((a, b) => a - b)
      .map((start) => (
        <option key={start} value={start}>
          {changes.stretch(format(start + 1), format(Math.min(total, start + size)), format(total))}
        </option>
      ))
  }, [changes, locale, offset, size, total])
  if (total <= size) return null
  const turn = (to: number) => ({
    'aria-disabled': to < 0 || to >= total,
    onClick: () => to >= 0 && to < total && onTurn(to),
  })
  return (
    <div className="atp-pager">
      <span className="atp-muted">{changes.paged[of]}</span>
      <select aria-label={changes.paged[of]} value={offset} onChange={({ target }) => onTurn(Number(target.value))}>
        {choices}
      </select>
      <IconButton icon={ChevronLeft} label={changes.previous} {...turn(offset - size)} />
      <IconButton icon={ChevronRight} label={changes.next} {...turn(offset + size)} />
    </div>
  )
}
