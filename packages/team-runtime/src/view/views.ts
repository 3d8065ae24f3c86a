import { findTask, type Team, TeamError } from '@agent-team/team-kernel'
import { everyoneIn, type Locale, landedTasks } from '@agent-team/team-kernel/internal'
import type { ModelInfo } from '../host.ts'
import { routeRefusal } from '../routing.ts'
import { Finder, type Found } from './finder.ts'
import { hasDeadRequests } from './permissions.ts'
import { practicesPage } from './practices.ts'
import { reportOf } from './report.ts'
import { presenceOf } from './seat-view.ts'
import type { ViewSource } from './source.ts'
import { taskDetail } from './task-detail.ts'
import { teamView } from './team-view.ts'
import type {
  DiffPage,
  DiffQuery,
  FilesQuery,
  FilesView,
  LineAuthor,
  LineQuery,
  MessagesView,
  PracticesQuery,
  PracticesView,
  StateAnswer,
  StateQuery,
  TaskDetail,
} from './types.ts'

const SHOWN_MESSAGES = 200

/** Everything that a page or a terminal is shown. It only reads, so it needs no host that can run anything. */
export class Views {
  readonly #source: ViewSource
  readonly #finder: Finder
  /** The library's version starts again with each process, so an older process's ETag must not match. */
  readonly #epoch = crypto.randomUUID().slice(0, 8)

  constructor(source: ViewSource) {
    this.#source = source
    this.#finder = new Finder(source)
  }

  /** Nothing if `etag` still holds, in which case no view is built. */
  state(query: StateQuery): StateAnswer
  state(query: StateQuery, etag: string | undefined): StateAnswer | undefined
  state(query: StateQuery, etag?: string): StateAnswer | undefined {
    const found = this.#finder.find(query)
    const current = this.#etagOf(found)
    if (current === etag) return undefined
    const viewOf = (team: Team) => ({
      ...teamView(this.#source, team, found.stranded?.includes(team.id)),
      ...(query.history && { tasks: [], criticalPath: [] }),
    })
    return { etag: current, state: { ...found, teams: found.teams.map(viewOf) } }
  }

  async task(teamId: string, taskId: string): Promise<TaskDetail> {
    const team = this.#source.changes.read(teamId)
    const task = findTask(team, taskId)
    if (!task) throw new TeamError('not_found', `The team has no task ${JSON.stringify(taskId)}.`)
    return taskDetail(this.#source, team, task)
  }

  changedFiles(teamId: string, query?: FilesQuery): Promise<FilesView> {
    return this.#source.changes.files(teamId, query)
  }

  fileDiff(teamId: string, query: DiffQuery): Promise<DiffPage> {
    return this.#source.changes.lines(teamId, query)
  }

  lineAuthor(teamId: string, query: LineQuery): Promise<LineAuthor> {
    return this.#source.changes.author(teamId, query)
  }

  async messages(teamId: string): Promise<MessagesView> {
    const { store } = this.#source
    const boxes = everyoneIn(store.read(teamId))
      .filter(({ seat }) => seat.mail.stored > 0)
      .map(async ({ key, seat: { mail } }) => {
        const { messages, damaged } = await store.readMail(
          teamId,
          key,
          Math.max(0, mail.stored - SHOWN_MESSAGES),
          mail.stored,
        )
        // A forwarded message is shown once, where it was sent.
        const written = messages.filter(({ forwards }) => !forwards)
        const views = written.map(({ id, from, to, content, ts, seq }) => ({
          id,
          from,
          to,
          content,
          at: ts,
          read: seq <= mail.read,
        }))
        return { views, damaged: damaged.length, stored: mail.stored - (messages.length - written.length) }
      })
    const read = await Promise.all(boxes)
    const sum = (count: 'damaged' | 'stored') => read.reduce((total, box) => total + box[count], 0)
    const messages = read
      .flatMap(({ views }) => views)
      .sort((a, b) => a.at - b.at)
      .slice(-SHOWN_MESSAGES)
    return { messages, earlier: sum('stored') - sum('damaged') - messages.length, damaged: sum('damaged') }
  }

  practices(query: PracticesQuery = {}): PracticesView {
    return practicesPage(this.#source, query)
  }

  /** The models that the user has granted, each with the efforts up to its ceiling. */
  async models(): Promise<ModelInfo[]> {
    const offered = (await this.#source.host.models?.()) ?? []
    const { modelCapabilities } = this.#source.settings()
    return offered.flatMap((info) => {
      const allows = (reasoningEffort?: string) =>
        !routeRefusal({ provider: info.provider, model: info.model, reasoningEffort }, offered, modelCapabilities)
      const efforts = info.efforts.filter(({ id }) => allows(id))
      if (info.efforts.length > 0 ? efforts.length === 0 : !allows()) return []
      return [{ ...info, efforts, defaultEffort: efforts.find(({ id }) => id === info.defaultEffort)?.id }]
    })
  }

  /** Markdown, of a team in any phase. */
  async report(teamId: string, locale: Locale): Promise<string> {
    return reportOf(this.#source, this.#source.changes.read(teamId), locale)
  }

  /** Names all that a view is made of, without making one. */
  #etagOf({ teams, unreadable, total, stranded = [], leaderless, hasHistory }: Found): string {
    const source = this.#source
    const stamps = teams.flatMap((team) => [
      team.id,
      team.revision,
      hasDeadRequests(source, team),
      // An undo gives an archived team no new revision.
      team.phase === 'archived' ? landedTasks(team).length : '',
      ...everyoneIn(team).flatMap((seated) => {
        const { doing, route } = presenceOf(source, team, seated)
        // A member's route is in the team's file, and so covered by its revision.
        return Object.values({ ...doing, ...(!seated.member && route) })
      }),
    ])
    const learned = teams.length > 0 ? source.learning.version : 0
    const parts = [
      this.#epoch,
      learned,
      total ?? hasHistory,
      ...stamps,
      ...stranded,
      leaderless,
      ...unreadable.flatMap(({ teamId, code }) => [teamId, code]),
    ]
    return `"${encodeURIComponent(parts.join('~').toWellFormed())}"`
  }
}
