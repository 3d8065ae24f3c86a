import type { TeamView } from '@agent-team/team-runtime/view'
import { ReactFlowProvider } from '@xyflow/react'
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react'
import { type KeyboardEvent, useLayoutEffect, useMemo, useRef, useState } from 'react'
import { createStore } from 'zustand'
import { useTasks } from '../panel/scope.ts'
import { Empty } from '../parts/blocks.tsx'
import { IconButton } from '../parts/buttons.tsx'
import { useSize } from '../parts/use-size.ts'
import { dependentsOf, reach } from '../tasks/dependencies.ts'
import { captionOf } from '../tasks/state.ts'
import { useShape } from '../tasks/use-shape.ts'
import { useText } from '../text/index.ts'
import { Canvas } from './canvas.tsx'
import { type Emphasis, EmphasisContext } from './emphasis.ts'
import { layOut } from './layout.ts'
import { Pinned } from './pinned.tsx'
import { Search } from './search.tsx'
import { shortTitles } from './titles.ts'
import { useCamera } from './use-camera.ts'

const WIDE_PX = 760

function Graph({ team }: { team: TeamView }) {
  const t = useText()
  const tasks = useTasks()
  const box = useRef<HTMLDivElement>(null)
  const room = useSize(box)
  const wide = room && room.width >= WIDE_PX
  const shape = useShape(team.tasks)
  const layout = useMemo(() => (wide === undefined ? undefined : layOut(shape, wide)), [shape, wide])
  const [focus] = useState(
    () => team.tasks.find(({ status }) => status === 'in_progress' || status === 'failed')?.id ?? team.criticalPath[0],
  )
  const camera = useCamera(layout, room, focus)

  const [pointed, point] = useState<string>()
  const [pinned, pin] = useState<string>()
  const traced = [pinned, pointed].find((id) => id !== undefined && tasks.has(id))
  const trace = useMemo(
    () =>
      traced === undefined
        ? undefined
        : { id: traced, upstream: reach(traced, new Map(shape)), downstream: reach(traced, dependentsOf(shape)) },
    [traced, shape],
  )
  const pinnedTask = pinned === undefined ? undefined : tasks.get(pinned)

  const [query, setQuery] = useState('')
  const search = (text: string) => {
    const sought = text.trim().toLowerCase()
    if (!sought) return undefined
    return team.tasks.filter((task) => captionOf(task, t).toLowerCase().includes(sought)).map(({ id }) => id)
  }
  const matches = search(query)

  const critical = useMemo(() => new Map(team.criticalPath.map((id, index) => [id, index])), [team.criticalPath])
  const titles = useMemo(() => shortTitles(team.tasks.map(({ subject }) => subject)), [team.tasks])
  const emphasis: Emphasis = { tasks, titles, critical, trace, pinned, found: matches && new Set(matches), point, pin }
  const [store] = useState(() => createStore(() => emphasis))
  useLayoutEffect(() => store.setState(emphasis))
  // The strip of a pinned task takes room, and the graph must not move from under the pointer.
  useLayoutEffect(() => {
    if (pinned !== undefined) camera?.hold()
  }, [pinned, camera])

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || !pinnedTask) return
    event.stopPropagation()
    pin(undefined)
  }
  return (
    <div className="atp-graph" onKeyDown={onKeyDown}>
      <Search
        query={query}
        matches={matches}
        current={pinned}
        onQuery={(text) => {
          setQuery(text)
          const first = search(text)?.[0]
          if (first !== undefined) camera?.reveal(first)
        }}
        onStep={(taskId) => {
          pin(taskId)
          camera?.visit(taskId)
        }}
      />
      <div ref={box} className="atp-canvas" data-emphasis={Boolean(trace ?? matches) || undefined}>
        <EmphasisContext.Provider value={store}>
          {layout && camera && (
            <Canvas
              layout={layout}
              opening={camera.opening}
              minZoom={camera.minZoom}
              onMoved={camera.hold}
              onApproach={camera.approach}
            />
          )}
        </EmphasisContext.Provider>
      </div>
      {pinnedTask && trace && <Pinned task={pinnedTask} trace={trace} onUnpin={() => pin(undefined)} />}
      <div className="atp-legend">
        {critical.size > 1 && <span data-key="critical">{t.critical}</span>}
        <span data-key="upstream">{t.upstream}</span>
        <span data-key="downstream">{t.downstream}</span>
        <span data-key="blocked">{t.charts.blocked}</span>
        <div className="atp-tools">
          <IconButton icon={ZoomOut} label={t.zoomOut} onClick={camera?.zoomOut} />
          <IconButton icon={ZoomIn} label={t.zoomIn} onClick={camera?.zoomIn} />
          <IconButton icon={Maximize} label={t.overview} onClick={camera?.showAll} />
        </div>
      </div>
    </div>
  )
}

export function TaskGraph({ team }: { team: TeamView }) {
  const t = useText()
  if (team.tasks.length === 0) return <Empty>{t.noTasks}</Empty>
  return (
    <ReactFlowProvider>
      <Graph team={team} />
    </ReactFlowProvider>
  )
}
