import { setImmediate as nextTurn } from 'node:timers/promises'

const SLICE_MS = 5
let sliceStart: number | undefined

/** Lets the event loop run once long loops, all of them together, have held it for a few milliseconds. */
export function breathe(): Promise<void> | undefined {
  if (sliceStart === undefined) {
    sliceStart = performance.now()
    setImmediate(() => (sliceStart = undefined))
  }
  return performance.now() - sliceStart > SLICE_MS ? nextTurn() : undefined
}

/** A loop of any length that does not hold the event loop. */
export async function each<T>(items: Iterable<T>, work: (item: T) => void): Promise<void> {
  let count = 0
  for (const item of items) {
    work(item)
    if (++count % 64 === 0) await breathe()
  }
}

/** Like `Promise.all`, but nothing is still running when it rejects. */
export async function together<T extends unknown[] | []>(work: T): Promise<{ [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(work)
  return Promise.all(work)
}

/** Works on a few items at a time, and starts no more after a failure. */
export async function inParallel<T>(items: Iterable<T>, work: (item: T) => Promise<unknown>, width = 4): Promise<void> {
  const queue = [...items].reverse()
  async function lane(): Promise<void> {
    try {
      while (queue.length > 0) {
        await work(queue.pop() as T)
        await breathe()
      }
    } finally {
      queue.length = 0
    }
  }
  await together(Array.from({ length: width }, lane))
}
