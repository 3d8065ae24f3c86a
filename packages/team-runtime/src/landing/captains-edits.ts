import type { Change, Checkouts } from '@agent-team/git-checkouts'
import type { Team } from '@agent-team/team-kernel'
import {
  CAPTAIN,
  type CaptainsEdits,
  isIsolated,
  landedTasks,
  lastAttempt,
  refusal,
  union,
} from '@agent-team/team-kernel/internal'
import { some } from '../words/quote.ts'
import { goneTasks } from './gone.ts'
import { Edits, except } from './line-edits.ts'
import { type FileParts, pathsIn, replay, requireCheckouts, type TeamLink } from './parts.ts'
import { uncommittedTakenOut } from './taken-out.ts'
import type { Seen, Writes } from './writes.ts'

const LISTED_FILES = 200

/** The captain's tools between two of its requests. */
interface Run extends Seen {
  head: string
  /** All that the tools can change, where that is known. */
  files: string[] | undefined
}

/** Where its task began, if it holds one. */
const baseOf = ({ captain }: Team) => captain.checkout?.inPlace?.base

/** What has landed or been undone from one state of the team to another. */
function writesBetween(before: Team, after: Team): Change[] {
  const written = (team: Team, other: Team) =>
    landedTasks(team)
      .filter((task) => lastAttempt(task)?.member !== CAPTAIN || team === before)
      .flatMap(({ id, landed }) => (other.tasks.find((task) => task.id === id)?.landed ? [] : (landed ?? [])))
  return [...written(before, after).map(({ from, to }) => ({ from: to, to: from })), ...written(after, before)]
}

/** The record without what has since been put back. */
async function stillStanding(edits: Edits, record: CaptainsEdits | undefined, now: string): Promise<CaptainsEdits> {
  const standing: CaptainsEdits = { edited: [], takenOut: [] }
  for (const [was, files] of Map.groupBy(record?.edited ?? [], (file) => file.was)) {
    const differing = new Set(await pathsIn(edits.checkouts, { from: was, to: now }))
    standing.edited.push(...files.filter(({ path }) => differing.has(path)))
  }
  for (const taken of record?.takenOut ?? []) {
    const files = await uncommittedTakenOut(edits, { from: taken.from, to: now }, taken.head, taken.files)
    if (files.length > 0) standing.takenOut.push({ ...taken, files })
  }
  return standing
}

/** Writes what the captain took out back into the user's files. Where later edits are in the way, it goes beside the file. */
export async function putBack(checkouts: Checkouts, { captainsEdits }: Team): Promise<void> {
  const takenOut = captainsEdits?.takenOut ?? []
  const now = await checkouts.snapshot(union(...takenOut.map(({ files }) => files)))
  const copies = (paths: string[]) => paths.map((path) => ({ path }))
  let tree = now
  for (const { from, to, files } of takenOut.toReversed()) {
    const back = { from: to, to: await checkouts.copy(to, from, copies(files)) }
    const { snapshot, conflicts } = await checkouts.merge(tree, back)
    const beside = conflicts.map((path) => ({ path, as: `${path}.before-captain-${from.slice(0, 7)}` }))
    tree = await checkouts.copy(await checkouts.copy(snapshot, tree, copies(conflicts)), from, beside)
  }
  const { blocked } =
    tree === now ? { blocked: [] } : await checkouts.write(crypto.randomUUID(), { from: now, to: tree })
  if (blocked.length > 0) throw refusal({ code: 'not_put_back', files: some(blocked, 20) })
}

/** Keeps on record what the captain's tools do to the user's files that no task answers for. */
export class CaptainsEditLog {
  readonly #parts: FileParts
  readonly #link: TeamLink
  readonly #writes: Writes
  #queue: Promise<unknown> = Promise.resolve()
  #run: Run | undefined

  constructor(parts: FileParts, link: TeamLink, writes: Writes) {
    this.#parts = parts
    this.#link = link
    this.#writes = writes
  }

  get isWatching(): boolean {
    return this.#run !== undefined
  }

  /** `files` are all that the tool can change. Never rejects. */
  async beforeTool(files?: string[]): Promise<void> {
    if (files?.length !== 0) await this.#inOrder(() => this.#begin(files)).catch(() => {})
  }

  /** Never rejects. A run that cannot be read stays open, to be read with the next. */
  async afterTools(): Promise<void> {
    if (this.#run) await this.#inOrder(() => this.#end()).catch(() => {})
  }

  /** Drops from the record what the user has put back. */
  async refresh(): Promise<void> {
    await this.#inOrder(async () => {
      if (!this.#link.read().captainsEdits) return
      const { tree, team } = await this.#writes.settled()
      await this.#record(await stillStanding(this.#edits(), team.captainsEdits, tree), tree)
    })
  }

  async putBack(): Promise<void> {
    await this.#inOrder(async () => {
      await this.#end()
      await putBack(requireCheckouts(this.#parts), (await this.#writes.settled()).team)
      const { tree, team } = await this.#writes.settled()
      const record = { edited: team.captainsEdits?.edited ?? [], takenOut: [] }
      await this.#record(await stillStanding(this.#edits(), record, tree), tree)
    })
  }

  #inOrder(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work)
    this.#queue = done.catch(() => {})
    return done
  }

  #edits(): Edits {
    return new Edits(requireCheckouts(this.#parts))
  }

  async #begin(files: string[] | undefined): Promise<void> {
    const team = this.#link.read()
    if (!isIsolated(team)) return
    if (this.#run && baseOf(this.#run.team) !== baseOf(team)) await this.#end()
    // What it edits by name for a task is that task's change.
    if (files && baseOf(team) !== undefined && !this.#run) return
    if (this.#run) this.#run.files = this.#run.files && files && union(this.#run.files, files)
    else {
      const [seen, head] = await Promise.all([this.#writes.settled(), requireCheckouts(this.#parts).head()])
      this.#run = { ...seen, head, files }
    }
  }

  async #end(): Promise<void> {
    const run = this.#run
    if (!run) return
    const checkouts = requireCheckouts(this.#parts)
    const { tree: to, team } = await this.#writes.settled()
    const { snapshot: from } = await replay(checkouts, run.tree, writesBetween(run.team, team))
    const paths = (await pathsIn(checkouts, { from, to })).filter((path) => run.files?.includes(path) ?? true)
    if (paths.length > 0) await this.#record(await this.#withChange(team, run, { from, to }, paths), to)
    this.#run = undefined
  }

  /** For each file, a tree that has all that others have written in it, and as little as can be of the captain's own. */
  async #beforeCaptain(team: Team, run: Run, { from }: Change, paths: string[]): Promise<Map<string, string>> {
    const checkouts = requireCheckouts(this.#parts)
    const inPlace = (baseOf(team) === baseOf(run.team) ? team : run.team).captain.checkout?.inPlace
    const atTask = inPlace && (await replay(checkouts, inPlace.base, inPlace.since))
    const trees = new Map(paths.map((path) => [path, atTask?.conflicts.length === 0 ? atTask.snapshot : from]))
    const again = inPlace ? [] : (team.captainsEdits?.edited.filter(({ path }) => trees.has(path)) ?? [])
    for (const [left, files] of Map.groupBy(again, ({ to }) => to)) {
      const byOthers = new Set(await pathsIn(checkouts, { from: left, to: from }))
      for (const file of files) if (!byOthers.has(file.path)) trees.set(file.path, file.from)
    }
    return trees
  }

  async #withChange(team: Team, run: Run, change: Change, paths: string[]): Promise<CaptainsEdits> {
    const [edits, { to }] = [this.#edits(), change]
    const { edited, takenOut } = await stillStanding(edits, team.captainsEdits, to)
    const before = await this.#beforeCaptain(team, run, change, paths)
    const fromOf = (path: string) => before.get(path) ?? change.from
    // What the captain itself wrote a while ago is its own to remove.
    const files: string[] = []
    for (const [from, group] of Map.groupBy(await uncommittedTakenOut(edits, change, run.head, paths), fromOf))
      files.push(...(await uncommittedTakenOut(edits, { from, to }, run.head, group)))
    if (files.length > 0) takenOut.push({ ...change, head: run.head, files })
    if (baseOf(run.team) !== undefined) return { edited, takenOut }

    const known = team.captainsEdits?.edited.map(({ path }) => path) ?? []
    const all = [...edited, ...except(paths, known).map((path) => ({ ...change, path, was: change.from }))]
    const latest = all.map((file) => (before.has(file.path) ? { ...file, from: fromOf(file.path), to } : file))
    return { edited: latest.slice(0, LISTED_FILES), takenOut }
  }

  async #record(edits: CaptainsEdits, tree: string): Promise<void> {
    const gone = await goneTasks(requireCheckouts(this.#parts), { ...this.#link.read(), captainsEdits: edits }, tree)
    await this.#link.send({ type: 'captain_edited', edits, gone })
  }
}
