import { useReactFlow, useReactFlowStoreApi } from '@xyflow/react'
import { useEffect, useMemo, useRef } from 'react'
import type { Layout, Point } from './layout.ts'
import { centreOf, detailAt, fittingZoom, openingView, READABLE_ZOOM, type Room, viewAround } from './zoom.ts'

/** The view follows the room and the layout, around `focus`, until the user moves it. */
export function useCamera(layout: Layout | undefined, room: Room | undefined, focus: string | undefined) {
  const flow = useReactFlow()
  const { optionsStore } = useReactFlowStoreApi()
  /** The direction of the layout in which the user moved. In the other, that view would show nothing. */
  const movedIn = useRef<boolean>()
  const camera = useMemo(() => {
    if (!layout || !room) return undefined
    const hold = () => {
      movedIn.current = layout.across
    }
    const steer = (move: Promise<boolean>) => {
      hold()
      void move
    }
    const look = (point: Point, zoom: number) => {
      // React Flow takes new props only after a frame, in which it would draw every node that the leap brings into sight.
      if (detailAt(zoom, layout).level === 'map') {
        optionsStore.getState().setEdges([])
        optionsStore.getState().setNodes([])
      }
      steer(flow.setViewport(viewAround(layout, point, zoom, room)))
    }
    const approach = (point: Point) => look(point, Math.max(flow.getZoom(), READABLE_ZOOM))
    const whole = fittingZoom(layout, room)
    return {
      opening: openingView(layout, focus, room),
      minZoom: Math.min(whole, READABLE_ZOOM / 2),
      hold,
      approach,
      /** Brings a task into sight, at the present zoom. */
      reveal: (taskId: string) => look(centreOf(layout, taskId), flow.getZoom()),
      /** Brings a task into sight, near enough to read. */
      visit: (taskId: string) => approach(centreOf(layout, taskId)),
      showAll: () => look(centreOf(layout), whole),
      zoomIn: () => steer(flow.zoomIn()),
      zoomOut: () => steer(flow.zoomOut()),
    }
  }, [flow, optionsStore, layout, room, focus])
  useEffect(() => {
    if (!camera || movedIn.current === layout?.across) return
    movedIn.current = undefined
    void flow.setViewport(camera.opening)
  }, [camera, flow, layout])
  return camera
}
