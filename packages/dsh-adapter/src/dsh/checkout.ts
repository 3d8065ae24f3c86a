// A checkout as DSH meets it.
import { mkdirSync, rmdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { placeIn } from '@agent-team/team-runtime/node'

/**
 * Runs `work` with an empty folder in place of a directory that is gone. A finished team has no checkouts, and makes
 * one again at the step of a member that the user writes to. From 0.2.1 DSH fails such a turn before that step.
 */
export async function withStandIn<T>(directory: string, work: () => Promise<T>): Promise<T> {
  const outermost = mkdirSync(directory, { recursive: true, mode: 0o700 })
  try {
    return await work()
  } finally {
    try {
      for (let made = directory; outermost && placeIn(outermost, made) !== undefined; made = dirname(made))
        rmdirSync(made)
    } catch {
      // It has been put to use.
    }
  }
}
