import { isTeamError, type Task, type Team, type TeamStore } from '@agent-team/team-kernel'
import { durationIn, type Forecast, forecastOf } from './calibration/forecast.ts'
import { groupBy, Model } from './calibration/model.ts'
import { type Calibration, calibrationOf, planningHintOf } from './calibration/summary.ts'
import { Document } from './document.ts'
import { DEFAULT_ESTIMATES, type Estimates } from './estimates.ts'
import { HISTORY_FILE, type History, historySchema, NO_HISTORY, record, samplesOf, showingsOf } from './history.ts'
import { Catalog } from './library/catalog.ts'
import { Edition } from './library/edition.ts'
import { type Entry, LIBRARY_FILE, type Library, librarySchema } from './library/file.ts'
import { lessonsOf, type Verdict } from './library/lessons.ts'
import {
  byStanding,
  type PageQuery,
  type Practice,
  type PracticeQuery,
  practiceOf,
  search,
} from './library/practice.ts'
import { type Advice, recall } from './library/recall.ts'
import { withRetiredNotes } from './library/retired.ts'
import { roleOf } from './roles.ts'

export interface LearningOptions {
  estimates?: Estimates
  now?: () => number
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
  readonly #catalog = new Catalog()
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
      ...(isTeamError(history) ? [history.message] : []),
    ]
  }

  /** Takes in a team's notes, verdicts and times. Safe to repeat, also from another process. */
  learn(team: Team): Promise<void> {
    return this.#enqueue([team])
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

  /** The few practices that bear on a task, confirmed ones first; none when none fits. */
  recall(team: Team, task: Task, role = roleOf(team, task)): Advice[] {
    const library = this.#library.readOr(undefined)
    return library?.entries.length ? recall(this.#catalog.sync(library.entries), task, role, this.#now()) : []
  }

  search(query: PracticeQuery = {}): Practice[] {
    return this.#present(search(this.#library.read().entries, this.#catalog, query))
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
    return withRetiredNotes(team, this.#library.readOr(undefined)?.entries ?? [])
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
    return this.#edit((edition) => edition.judge(practiceId, verdict))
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

  /** The same arguments and history give the same forecast. Nothing when no task is open. */
  forecast(team: Team, now: number, maxConcurrent: number): Forecast | undefined {
    const model = this.#model()
    const key = `${now} ${maxConcurrent}`
    const last = this.#forecasts.get(team)
    if (last?.model === model && last.key === key) return last.forecast
    const forecast = forecastOf(team, { model, estimates: this.#estimates, now, maxConcurrent })
    this.#forecasts.set(team, { model, key, forecast })
    return forecast
  }

  #model(): Model {
    const history = this.#history.readOr(NO_HISTORY)
    const model = this.#models.get(history) ?? new Model(history.samples)
    this.#models.set(history, model)
    return model
  }

  #present(entries: Entry[]): Practice[] {
    const showings = groupBy(this.#history.readOr(NO_HISTORY).showings, ({ practiceId }) => practiceId)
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

  #edit(change: (edition: Edition) => void): Promise<void> {
    return this.#library.update((library) => {
      const edition = new Edition(library, this.#now())
      change(edition)
      return edition.content()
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
    const lessons = work.flatMap(({ lessons }) => lessons)
    const faults: unknown[] = []
    if (lessons.length) {
      await this.#edit((edition) => {
        for (const lesson of lessons) edition.take(lesson)
      }).catch((error: unknown) => faults.push(error))
    }
    const news = {
      samples: work.flatMap(({ team, tasks }) => tasks.flatMap((task) => samplesOf(team, task, this.#estimates))),
      showings: work.flatMap(({ team, tasks }) => tasks.flatMap((task) => showingsOf(team, task))),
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
