import type { TeamView } from '@agent-team/team-runtime/view'
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react'
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { useClock } from '../data/hooks.ts'
import { Empty } from '../parts/blocks.tsx'
import { IconButton } from '../parts/buttons.tsx'
import { useSize } from '../parts/use-size.ts'
import { useText } from '../text/index.ts'
import { NowLine } from './bars.tsx'
import { Lane } from './lane.tsx'
import { lanesOf, liveSpan, roundStep, runsNear, runsOf } from './runs.ts'
import { Upcoming } from './upcoming.tsx'

const MAX_ZOOM = 1024
/** Enough to part the stretches of a crowd. */
const CROWD_ZOOM = 8
/** The room for one label on the axis. */
const TICK_PX = 72
/** Scrolling draws the lanes again once in so many pixels. */
const SCROLL_PX = 120
const KEYS = ['work', 'retry', 'reviewing', 'landing', 'failed', 'wait'] as const

function Chart({ team }: { team: TeamView }) {
  const t = useText()
  const lanes = useMemo(() => lanesOf(team.tasks), [team.tasks])
  let [start, end] = [Infinity, -Infinity]
  for (const lane of lanes.values())
    for (const { stretch } of lane)
      [start, end] = [Math.min(start, stretch.from), Math.max(end, stretch.to ?? Infinity)]
  const live = end === Infinity
  const span = useClock((now) => (live ? liveSpan(now - start) : Math.max(1000, end - start)))

  const scroller = useRef<HTMLDivElement>(null)
  const room = useSize(scroller)?.width ?? 0
  /** `centre` is the share of the axis that was in the middle when the zoom was set. */
  const [view, setView] = useState({ zoom: 1, centre: 0.5 })
  const [scrolled, setScrolled] = useState(0)
  const width = room * view.zoom
  const onScroll = useCallback(
    () => setScrolled(Math.floor((scroller.current?.scrollLeft ?? 0) / SCROLL_PX) * SCROLL_PX),
    [],
  )
  useLayoutEffect(() => {
    const element = scroller.current
    if (element) element.scrollLeft = view.centre * element.scrollWidth - element.clientWidth / 2
    onScroll()
  }, [view, onScroll])
  const zoomBy = useCallback(
    (factor: number, centre: number) =>
      setView(({ zoom }) => ({ zoom: Math.min(MAX_ZOOM, Math.max(1, zoom * factor)), centre })),
    [],
  )
  const middle = () => ((scroller.current?.scrollLeft ?? 0) + room / 2) / width
  const zoomAt = useCallback((at: number) => zoomBy(CROWD_ZOOM, (at - start) / span), [zoomBy, start, span])

  const axis = { start, msPerPx: span / width }
  // Only what is in sight, or nearly so, is drawn.
  const from = Math.max(0, scrolled - 2 * SCROLL_PX) * axis.msPerPx
  const to = (scrolled + room + 3 * SCROLL_PX) * axis.msPerPx
  const step = roundStep(TICK_PX * axis.msPerPx)
  const ticks: number[] = []
  for (let at = Math.ceil(from / step) * step; at < Math.min(to, span - 0.7 * TICK_PX * axis.msPerPx); at += step)
    ticks.push(at)

  return (
    <div className="atp-graph">
      <div className="atp-timeline">
        {lanes.size === 0 && <p className="atp-muted">{t.noTimeline}</p>}
        <div ref={scroller} className="atp-scroller" onScroll={onScroll}>
          {lanes.size > 0 && room > 0 && (
            <div className="atp-lanes" style={{ width: `${view.zoom * 100}%` }}>
              <div className="atp-axis" aria-hidden="true">
                {ticks.map((at) => (
                  <span key={at} style={{ left: at / axis.msPerPx }}>
                    {t.duration(at)}
                  </span>
                ))}
                {live && <NowLine {...axis} />}
              </div>
              {[team.captain, ...team.members].map((seat) => {
                const pieces = lanes.get(seat.name)
                if (!pieces) return null
                const runs = runsNear(runsOf(pieces, axis.msPerPx), start + from, start + to)
                const edge = start + scrolled * axis.msPerPx
                return <Lane key={seat.name} seat={seat} runs={runs} axis={axis} edge={edge} onZoom={zoomAt} />
              })}
            </div>
          )}
        </div>
        <Upcoming tasks={team.tasks} />
      </div>
      {lanes.size > 0 && (
        <div className="atp-legend">
          {KEYS.filter((key) => key !== 'landing' || team.landing.isolation.kind === 'checkouts').map((key) => (
            <span key={key} data-key={key}>
              {t.stretch[key]}
            </span>
          ))}
          <span data-key="blocked">{t.charts.blocked}</span>
          <div className="atp-tools">
            <IconButton icon={ZoomOut} label={t.zoomOut} onClick={() => zoomBy(1 / 2, middle())} />
            <IconButton icon={ZoomIn} label={t.zoomIn} onClick={() => zoomBy(2, middle())} />
            <IconButton icon={Maximize} label={t.overview} onClick={() => zoomBy(0, 0.5)} />
          </div>
        </div>
      )}
    </div>
  )
}

export function Timeline({ team }: { team: TeamView }) {
  const t = useText()
  return team.tasks.length === 0 ? <Empty>{t.noTimeline}</Empty> : <Chart team={team} />
}
