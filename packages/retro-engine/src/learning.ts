import { isTeamError, type Task, type Team, type TeamStore } from '@agent-team/team-kernel'
import type { Failure } from '@agent-team/team-kernel/internal'
import { durationIn, type Forecast, forecastOf } from './calibration/forecast.ts'
import { Model } from './calibration/model.ts'
import { type Calibration, calibrationOf, planningHintOf } from './calibration/summary.ts'
import { trialsOf } from './commands.ts'
import { Document } from './document.ts'
import { DEFAULT_ESTIMATES, type Estimates } from './estimates.ts'
import { HISTORY_FILE, type History, historySchema, NO_HISTORY, record, samplesOf, showingsOf } from './history.ts'
import { type Advice, offered, PIN_TOKENS, pack, pinnedIn, pinsFit } from './library/advice.ts'
import { byFailure, byTopic } from './library/catalog.ts'
import type { Curation } from './library/curation.ts'
import { LibraryEdit } from './library/edit.ts'
import { contentOf, type Entry, LIBRARY_FILE, type Library, librarySchema } from './library/file.ts'
import { failedRuns, lessonsOf, type Verdict } from './library/lessons.ts'
import { nearestTo } from './library/nearest.ts'
import {
  byStanding,
  type PageQuery,
  type Practice,
  type PracticeQuery,
  practiceOf,
  search,
} from './library/practice.ts'
import { aboutFiles, fitting } from './library/recall.ts'
import { remediesIn } from './library/remedies.ts'
import { withRetiredNotes } from './library/retired.ts'
import { roleOf } from './roles.ts'
import { MARK, redact } from './secrets.ts'

export interface LearningOptions {
  estimates?: Estimates
  now?: () => number
}

export interface Facts {
  /** The commands that last worked, unless they have failed since. */
  check?: string
  setup?: string
  pinned: Advice[]
}

/** Archived teams held in memory at once while catching up. */
const BATCH = 20

/**
 * What the teams of one workspace have learned. While one of its two files cannot be read, that file is left alone:
 * what changes or lists it throws, and what only advises goes on without it.
 */
export class Learning {
  readonly #store: TeamStore
  readonly #estimates: Estimates
  readonly #now: () => number
  readonly #library: Document<Library>
  readonly #history: Document<History>
  /** Tasks are frozen and shared between a team's revisions, so one that is here for its team has nothing new. */
  readonly #learned = new WeakMap<Task, string>()
  readonly #sorted = new WeakMap<Library, Entry[]>()
  readonly #models = new WeakMap<History, Model>()
  readonly #forecasts = new WeakMap<Team, { model: Model; key: string; forecast: Forecast | undefined }>()
  #queue: Promise<unknown> = Promise.resolve()
  #seen: { library?: Library; history?: History; version: number } = { version: 0 }

  constructor(store: TeamStore, { estimates = DEFAULT_ESTIMATES, now = Date.now }: LearningOptions = {}) {
    this.#store = store
    this.#estimates = estimates
    this.#now = now
    this.#library = new Document(store, LIBRARY_FILE, librarySchema)
    this.#history = new Document(store, HISTORY_FILE, historySchema)
  }

  /** Changes when the library or the history does, whoever changed it. */
  get version(): number {
    const [library, history] = [this.#library.readOr(undefined), this.#history.readOr(undefined)]
    if (library !== this.#seen.library || history !== this.#seen.history) {
      this.#seen = { library, history, version: this.#seen.version + 1 }
    }
    return this.#seen.version
  }

  /** What is wrong with the files, one sentence each, for whoever can repair them. */
  problems(): string[] {
    const [library, history] = [this.#library.tryRead(), this.#history.tryRead()]
    return [
      ...(isTeamError(library) ? [library.message] : library.unreadable.map(({ problem }) => problem)),
      ...(pinsFit(this.#entries(), this.#now())
        ? []
        : [`${LIBRARY_FILE}: the pins exceed ${PIN_TOKENS} tokens, so briefs lack some; unpin or shorten one.`]),
      ...(isTeamError(history) ? [history.message] : []),
    ]
  }

  /** Takes in a team's notes, verdicts and times. Safe to repeat, also from another process. */
  learn(team: Team): Promise<void> {
    return this.#enqueue([team])
  }

  /** Does now, in stages, what the first brief would otherwise wait for. */
  async readAhead(): Promise<void> {
    const entries = this.#entries()
    for (const stage of entries.length > 0
      ? [() => byTopic(entries), () => byFailure(entries), () => redact('-')]
      : []) {
      await new Promise((resolve) => setTimeout(resolve))
      await stage()
    }
  }

  /** Catches up on live teams and on archived ones not learned from yet. One that cannot be read waits for next time. */
  async backfill(): Promise<void> {
    const closed = new Set(this.#history.read().archived)
    const ids = [...this.#store.listArchived().toReversed(), ...this.#store.list()].filter((id) => !closed.has(id))
    const faults: unknown[] = []
    for (let start = 0; start < ids.length; start += BATCH) {
      // A batch with nothing new waits for no disk, and many of those in a row would hold the host up.
      if (start > 0) await new Promise((resolve) => setTimeout(resolve))
      const teams = ids.slice(start, start + BATCH).flatMap((id) => this.#readable(id))
      await this.#enqueue(teams).catch((error: unknown) => faults.push(error))
    }
    if (faults.length) throw faults[0]
  }

  /** The few practices that bear on a task or on its last failed check; none when none fits. Pins are in `facts`. */
  recall(team: Team, task: Task, role = roleOf(team, task)): Advice[] {
    const entries = this.#entries()
    if (entries.length === 0) return []
    const failed = failedRuns({ attempts: task.attempts.slice(-2) }).at(-1)
    return this.#unpinned([
      ...(failed ? remediesIn(entries, failed).slice(0, 1) : []),
      ...fitting(entries, team, task, role),
    ])
  }

  /** The practice that has mended such a failure before, if there is one. */
  remedies(failure: Failure): Advice[] {
    return pack(offered(remediesIn(this.#entries(), failure), this.#now()), 1)
  }

  /** The practices about these files, by their paths in the workspace. */
  about(files: string[]): Advice[] {
    return this.#unpinned(aboutFiles(this.#entries(), files))
  }

  /** What holds for all work here. */
  facts(): Facts {
    // A command is of no use without its secret.
    const commands = (this.#history.readOr(NO_HISTORY).commands ?? []).filter(
      ({ works, command }) => works && !command.includes(MARK),
    )
    return {
      ...Object.fromEntries(commands.map(({ kind, command }) => [kind, command])),
      pinned: this.#pins(),
    }
  }

  /** The latest practices that came from these tasks and that nobody has judged, each with those nearest to it. */
  unjudged(teamId: string, taskIds: string[], limit: number): { practice: Practice; nearest: Practice[] }[] {
    const [entries, ids] = [this.#entries(), new Set(taskIds)]
    return entries
      .filter(
        ({ verdict, sources: [first] }) => verdict === 'pending' && first?.teamId === teamId && ids.has(first.taskId),
      )
      .slice(-limit)
      .map((entry) => ({
        practice: practiceOf(entry),
        nearest: nearestTo(entry, entries).map((near) => practiceOf(near)),
      }))
  }

  /** A captain's decisions, all or none. */
  async curate(curations: Curation[]): Promise<void> {
    const clean = await redact(curations)
    await this.#edit((edit) => {
      for (const curation of clean) edit.curate(curation)
    })
  }

  /** The user's own pin. */
  pin(practiceId: string, pinned = true): Promise<void> {
    return this.#edit((edit) => edit.pin(practiceId, pinned))
  }

  /** The library's file as it may be given to others. */
  shareable(): Promise<object> {
    const library = this.#library.read()
    return redact(contentOf(library, library.entries))
  }

  search(query: PracticeQuery = {}): Practice[] {
    return this.#present(search(this.#library.read().entries, query))
  }

  /** The whole library, confirmed ones first and retired ones last. */
  practices(): Practice[] {
    return this.page().practices
  }

  /** A stretch of `practices()`, and how many there are to page through. Only that stretch is put together. */
  page({ where = () => true, offset = 0, limit = Infinity }: PageQuery = {}): { practices: Practice[]; total: number } {
    const library = this.#library.read()
    const sorted = this.#sorted.get(library) ?? byStanding(library.entries)
    this.#sorted.set(library, sorted)
    const found = sorted.filter(({ id, practice: text, role }) => where({ id, text, role }))
    const start = Math.max(0, offset)
    return { practices: this.#present(found.slice(start, start + Math.max(0, limit))), total: found.length }
  }

  /** The team's tasks whose lesson has been retired, whoever did that. */
  retiredIn(team: Team): Task[] {
    return withRetiredNotes(team, this.#entries())
  }

  /** The practice that a task's latest lesson went into. */
  practiceFrom(teamId: string, taskId: string): Practice | undefined {
    const entry = this.#library
      .read()
      .entries.findLast(({ sources }) => sources.some((source) => source.teamId === teamId && source.taskId === taskId))
    return entry && this.#present([entry])[0]
  }

  /** Without a verdict, the practice is unjudged again. */
  judge(practiceId: string, verdict?: Verdict): Promise<void> {
    return this.#edit((edit) => edit.judge(practiceId, verdict))
  }

  calibration(): Calibration {
    return calibrationOf(this.#history.readOr(NO_HISTORY).samples)
  }

  /** One or two lines for a captain who is about to plan; nothing while there are too few samples. */
  planningHint(): string | undefined {
    return planningHintOf(this.#history.readOr(NO_HISTORY).samples)
  }

  /** The usual working time of each of a team's tasks: its estimate, corrected by the history. */
  duration(team: Team): (task: Task) => number {
    return durationIn(team, this.#model(), this.#estimates)
  }

  /** The same arguments and history give the same forecast. Nothing when no task is open, or before three have been completed in the workspace. */
  forecast(team: Team, now: number, maxConcurrent: number): Forecast | undefined {
    const model = this.#model()
    const key = `${now} ${maxConcurrent}`
    const last = this.#forecasts.get(team)
    if (last?.model === model && last.key === key) return last.forecast
    const forecast = forecastOf(team, { model, estimates: this.#estimates, now, maxConcurrent })
    this.#forecasts.set(team, { model, key, forecast })
    return forecast
  }

  #entries(): Entry[] {
    return this.#library.readOr(undefined)?.entries ?? []
  }

  #unpinned(entries: Entry[]): Advice[] {
    const carried = entries.some(({ pinned }) => pinned) ? this.#pins() : []
    return pack(offered(entries, this.#now()).filter(({ id }) => !carried.some((pin) => pin.id === id)))
  }

  #pins(): Advice[] {
    return pack(pinnedIn(this.#entries(), this.#now()), Infinity, PIN_TOKENS)
  }

  #model(): Model {
    const history = this.#history.readOr(NO_HISTORY)
    const model = this.#models.get(history) ?? new Model(history.samples)
    this.#models.set(history, model)
    return model
  }

  #present(entries: Entry[]): Practice[] {
    const showings = Map.groupBy(this.#history.readOr(NO_HISTORY).showings, ({ practiceId }) => practiceId)
    return entries.map((entry) => practiceOf(entry, showings.get(entry.id)))
  }

  #readable(teamId: string): Team[] {
    try {
      return [this.#store.read(teamId)]
    } catch (error) {
      if (isTeamError(error)) return []
      throw error
    }
  }

  #edit(change: (edit: LibraryEdit) => void): Promise<void> {
    return this.#library.update((library) => {
      const edit = new LibraryEdit(library, this.#now())
      change(edit)
      return edit.content()
    })
  }

  #enqueue(teams: Team[]): Promise<void> {
    const done = this.#queue.then(() => this.#absorb(teams))
    this.#queue = done.catch(() => {})
    return done
  }

  /** The library is written first: after a crash between the two writes, its lessons are only offered again. */
  async #absorb(teams: Team[]): Promise<void> {
    const history = this.#history.readOr(NO_HISTORY)
    const work = teams
      .filter((team) => !history.archived.includes(team.id))
      .map((team) => {
        const known = new Set(history.live.find(({ teamId }) => teamId === team.id)?.lessons)
        const tasks = team.tasks.filter((task) => this.#learned.get(task) !== team.id)
        const lessons = tasks.flatMap((task) => lessonsOf(team, task, known))
        return { team, tasks, lessons }
      })
    const lessons = await redact(work.flatMap(({ lessons }) => lessons))
    const trials = work.flatMap(({ team }) => trialsOf(team, history.commands ?? []))
    const tried = trials.filter(
      (each) => !history.commands?.some(({ kind, at }) => kind === each.kind && at === each.at),
    )
    const commands = await redact(tried)
    const faults: unknown[] = []
    if (lessons.length) {
      await this.#edit((edit) => {
        for (const lesson of lessons) edit.take(lesson)
      }).catch((error: unknown) => faults.push(error))
    }
    const news = {
      samples: work.flatMap(({ team, tasks }) => tasks.flatMap((task) => samplesOf(team, task, this.#estimates))),
      showings: work.flatMap(({ team, tasks }) => tasks.flatMap((task) => showingsOf(team, task))),
      commands,
      teams: (faults.length ? [] : work)
        .map(({ team, lessons }) => ({
          teamId: team.id,
          lessons: lessons.map(({ key }) => key),
          archived: team.phase === 'archived',
        }))
        .filter(({ lessons, archived }) => lessons.length || archived),
    }
    if (Object.values(news).some((list) => list.length)) await this.#history.update((stored) => record(stored, news))
    if (faults.length) throw faults[0]
    for (const { team, tasks } of work) for (const task of tasks) this.#learned.set(task, team.id)
  }
}
