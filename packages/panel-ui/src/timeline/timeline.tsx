import type { SeatView, Stretch, TaskView, TeamView } from '@agent-team/team-runtime/view'
import { ZoomIn, ZoomOut } from 'lucide-react'
import { type CSSProperties, type KeyboardEvent, memo, type ReactNode, useMemo, useState } from 'react'
import { Whale } from '../artwork/index.ts'
import { useClock } from '../data/hooks.ts'
import { useScope } from '../panel/scope.ts'
import { Empty } from '../parts/blocks.tsx'
import { IconButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'

const MAX_ZOOM = 32
const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200, 86_400]
const KEYS = ['work', 'retry', 'reviewing', 'landing', 'failed', 'wait'] as const

interface BarProps {
  task: TaskView
  stretch: Stretch
  start: number
  first: boolean
}

/** Its place is worked out by CSS from `--atp-span`, so the passing of time draws no bar again. */
const Bar = memo(function Bar({ task, stretch, start, first }: BarProps) {
  const t = useText()
  const { openTask } = useScope()
  const { kind, from, to, retry, failed } = stretch
  const busy = kind === 'work' || kind === 'reviewing'
  const key = failed ? 'failed' : kind === 'work' && retry ? 'retry' : busy || kind === 'landing' ? kind : 'wait'
  const what = busy ? t.stretch[key] : failed ? t.outcome.returned : t.waitSpan[kind]
  const label = [task.subject, what, to === undefined ? t.time(from) : t.duration(to - from)].join(' · ')
  return (
    <button
      type="button"
      className="atp-bar"
      data-key={key}
      data-thin={!busy || undefined}
      title={label}
      aria-label={label}
      tabIndex={first ? 0 : -1}
      style={{ '--from': from - start, '--to': to === undefined ? 'var(--atp-span)' : to - start } as CSSProperties}
      onClick={() => openTask(task.id)}
    >
      {busy && <span>{task.subject}</span>}
    </button>
  )
})

function stepAlong(event: KeyboardEvent) {
  const bar = event.target as Element
  const next = { ArrowLeft: bar.previousElementSibling, ArrowRight: bar.nextElementSibling }[event.key]
  if (!(next instanceof HTMLElement)) return
  event.preventDefault()
  next.focus()
}

function Scale({ start, end, zoom, children }: { start: number; end?: number; zoom: number; children: ReactNode }) {
  const t = useText()
  const span = useClock((now) => Math.max(1, (end ?? now + 1000) - start))
  const wanted = span / 1000 / (6 * zoom)
  const step = 1000 * (TICK_SECONDS.find((seconds) => seconds >= wanted) ?? Math.ceil(wanted / 86_400) * 86_400)
  const ticks = Array.from({ length: Math.ceil((span * (1 - 0.12 / zoom)) / step) }, (_, index) => index * step)
  return (
    <div className="atp-lanes" style={{ '--atp-span': span, width: `${zoom * 100}%` } as CSSProperties}>
      <div className="atp-axis" aria-hidden="true">
        {ticks.map((at) => (
          <span key={at} style={{ '--from': at } as CSSProperties}>
            {t.duration(at)}
          </span>
        ))}
      </div>
      {children}
    </div>
  )
}

export function Timeline({ team }: { team: TeamView }) {
  const t = useText()
  const [zoom, setZoom] = useState(1)
  const bars = useMemo(
    () =>
      team.tasks
        .flatMap((task) => task.stretches.map((stretch) => ({ task, stretch })))
        .sort((a, b) => a.stretch.from - b.stretch.from),
    [team.tasks],
  )
  const start = bars[0]?.stretch.from
  if (start === undefined) return <Empty>{t.noTimeline}</Empty>
  const last = bars.reduce((latest, { stretch }) => Math.max(latest, stretch.to ?? Infinity), start)

  const lane = (seat: SeatView) => {
    const own = bars.filter(({ stretch }) => stretch.member === seat.name)
    if (own.length === 0) return null
    return (
      <div key={seat.name} className="atp-lane">
        <p className="atp-lane-name">
          <Whale role={seat.role} size={22} />
          {t.who(seat.name)}
        </p>
        <div className="atp-track" role="toolbar" aria-label={t.who(seat.name)} onKeyDown={stepAlong}>
          {own.map(({ task, stretch }, index) => (
            <Bar
              key={`${task.id} ${task.stretches.indexOf(stretch)}`}
              task={task}
              stretch={stretch}
              start={start}
              first={index === 0}
            />
          ))}
        </div>
      </div>
    )
  }
  return (
    <div className="atp-graph">
      <div className="atp-timeline">
        <Scale start={start} end={Number.isFinite(last) ? last : undefined} zoom={zoom}>
          {[team.captain, ...team.members].map(lane)}
        </Scale>
      </div>
      <div className="atp-legend">
        {KEYS.filter((key) => key !== 'landing' || team.landing.isolation.kind === 'checkouts').map((key) => (
          <span key={key} data-key={key}>
            {t.stretch[key]}
          </span>
        ))}
        <div className="atp-tools">
          <IconButton icon={ZoomOut} label={t.zoomOut} onClick={() => setZoom(Math.max(1, zoom / 2))} />
          <IconButton icon={ZoomIn} label={t.zoomIn} onClick={() => setZoom(Math.min(MAX_ZOOM, zoom * 2))} />
        </div>
      </div>
    </div>
  )
}
