import type { Capture, Change } from '@agent-team/git-checkouts'
import type { Task, Team } from '@agent-team/team-kernel'
import { CAPTAIN, type Work } from '@agent-team/team-kernel/internal'
import { type FileParts, pathsIn, reachOfBoth, replay, requireCheckouts, type TeamLink } from './parts.ts'
import type { Seen, Writes } from './writes.ts'

export type SeatCapture = Capture & Pick<Work, 'mixed' | 'certain'>

/** What this process has seen of an attempt since it began. Without it, no change is certain to be the captain's. */
interface Watch {
  attemptId: string | undefined
  /** The files that its tools have named. */
  named: Set<string>
  /** The files that have changed while a tool ran that names none, such as a shell. */
  doubtful: Set<string>
}

/** The captain's tools from one rest to the next. */
interface Run {
  /** The user's tree at its start, which has the first `count` of the changes that others have made. */
  tree: string
  count: number
  /** All that the tools can change, where that is known. */
  files: string[] | undefined
}

const writesIn = ({ captain }: Team) => captain.checkout?.inPlace?.since ?? []

/** The captain works in the user's tree. This tells its changes there from the user's and from the team's writes. */
export class CaptainsTree {
  readonly #parts: FileParts
  readonly #link: TeamLink
  readonly #writes: Writes
  #following = Promise.resolve()
  #watch: Watch | undefined
  #run: Run | undefined

  constructor(parts: FileParts, link: TeamLink, writes: Writes) {
    this.#parts = parts
    this.#link = link
    this.#writes = writes
  }

  /** Its earlier attempts are in the user's files, and count as part of this one. */
  async prepare(task: Task | undefined, attemptId: string | undefined): Promise<void> {
    const { tree, team } = await this.#writes.settled()
    const earlier = task?.landed ? [{ from: task.landed.to, to: task.landed.from }] : []
    const { snapshot: base } = await replay(requireCheckouts(this.#parts), tree, earlier)
    const rest = this.#rests(team) ? tree : undefined
    this.#watch = { attemptId, named: new Set(), doubtful: new Set(await this.#paths({ from: base, to: tree })) }
    this.#run = rest ? undefined : { tree, count: 0, files: undefined }
    const inPlace = { base, writeCount: team.writeCount, rest }
    await this.#link.send({ type: 'prepared', seat: CAPTAIN, attemptId, inPlace })
  }

  /** `files` are all that the tool can change. Never rejects. */
  beforeTool(files?: string[]): Promise<void> {
    return this.#inOrder(async () => (files?.length === 0 ? undefined : this.#work(files)))
  }

  /** Its tool calls have ended, though what they started may go on. Never rejects. */
  afterTools(): Promise<void> {
    return this.#inOrder(async (team) => (this.#rests(team) ? this.#rest() : this.#work(undefined)))
  }

  async capture(): Promise<SeatCapture> {
    const seen = await this.#writes.settled()
    const { attemptId, inPlace } = seen.team.captain.checkout ?? {}
    const { base = seen.tree, since = [], rest } = inPlace ?? {}
    const to = rest?.tree ?? (await this.#afterRun(seen))
    const { snapshot: from, conflicts: mixed } = await replay(
      requireCheckouts(this.#parts),
      base,
      since.slice(0, rest?.count),
    )
    const files = await requireCheckouts(this.#parts).files({ from, to })
    const watch = this.#watch?.attemptId === attemptId ? this.#watch : undefined
    const certain = files.map(({ path }) => path).filter((path) => watch?.named.has(path) && !watch.doubtful.has(path))
    return { from, to, files, included: [], ignored: [], unresolved: [], mixed, certain }
  }

  #inOrder(follow: (team: Team) => Promise<void>): Promise<void> {
    const ifAtTask = async () => {
      const team = this.#link.read()
      if (team.captain.checkout?.inPlace) await follow(team)
    }
    // The driver sees to faults of the store.
    return (this.#following = this.#following.then(ifAtTask).catch(() => {}))
  }

  async #work(files: string[] | undefined): Promise<void> {
    const { inPlace, attemptId } = this.#link.read().captain.checkout ?? {}
    for (const path of files ?? []) this.#watch?.named.add(path)
    if (!inPlace?.rest) {
      if (this.#run) this.#run.files = reachOfBoth(this.#run.files, files)
      return
    }
    // In doubt a change is the captain's, and is checked and reviewed.
    const now = await this.#writes.settled().catch(() => undefined)
    const seen = now && { tree: now.tree, count: writesIn(now.team).length }
    // All that has changed during the rest is stored as one change.
    const { tree, count } = inPlace.rest
    this.#run = seen && { tree: seen.tree, count: seen.tree === tree ? seen.count : count + 1, files }
    await this.#link.send({ type: 'tools', seat: CAPTAIN, attemptId, resting: false, seen })
  }

  async #rest(): Promise<void> {
    const { inPlace, attemptId } = this.#link.read().captain.checkout ?? {}
    if (inPlace?.rest) return
    const now = await this.#writes.settled()
    const seen = { tree: await this.#afterRun(now), count: writesIn(now.team).length }
    await this.#link.send({ type: 'tools', seat: CAPTAIN, attemptId, resting: true, seen })
    this.#run = undefined
  }

  /** The tree without what the user has changed during the run, as far as that can be told. */
  async #afterRun({ tree, team }: Seen): Promise<string> {
    const run = this.#run
    if (!run) {
      this.#watch = undefined
      return tree
    }
    const { snapshot, conflicts } = await replay(
      requireCheckouts(this.#parts),
      run.tree,
      writesIn(team).slice(run.count),
    )
    const files = run.files?.map((path) => ({ path }))
    if (files && conflicts.length === 0) return requireCheckouts(this.#parts).copy(snapshot, tree, files)
    for (const path of await this.#paths({ from: snapshot, to: tree })) this.#watch?.doubtful.add(path)
    return tree
  }

  #rests({ captainSessionId }: Team): boolean {
    return this.#parts.hosts.main.toolsAtRest?.(captainSessionId) === true
  }

  #paths(change: Change): Promise<string[]> {
    return pathsIn(requireCheckouts(this.#parts), change)
  }
}
