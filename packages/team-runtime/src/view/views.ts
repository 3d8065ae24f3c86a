import { findTask, isTeamError, type Team, TeamError } from '@agent-team/team-kernel'
import { everyoneIn, type Locale, landedTasks } from '@agent-team/team-kernel/internal'
import type { ModelInfo } from '../host.ts'
import { routeRefusal } from '../routing.ts'
import { reportOf } from './report.ts'
import { presenceOf } from './seat-view.ts'
import type { ViewSource } from './source.ts'
import { practiceViews, taskDetail } from './task-detail.ts'
import { teamView } from './team-view.ts'
import type { MessagesView, PracticesView, StateAnswer, StateQuery, StateView, TaskDetail } from './types.ts'

const ARCHIVE_PAGE = { usual: 20, most: 50 }
/** An archive page ends once it holds this many tasks, so that reading it never stalls the host. */
const PAGE_TASKS = 400
const SHOWN_MESSAGES = 200

type Found = Omit<StateView, 'teams'> & { teams: Team[] }

const belongsTo = (team: Team, sessionId: string) =>
  team.captainSessionId === sessionId ||
  team.members.some(({ id, formerIds }) => id === sessionId || formerIds?.includes(sessionId))

/** Everything that a page or a terminal is shown. It only reads, so it needs no host that can run anything. */
export class Views {
  readonly #source: ViewSource
  /** The library's version starts again with each process, so an older process's ETag must not match. */
  readonly #epoch = crypto.randomUUID().slice(0, 8)

  constructor(source: ViewSource) {
    this.#source = source
  }

  /** Nothing if `etag` still holds, in which case no view is built. */
  state(query: StateQuery): StateAnswer
  state(query: StateQuery, etag: string | undefined): StateAnswer | undefined
  state(query: StateQuery, etag?: string): StateAnswer | undefined {
    const found = query.archived ? this.#archive(query) : this.#live(query)
    const current = this.#etagOf(found)
    if (current === etag) return undefined
    return { etag: current, state: { ...found, teams: found.teams.map((team) => teamView(this.#source, team)) } }
  }

  async task(teamId: string, taskId: string): Promise<TaskDetail> {
    const team = this.#source.changes.read(teamId)
    const task = findTask(team, taskId)
    if (!task) throw new TeamError('not_found', `The team has no task ${JSON.stringify(taskId)}.`)
    return taskDetail(this.#source, team, task)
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
        const views = messages.map(({ id, from, to, content, ts, seq }) => ({
          id,
          from,
          to,
          content,
          at: ts,
          read: seq <= mail.read,
        }))
        return { views, damaged: damaged.length, stored: mail.stored }
      })
    const read = await Promise.all(boxes)
    const sum = (count: 'damaged' | 'stored') => read.reduce((total, box) => total + box[count], 0)
    const messages = read
      .flatMap(({ views }) => views)
      .sort((a, b) => a.at - b.at)
      .slice(-SHOWN_MESSAGES)
    return { messages, earlier: sum('stored') - sum('damaged') - messages.length, damaged: sum('damaged') }
  }

  practices(): PracticesView {
    return { practices: practiceViews(this.#source) }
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

  #live({ sessionId, teamId }: StateQuery): Found {
    const found: Found = { teams: [], unreadable: [] }
    if (sessionId === undefined) {
      for (const id of teamId === undefined ? this.#source.store.list() : [teamId]) this.#add(found, id)
      return found
    }
    const id = teamId ?? this.#source.whoIs(sessionId)?.teamId
    if (id) this.#add(found, id)
    return { ...found, teams: found.teams.filter((team) => belongsTo(team, sessionId)) }
  }

  #archive({ offset = 0, limit = ARCHIVE_PAGE.usual }: StateQuery): Found {
    const ids = this.#source.store.listArchived()
    const found: Found = { teams: [], unreadable: [], total: ids.length }
    let next = offset
    for (const id of ids.slice(offset, offset + Math.min(Math.max(1, limit), ARCHIVE_PAGE.most))) {
      this.#add(found, id)
      next++
      if (found.teams.reduce((sum, { tasks }) => sum + tasks.length, 0) >= PAGE_TASKS) break
    }
    return next < ids.length ? { ...found, next } : found
  }

  #add({ teams, unreadable }: Found, teamId: string): void {
    try {
      teams.push(this.#source.changes.read(teamId))
    } catch (error) {
      if (!isTeamError(error)) throw error
      if (error.code !== 'not_found') unreadable.push({ teamId, code: error.code })
    }
  }

  /** Names all that a view is made of, without making one. */
  #etagOf({ teams, unreadable, total }: Found): string {
    const source = this.#source
    const stamps = teams.flatMap((team) => [
      team.id,
      team.revision,
      // An undo gives an archived team no new revision.
      team.phase === 'archived' ? landedTasks(team).length : '',
      ...everyoneIn(team).flatMap((seated) => {
        const { doing, route } = presenceOf(source, team, seated)
        // A member's route is in the team's file, and so covered by its revision.
        return Object.values({ ...doing, ...(!seated.member && route) })
      }),
    ])
    const learned = teams.length > 0 ? source.learning.version : 0
    const parts = [this.#epoch, learned, total, ...stamps, ...unreadable.flatMap(({ teamId, code }) => [teamId, code])]
    return `"${encodeURIComponent(parts.join('~').toWellFormed())}"`
  }
}
