import type { Capture, Change, Checkouts } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { landedTasks } from '@agent-team/team-kernel/internal'
import { workOn } from '../words/results.ts'
import { pathsIn } from './parts.ts'

export interface Handed {
  checkouts: Checkouts
  team: Team
  task: Task
  capture: Capture
  /** Files and folders that the member says it means to discard. */
  discard: string[]
}

interface Landing extends Change {
  paths: Set<string>
}

const plain = (entry: string) => entry.replace(/^\.\/|\/+$/g, '')

/** The files of which a change would throw away uncommitted work, for all that is known by accident. */
export async function lossesIn(handed: Handed): Promise<string[]> {
  const { task, capture, discard } = handed
  const meant = discard.map(plain)
  const deletedBefore = task.attempts
    .filter(({ outcome }) => outcome === 'returned' || outcome === 'rejected')
    .flatMap(({ work }) => work?.files.filter(({ status }) => status === 'deleted').map(({ path }) => path) ?? [])
  const open = (capture.discarded ?? []).filter(
    (path) => !deletedBefore.includes(path) && !meant.some((entry) => `${path}/`.startsWith(`${entry}/`)),
  )
  if (capture.rewound) return open
  const text = [task.subject, task.description, task.acceptance].join('\n')
  const named = new Set([...(task.writes ?? []), ...text.split(/[.:]*(?:[\s`'",;()]+|$)/)].map(plain))
  const unnamed = open.filter((path) => !named.has(path))
  return unnamed.length > 0 ? withoutTeamsOwn(handed, unnamed) : []
}

/** A task may take back what others of the team have made, short of all that one of them did. */
async function withoutTeamsOwn({ checkouts, team, capture }: Handed, paths: string[]): Promise<string[]> {
  const known = new Map<string, Set<string>>()
  async function between(from: string, to: string): Promise<Set<string>> {
    const found = known.get(`${from} ${to}`) ?? new Set(await pathsIn(checkouts, { from, to }))
    known.set(`${from} ${to}`, found)
    return found
  }
  const landings: Landing[] = []
  for (const task of landedTasks(team)) {
    const [{ from = '', to = '' } = {}, { files = [], fileCount = 0 } = {}] = [task.landed, workOn(task)]
    landings.push({
      from,
      to,
      paths: files.length < fileCount ? await between(from, to) : new Set(files.map(({ path }) => path)),
    })
  }
  /** From what the change leaves of the file to what it found there, only landings have changed it. */
  async function isTeamsOwn(path: string): Promise<boolean> {
    let tree = capture.to
    for (const { from, to } of landings.filter((landing) => landing.paths.has(path))) {
      if ((await between(tree, from)).has(path)) return false
      if (!(await between(to, capture.from)).has(path)) return true
      tree = to
    }
    return false
  }
  const discarded = new Set(capture.discarded)
  const deleted = new Set(capture.files.filter(({ status }) => status === 'deleted').map(({ path }) => path))
  const wiped = new Set(
    landings
      .map((landing) => [...landing.paths])
      // To delete one file is an everyday edit, even if that was all of a task.
      .filter((all) => all.every((path) => discarded.has(path)) && !(all.length === 1 && deleted.has(all[0] ?? '')))
      .flat(),
  )
  const lost: string[] = []
  for (const path of paths) if (wiped.has(path) || !(await isTeamsOwn(path))) lost.push(path)
  return lost
}
