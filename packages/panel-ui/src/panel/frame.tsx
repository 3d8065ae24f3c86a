import { ChevronsRight, GripVertical, Maximize2, Minimize2, PanelRight, PictureInPicture2 } from 'lucide-react'
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react'
import { type StoreApi, useStore } from 'zustand'
import { IconButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'
import { useFocusWithin, useOnlyThis } from './focus.ts'
import {
  type Box,
  dockedWidth,
  dragged,
  type Grip,
  hasRoomToDock,
  isCramped,
  type Placement,
  within,
} from './placement.ts'

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-24, 0],
  ArrowRight: [24, 0],
  ArrowUp: [0, -24],
  ArrowDown: [0, 24],
}
/** A press that travels less is a click, and undocks nothing. */
const SLOP = 6

function watchWindow(changed: () => void) {
  addEventListener('resize', changed)
  return () => removeEventListener('resize', changed)
}

interface FrameProps {
  placement: StoreApi<Placement>
  title: string
  tools: ReactNode
  /** Changes when the user asks for the panel, which then takes the focus. Zero if it opened by itself. */
  summons: number
  onDock?: (width: number) => void
  onCollapse: () => void
  /** Is given what to call when the user goes to a conversation, which the panel must then not cover. */
  children: (uncover: () => void) => ReactNode
}

/** The panel's window: docked at the right edge, floating, or filling the window, as it always does a small one. */
export function Frame({ placement, title, tools, summons, onDock, onCollapse, children }: FrameProps) {
  const t = useText()
  const window = {
    width: useSyncExternalStore(watchWindow, () => innerWidth),
    height: useSyncExternalStore(watchWindow, () => innerHeight),
  }
  const stored = useStore(placement)
  const dockable = onDock !== undefined && hasRoomToDock(window)
  const [maximized, setMaximized] = useState(false)
  const cramped = isCramped(window.width)
  const docked = !cramped && dockable && stored.docked
  const mode = cramped || maximized ? 'full' : docked ? 'docked' : 'floating'
  const floating = within(stored.box, window)
  const box = docked ? { ...floating, right: 0, top: 0, width: dockedWidth(stored.box.width, window) } : floating

  // The room is kept under a full window, so that the host need not lay its page out again.
  const room = docked ? box.width : 0
  useEffect(() => {
    onDock?.(room)
  }, [onDock, room])
  useEffect(() => () => onDock?.(0), [onDock])

  const panel = useRef<HTMLElement>(null)
  useEffect(() => {
    if (summons > 0) panel.current?.focus()
  }, [summons])
  useFocusWithin(panel)
  useOnlyThis(panel, mode === 'full')

  const shift = (from: Box, grip: Grip, dx: number, dy: number) => {
    const next = dragged(from, grip, dx, dy, window)
    if (mode === 'docked' && grip === 'w') placement.setState({ box: { ...stored.box, width: next.width } })
    else placement.setState({ box: next, docked: stored.docked && !dockable })
  }
  const [press, setPress] = useState<{ grip: Grip; x: number; y: number; from: Box; moved: boolean }>()
  const byPointer = (grip: Grip) => ({
    onPointerDown(event: PointerEvent<HTMLElement>) {
      if (mode === 'full' || event.button !== 0 || (event.target as Element).closest('.atp-tools')) return
      event.currentTarget.setPointerCapture(event.pointerId)
      setPress({ grip, x: event.clientX, y: event.clientY, from: box, moved: false })
    },
    onPointerMove(event: PointerEvent) {
      if (press?.grip !== grip) return
      const [dx, dy] = [event.clientX - press.x, event.clientY - press.y]
      if (!press.moved && Math.hypot(dx, dy) < SLOP) return
      if (!press.moved) setPress({ ...press, moved: true })
      shift(press.from, grip, dx, dy)
    },
    onLostPointerCapture: () => setPress(undefined),
  })
  const byKeys = (grip: Grip) => (event: KeyboardEvent) => {
    const step = ARROWS[event.key]
    if (!step) return
    event.preventDefault()
    shift(box, grip, ...step)
  }
  const keyGrip = mode === 'docked' ? 'w' : 'sw'

  return (
    <aside
      ref={panel}
      className="atp atp-panel"
      lang={t.locale}
      aria-label={t.panel}
      tabIndex={-1}
      data-mode={mode}
      style={mode === 'floating' ? box : mode === 'docked' ? { width: box.width } : undefined}
      onKeyDown={({ key, nativeEvent }) => {
        if (key !== 'Escape' || nativeEvent.isComposing) return
        if (maximized && !cramped) setMaximized(false)
        else onCollapse()
      }}
    >
      <div className="atp-head" {...byPointer('move')}>
        {mode !== 'full' && <IconButton icon={GripVertical} label={t.move} onKeyDown={byKeys('move')} />}
        <h2 className="atp-clip" title={title}>
          {title}
        </h2>
        <div className="atp-tools">
          {tools}
          {!cramped && (
            <IconButton
              icon={maximized ? Minimize2 : Maximize2}
              label={maximized ? t.window.leaveFull : t.window.full}
              onClick={() => setMaximized(!maximized)}
            />
          )}
          {dockable && !maximized && (
            <IconButton
              icon={mode === 'docked' ? PictureInPicture2 : PanelRight}
              label={mode === 'docked' ? t.float : t.dock}
              onClick={() => placement.setState({ docked: mode !== 'docked' })}
            />
          )}
          <IconButton icon={ChevronsRight} label={t.collapse} onClick={onCollapse} />
        </div>
      </div>
      {children(() => (cramped ? onCollapse() : setMaximized(false)))}
      {mode === 'floating' &&
        (['w', 'e', 's', 'se'] as const).map((grip) => (
          <div key={grip} className="atp-grip" data-grip={grip} {...byPointer(grip)} />
        ))}
      {mode !== 'full' && (
        <button
          type="button"
          className="atp-grip"
          data-grip={keyGrip}
          aria-label={t.resize}
          onKeyDown={byKeys(keyGrip)}
          {...byPointer(keyGrip)}
        />
      )}
    </aside>
  )
}
