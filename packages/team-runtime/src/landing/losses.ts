import type { Capture, Change, Checkouts } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { inScope, landedTasks, union, type Work } from '@agent-team/team-kernel/internal'
import { workOn } from '../words/results.ts'
import { Owners } from './authors.ts'
import { type Edits, except, only } from './line-edits.ts'
import { mentions } from './mentions.ts'
import { type Overwritten, overwrittenIn } from './overwritten.ts'
import { pathsIn } from './parts.ts'
import { spareCopies } from './spare-copies.ts'

export interface Handed {
  checkouts: Checkouts
  team: Team
  /** The workspace's other teams, whose work may be as uncommitted as the user's. */
  earlierTeams: () => Team[]
  task: Task
  capture: Capture
  /** Files and folders that the member says it means to discard. */
  discard: string[]
  /** The member's checkout. */
  directory: string
}

const deletedBy = ({ files }: Capture) => files.filter(({ status }) => status === 'deleted').map(({ path }) => path)

const plain = (entry: string) => entry.replace(/^\.\/|\/+$/g, '')

/** Whether the member has said that it means to discard what the file held. */
export const isMeant = (path: string, { discard, directory }: Handed): boolean =>
  discard.some((entry) => `${path}/`.startsWith(`${plain(entry.replace(`${directory}/`, ''))}/`))

/** The files of which a change would throw away uncommitted work. */
export interface Losses {
  /** The member may say that it means to. */
  unmeant: string[]
  /** The user's, and outside what the task is about, so that the member's word is not enough. */
  forbidden: string[]
  /** What would become of the lines in both kinds. */
  files: Overwritten[]
  /** The user's, and discarded on purpose. */
  discarded: string[]
  /** Other tasks', and discarded on purpose. */
  erased: NonNullable<Work['erased']>
}

export async function lossesIn(handed: Handed, edits: Edits): Promise<Losses> {
  const { team, task, capture } = handed
  const owners = new Owners(edits, [team], capture.head)
  const files = await overwrittenIn({ ...handed, edits, owners })
  const pathsWith = (has: (file: Overwritten) => unknown) => files.filter(has).map(({ path }) => path)
  const withLines = pathsWith(({ lost, back }) => lost.length + back.length > 0)
  const unread = pathsWith((file) => file.unread)
  const all = capture.discarded ?? []
  const thrown = capture.rewound
    ? all
    : except(
        all,
        pathsWith((file) => file.moved),
      )
  const users: string[] = []
  for (const path of thrown)
    if (withLines.includes(path) || (await owners.isEdited(path, (await edits.fateOf(capture, path))?.before)))
      users.push(path)
  const { wiped, landed } = await tasksWorkIn(handed, thrown)

  const writes = task.writes ?? []
  const text = [task.subject, task.description, task.acceptance].join('\n')
  // A mention may be a "do not touch", so it only lets the member say that it means to.
  const forbidden = users.filter((path) => !inScope(path, writes) && !mentions(text, path))
  // It may have been declared for an edit. So nobody is asked only if a copy of the user's version can be kept.
  const declared = capture.rewound ? [] : except(writes.map(plain), capture.included)
  const rewritten = except(withLines, only(deletedBy(capture), all))
  const doubtful = union(except(union(capture.rewound ? all : users, wiped, unread), declared), rewritten)

  const earlier = task.attempts
    .filter(({ outcome }) => outcome === 'returned' || outcome === 'rejected')
    .flatMap(({ work }) => work ?? [])
  const discardedBefore = earlier.flatMap(({ discarded = [] }) => discarded)
  const erasedBefore = earlier.flatMap(({ erased = [] }) => erased).filter(({ path }) => all.includes(path))
  const meantBefore = [...discardedBefore, ...erasedBefore.map(({ path }) => path)]
  const meant = (path: string) => isMeant(path, handed) || meantBefore.includes(path)
  const unmeant = except(doubtful, forbidden).filter((path) => !meant(path))
  // The lines of an ignored file may be secrets.
  const shown = new Set(except([...unmeant, ...forbidden], capture.included))
  return {
    unmeant,
    forbidden,
    files: files.filter(({ path }) => shown.has(path)),
    discarded: except(union(users, unread, withLines), [...unmeant, ...forbidden]),
    erased: [...landed.filter(({ path }) => meant(path)), ...erasedBefore],
  }
}

/** The tree after a task's landing, with the user's version beside each file in which it discards their work. */
export async function keepingDiscarded(checkouts: Checkouts, task: Task, { from, to }: Change): Promise<string> {
  const work = workOn(task)
  // Git would not ignore the copy of a file that it ignores, and that may hold secrets.
  const paths = except(work?.discarded ?? [], work?.included ?? [])
  if (!work || paths.length === 0) return to
  const renamed = new Map((await checkouts.compare({ from: work.from, to: from })).map((f) => [f.renamedFrom, f.path]))
  const current = paths.map((path) => renamed.get(path) ?? path)
  return checkouts.copy(to, from, spareCopies(current, task.id, from))
}

/** What each task has landed in `paths`, and those of them with which all that a task did would go. */
async function tasksWorkIn({ checkouts, team, capture }: Handed, paths: string[]) {
  const [thrown, deleted] = [new Set(paths), deletedBy(capture)]
  const wiped: string[][] = []
  const landed: Losses['erased'] = []
  for (const task of paths.length > 0 ? landedTasks(team) : []) {
    const { files = [], fileCount = 0 } = workOn(task) ?? {}
    const all =
      task.landed && files.length < fileCount ? await pathsIn(checkouts, task.landed) : files.map(({ path }) => path)
    const own = all.filter((path) => thrown.has(path))
    for (const path of own) landed.push({ taskId: task.id, path })
    // To delete one file is an everyday edit, even if that was all of a task.
    if (own.length === all.length && !(own.length === 1 && deleted.includes(own[0] ?? ''))) wiped.push(own)
  }
  return { wiped: wiped.flat(), landed }
}
