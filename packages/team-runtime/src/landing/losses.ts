import type { Capture, Change, Checkouts } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { inScope, landedTasks, union, type Work } from '@agent-team/team-kernel/internal'
import { workOn } from '../words/results.ts'
import { type Dropped, overwrittenLines } from './dropped-lines.ts'
import { type Edits, except } from './line-edits.ts'
import { pathsIn } from './parts.ts'

export interface Handed {
  checkouts: Checkouts
  team: Team
  /** The workspace's other teams, whose work may be as uncommitted as the user's. */
  earlierTeams: () => Team[]
  task: Task
  capture: Capture
  /** Files and folders that the member says it means to discard. */
  discard: string[]
}

interface Landing extends Change {
  taskId: string
  paths: Set<string>
}

const plain = (entry: string) => entry.replace(/^\.\/|\/+$/g, '')

const isUnder = (path: string, entries: string[]) => entries.some((entry) => `${path}/`.startsWith(`${entry}/`))

/** Whether the member has said that it means to discard what the file held. */
export const isMeant = (path: string, { discard }: Handed): boolean => isUnder(path, discard.map(plain))

/** The files of which a change would throw away uncommitted work. */
export interface Losses {
  /** The member may say that it means to. */
  unmeant: string[]
  /** The user's, and outside what the task is about, so that the member's word is not enough. */
  forbidden: string[]
  /** What is missing from those of them that it keeps. */
  lines: Dropped[]
  /** The user's, and discarded on purpose. */
  discarded: string[]
  /** Other tasks', and discarded on purpose. */
  erased: NonNullable<Work['erased']>
}

export async function lossesIn(handed: Handed, edits: Edits): Promise<Losses> {
  const { task, capture } = handed
  const earlier = task.attempts
    .filter(({ outcome }) => outcome === 'returned' || outcome === 'rejected')
    .flatMap(({ work }) => work ?? [])
  const deletedBefore = earlier.flatMap(({ files }) =>
    files.filter(({ status }) => status === 'deleted').map(({ path }) => path),
  )
  const text = [task.subject, task.description, task.acceptance].join('\n')
  const writes = task.writes ?? []
  const declared = writes.map(plain)
  // A mention may be a "do not touch", so it only lets the member say that it means to.
  const named = text.split(/[.:]*(?:[\s`'",;()]+|$)/).map(plain)
  const all = capture.discarded ?? []
  const open = except(all, deletedBefore)
  // It may have been declared for an edit. So nobody is asked, but the user's version is kept.
  const isPlanned = (path: string) => !capture.rewound && declared.includes(path)
  const { users = [], wiped = [], landed = [] } = open.length > 0 ? await whoseWork(handed, open) : {}
  const forbidden = users.filter((path) => !isUnder(path, named) && !inScope(path, writes))
  const lines = await overwrittenLines(edits, handed.team, handed.earlierTeams, capture)
  const overwritten = lines.map(({ path }) => path)
  const unplanned = (capture.rewound ? open : union(users, wiped)).filter((path) => !isPlanned(path))
  const allowed = union(unplanned, overwritten)
  const meantBefore = earlier.flatMap(({ discarded = [] }) => discarded)
  const meant = (path: string) => isMeant(path, handed) || meantBefore.includes(path)
  return {
    unmeant: allowed.filter((path) => !forbidden.includes(path) && !meant(path)),
    forbidden,
    lines: lines.filter(({ path }) => !meant(path)),
    discarded: union(
      [...users, ...overwritten].filter(meant),
      users.filter(isPlanned),
      meantBefore.filter((path) => all.includes(path)),
    ),
    erased: [
      ...landed.filter(({ path }) => meant(path)),
      ...earlier.flatMap(({ erased = [] }) => erased).filter(({ path }) => all.includes(path)),
    ],
  }
}

/** The tree after a task's landing, with the user's version beside each file in which it discards their work. */
export async function keepingDiscarded(checkouts: Checkouts, task: Task, { from, to }: Change): Promise<string> {
  const { discarded = [], included = [] } = workOn(task) ?? {}
  // Git would not ignore the copy of a file that it ignores, and that may hold secrets.
  const copies = except(discarded, included).map((path) => ({
    path,
    as: `${path}.before-${task.id}-${from.slice(0, 7)}`,
  }))
  return copies.length > 0 ? checkouts.copy(to, from, copies) : to
}

/** Those of `paths` that hold the user's work, those with which all that a task did would go, and what each task has in them. */
async function whoseWork({ checkouts, team, capture }: Handed, paths: string[]) {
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
      taskId: task.id,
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
  const users: string[] = []
  for (const path of paths) if (!(await isTeamsOwn(path))) users.push(path)
  const landed = landings.flatMap((landing) =>
    paths.filter((path) => landing.paths.has(path)).map((path) => ({ taskId: landing.taskId, path })),
  )
  return { users, wiped: paths.filter((path) => wiped.has(path)), landed }
}
