import { type Layout, NODE, type Point } from './layout.ts'

/** The size of text on screen, with a little to spare for rounding. */
const TEXT_PX = 12.1
const LINE_HEIGHT = 1.2
/** The width on screen of one character of an id, of the status icon, and of a short name. */
const ROOM = { character: 7.6, icon: 15, owner: 30 }
/** Text is sized in steps, so that not every frame of a pinch lays it out again. */
const STEP = 1.04
const MARGIN = 12
/** A window of more bare ids than this is slow to draw, and says less than the map. */
const MOST_IDS = 300

/** At this zoom a title has three lines. */
export const READABLE_ZOOM = 0.66
/** A graph that fits with two lines for each title opens whole. */
const WHOLE_ZOOM = 0.5

/** Each level shows less of a task than the one before. On the `map` there are only shapes. */
type Level = 'title' | 'icon' | 'id' | 'map'

/** What fits in a node at this zoom, with its text at full size on screen. `font` and `padding` are before zooming. */
export function detailAt(
  zoom: number,
  { idLength, places }: Layout,
): { level: Level; font: number; padding: number; lines: number } {
  const scale = Math.min(1, STEP ** Math.floor(Math.log(zoom) / Math.log(STEP)))
  const font = Math.max(13, TEXT_PX / scale)
  const padding = Math.max(8, 3 / scale)
  const lines = Math.max(0, Math.floor((NODE.height - 2 * padding) / (font * LINE_HEIGHT)) - 1)
  const spare = NODE.width * scale - idLength * ROOM.character - 3
  const at = (level: Level) => ({ level, font, padding, lines })
  if (spare >= ROOM.icon) return at(lines > 0 && spare >= ROOM.icon + ROOM.owner ? 'title' : 'icon')
  return at(spare >= 0 && NODE.height >= font * LINE_HEIGHT && places.size <= MOST_IDS ? 'id' : 'map')
}

export interface Room {
  width: number
  height: number
}

export const fittingZoom = ({ bounds }: Layout, { width, height }: Room): number =>
  Math.max(0.001, Math.min(1, (width - 2 * MARGIN) / bounds.width, (height - 2 * MARGIN) / bounds.height))

export function centreOf({ places, bounds }: Layout, taskId = ''): Point {
  const { x, y } = places.get(taskId) ?? bounds
  return { x: x + NODE.width / 2, y: y + NODE.height / 2 }
}

/** Centred along a side that fits. Along one that does not, the part around `focus`, with no room left empty. */
export function viewAround({ bounds }: Layout, focus: Point, zoom: number, room: Room) {
  const offset = (axis: keyof Point, side: keyof Room) => {
    const length = room[side] - 2 * MARGIN
    const slack = length - bounds[side] * zoom
    const centred = length / 2 - (focus[axis] - bounds[axis]) * zoom
    return MARGIN + (slack >= 0 ? slack / 2 : Math.max(slack, Math.min(0, centred))) - bounds[axis] * zoom
  }
  return { x: offset('x', 'width'), y: offset('y', 'height'), zoom }
}

export function openingView(layout: Layout, focus: string | undefined, room: Room) {
  const whole = fittingZoom(layout, room)
  return viewAround(layout, centreOf(layout, focus), whole >= WHOLE_ZOOM ? whole : READABLE_ZOOM, room)
}
