import type { Change } from '@agent-team/git-checkouts'
import type { Team } from '@agent-team/team-kernel'
import {
  CAPTAIN,
  type CaptainsEdits,
  isGone,
  isIsolated,
  isOpen,
  landedTasks,
  lastAttempt,
} from '@agent-team/team-kernel/internal'
import type { Background } from '../loop/background.ts'
import { filesOf } from '../words/results.ts'
import { goneTasks } from './gone.ts'
import { Edits } from './line-edits.ts'
import {
  delay,
  type FileParts,
  isTooLate,
  pathsIn,
  reachOfBoth,
  replay,
  requireCheckouts,
  type TeamLink,
} from './parts.ts'
import { putBack } from './put-back.ts'
import { uncommittedTakenOut } from './taken-out.ts'
import type { Seen, Writes } from './writes.ts'

const LISTED_FILES = 200
/** Another process may hold the lock on the user's files for any time. The captain waits this long for the log. */
const PATIENCE_MS = 10_000

type Parts = FileParts & { background: Background }
type Edited = CaptainsEdits['edited']

/** The captain's tools between two of its requests. */
interface Run extends Seen {
  head: string
  /** The commit that the user is on at its end, if that is another. */
  newHead?: string
  /** All that the tools can change, where that is known. */
  files: string[] | undefined
}

/** Where the captain's task began, if it holds one. */
const baseOf = ({ captain }: Team) => captain.checkout?.inPlace?.base

/** What has landed or been undone from one state of the team to another. */
function writesBetween(before: Team, after: Team): Change[] {
  const written = (team: Team, other: Team) =>
    landedTasks(team)
      .filter((task) => lastAttempt(task)?.member !== CAPTAIN || team === before)
      .flatMap(({ id, landed }) => (other.tasks.find((task) => task.id === id)?.landed ? [] : (landed ?? [])))
  return [...written(before, after).map(({ from, to }) => ({ from: to, to: from })), ...written(after, before)]
}

/** The team had stopped before the user began this turn, so the captain is their ordinary coding agent. */
function isOffDuty({ captain: { turn }, phase, tasks }: Team): boolean {
  if (turn?.origin !== 'user') return false
  return (
    phase === 'paused' || (tasks.length > 0 && tasks.every((task) => !isOpen(task) && task.updatedAt <= turn.startedAt))
  )
}

/** Those that differ from what they were before the captain's edits and, if it has made or left a commit, from `head`. */
async function stillEdited(edits: Edits, edited: Edited, now: string, head?: string): Promise<Edited> {
  const paths = edited.map(({ path }) => path)
  const committed = head === undefined ? undefined : await edits.checkouts.committed(head, paths)
  const standing: Edited = []
  for (const [was, files] of Map.groupBy(edited, (file) => file.was)) {
    const changed = new Map<string, string | undefined>()
    for (const { path, renamedFrom, after } of await edits.files({ from: was, to: now }))
      changed.set(renamedFrom ?? path, undefined).set(path, after?.id)
    const isCommitted = (path: string) => committed && committed.get(path)?.id === changed.get(path)
    standing.push(...files.filter(({ path }) => changed.has(path) && !isCommitted(path)))
  }
  return standing
}

async function stillOut(edits: Edits, { captainsEdits }: Team, now: string): Promise<CaptainsEdits['takenOut']> {
  const standing = []
  for (const taken of captainsEdits?.takenOut ?? []) {
    const files = await uncommittedTakenOut(edits, { from: taken.from, to: now }, taken.head, taken.files)
    if (files.length > 0) standing.push({ ...taken, files })
  }
  return standing
}

/** Keeps on record what the captain's tools do to the user's files that no task answers for. */
export class CaptainsEditLog {
  readonly #parts: Parts
  readonly #link: TeamLink
  readonly #writes: Writes
  #queue: Promise<unknown> = Promise.resolve()
  #run: Run | undefined

  constructor(parts: Parts, link: TeamLink, writes: Writes) {
    this.#parts = parts
    this.#link = link
    this.#writes = writes
  }

  get isWatching(): boolean {
    return this.#run !== undefined
  }

  /** `files` are all that the tool can change. Never rejects. */
  async beforeTool(files?: string[]): Promise<void> {
    if (files?.length === 0 || (await this.#follow(() => this.#begin(files)))) return
    // A run that begins late may outlast the turn, and take in the user's edits.
    void this.#inOrder(async () => void (this.#run = undefined))
  }

  /** Never rejects. */
  async afterTools(): Promise<void> {
    if (this.#run) await this.#follow(() => this.#end())
  }

  /** Drops from the record what the user has put back. */
  refresh(): Promise<void> {
    return this.#inOrder(async () => {
      if (this.#link.read().captainsEdits) await this.#refresh(await this.#writes.settled())
    })
  }

  putBack(): Promise<void> {
    return this.#inOrder(async () => {
      await this.#end()
      await putBack(requireCheckouts(this.#parts), (await this.#writes.settled()).team)
      await this.#refresh(await this.#writes.settled(), { takenOut: [] })
    })
  }

  dismiss(): Promise<void> {
    return this.#inOrder(async () => {
      const gone = this.#link
        .read()
        .tasks.filter(isGone)
        .map(({ id }) => id)
      await this.#link.send({ type: 'captain_edited', edits: { edited: [], takenOut: [] }, gone, accepted: gone })
    })
  }

  /** Resolves to whether the work ended in time. */
  async #follow(work: () => Promise<void>): Promise<boolean> {
    const { clock, background } = this.#parts
    const done = new AbortController()
    void this.#inOrder(work)
      .catch((error: unknown) => isTooLate(error) || background.report(error))
      .finally(() => done.abort())
    await delay(clock, PATIENCE_MS, done.signal)
    return done.signal.aborted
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
    if (this.#run) this.#run.files = reachOfBoth(this.#run.files, files)
    else {
      const [seen, head] = await Promise.all([this.#writes.settled(), requireCheckouts(this.#parts).head()])
      this.#run = { ...seen, head, files }
    }
  }

  async #end(): Promise<void> {
    const run = this.#run
    // Also if it cannot be read, or what the user does next would count as the captain's.
    this.#run = undefined
    if (!run) return
    const checkouts = requireCheckouts(this.#parts)
    const seen = await this.#writes.settled()
    const { tree: to, team } = seen
    const { snapshot: from } = await replay(checkouts, run.tree, writesBetween(run.team, team))
    const paths = (await pathsIn(checkouts, { from, to })).filter((path) => run.files?.includes(path) ?? true)
    const head = await checkouts.head()
    const newHead = head === run.head ? undefined : head
    const record = team.captainsEdits
    if (paths.length > 0) await this.#add(team, { ...run, newHead }, { from, to }, paths)
    else if (record && (record.takenOut.length > 0 || newHead)) await this.#refresh(seen, { newHead })
  }

  /** For each file, the tree before the captain's latest run of edits to it. What it has added since is its own to remove. */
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

  async #add(team: Team, run: Run, change: Change, paths: string[]): Promise<void> {
    const [edits, { to }] = [this.#edits(), change]
    const before = await this.#beforeCaptain(team, run, change, paths)
    const fromOf = (path: string) => before.get(path) ?? change.from
    const files: string[] = []
    for (const [from, group] of Map.groupBy(await uncommittedTakenOut(edits, change, run.head, paths), fromOf))
      files.push(...(await uncommittedTakenOut(edits, { from, to }, run.head, group)))

    const known = team.captainsEdits?.edited ?? []
    const others = known.filter(({ path }) => !before.has(path))
    const was = new Map(known.map((file) => [file.path, file.was]))
    const touched = (baseOf(run.team) === undefined ? paths : paths.filter((path) => was.has(path))).map((path) => ({
      path,
      was: was.get(path) ?? change.from,
      from: fromOf(path),
      to,
    }))
    // Each of the others may cost a comparison, which is too much for every step.
    const kept = run.newHead ? await stillEdited(edits, others, to, run.newHead) : others
    const edited = [...kept, ...(await stillEdited(edits, touched, to, run.newHead))].slice(0, LISTED_FILES)

    const earlier = await stillOut(edits, team, to)
    const takenOut = files.length > 0 ? [...earlier, { ...change, head: run.head, files }] : earlier
    const gone = await this.#gone({ edited, takenOut }, to)
    const lost = team.tasks.filter((task) => gone.includes(task.id) && !isGone(task))
    // What the user asks for is no loss. Only a command can take the team's work out as a side effect.
    const isAsked =
      isOffDuty(run.team) && (run.files !== undefined || !lost.flatMap(filesOf).some((path) => files.includes(path)))
    const accepted = isAsked ? lost.map(({ id }) => id) : []
    await this.#link.send({
      type: 'captain_edited',
      edits: { edited, takenOut: isAsked ? earlier : takenOut },
      gone,
      accepted,
    })
  }

  async #refresh({ team, tree }: Seen, { takenOut, newHead }: { takenOut?: []; newHead?: string } = {}): Promise<void> {
    const edits = this.#edits()
    const record = {
      edited: await stillEdited(edits, team.captainsEdits?.edited ?? [], tree, newHead),
      takenOut: takenOut ?? (await stillOut(edits, team, tree)),
    }
    await this.#link.send({ type: 'captain_edited', edits: record, gone: await this.#gone(record, tree) })
  }

  #gone(captainsEdits: CaptainsEdits, tree: string): Promise<string[]> {
    return goneTasks(requireCheckouts(this.#parts), { ...this.#link.read(), captainsEdits }, tree)
  }
}
