import type { Stretch, TaskView } from '@agent-team/team-runtime/view'

interface Piece {
  key: string
  task: TaskView
  stretch: Stretch
}

/** One stretch, or a crowd of those that are too short to tell apart. Without `to` it lasts until now. */
export interface Run {
  pieces: [Piece, ...Piece[]]
  from: number
  to?: number
}

/** Each member's stretches, earliest first. */
export function lanesOf(tasks: TaskView[]): Map<string, Piece[]> {
  const lanes = new Map<string, Piece[]>()
  for (const task of tasks)
    for (const [index, stretch] of task.stretches.entries()) {
      const lane = lanes.get(stretch.member) ?? []
      lane.push({ key: `${task.id} ${index}`, task, stretch })
      lanes.set(stretch.member, lane)
    }
  for (const lane of lanes.values()) lane.sort((a, b) => a.stretch.from - b.stretch.from)
  return lanes
}

export const isBusy = (kind: Stretch['kind']) => kind === 'work' || kind === 'reviewing'

/** A lane with no more stretches than this shows each, however short. */
const FEW = 40
/** In a fuller lane, narrower stretches are joined, unless a gap that can be seen parts them. */
const LEAST_PX = 24
const GAP_PX = 6
const CROWD_PX = 72

/** Joins short neighbours, so that a lane has as many bars as it has room for. A failure is never hidden in a crowd. */
export function runsOf(pieces: Piece[], msPerPx: number): Run[] {
  const runs: Run[] = []
  let crowd: Run | undefined
  for (const piece of pieces) {
    const { from, to, failed } = piece.stretch
    if (pieces.length <= FEW || to === undefined || failed || to - from >= LEAST_PX * msPerPx) {
      runs.push({ pieces: [piece], from, to })
      crowd = undefined
    } else if (crowd?.to !== undefined && from - crowd.to < GAP_PX * msPerPx && to - crowd.from <= CROWD_PX * msPerPx) {
      crowd.pieces.push(piece)
      crowd.to = Math.max(crowd.to, to)
    } else {
      crowd = { pieces: [piece], from, to }
      runs.push(crowd)
    }
  }
  return runs
}

/** The runs between two times, and one more on each side for the arrow keys to step to. */
export function runsNear(runs: Run[], from: number, to: number): Run[] {
  const reaches = (run: Run | undefined) => !run || (run.to ?? Infinity) >= from
  const begun = (run: Run | undefined) => !run || run.from <= to
  return runs.filter((run, index) => (reaches(run) || reaches(runs[index + 1])) && begun(runs[index - 1]))
}

const TICK_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 43_200, 86_400]

/** The least round length of time that is no shorter than `ms`. */
export const roundStep = (ms: number): number =>
  1000 * (TICK_SECONDS.find((seconds) => seconds * 1000 >= ms) ?? Math.ceil(ms / 86_400_000) * 86_400)

/** The axis of a team at work grows in steps, for each step moves every bar. */
export function liveSpan(elapsed: number): number {
  const step = roundStep(elapsed / 20)
  return (Math.floor(Math.max(0, elapsed) / step) + 1) * step
}
