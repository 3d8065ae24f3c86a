import { isDeepStrictEqual } from 'node:util'
import { parseInput } from '@agent-team/team-kernel/internal'
import { type TeamRuntime, userActionSchema, Views } from '@agent-team/team-runtime'
import type { StateView } from '@agent-team/team-runtime/view'
import { z } from 'zod'
import { patchBetween, RecentStates } from '../state-patch.ts'
import type { Reads, ReadsLike, Writes, WritesLike } from '../wire.ts'
import type { Handler } from './server.ts'

/** A handler for each of these routes. */
export type HandlersOf<R extends ReadsLike<R>, W extends WritesLike<W>> = {
  [P in keyof R & string as `GET ${P}`]: Handler<R[P]['answer']>
} & { [P in keyof W & string as `POST ${P}`]: Handler<W[P]['answer']> }

/** Where a host keeps its teams. The page never names a directory: it names a conversation. */
export interface TeamPlaces {
  /** The runtime of that conversation's workspace. It may throw a `Refusal`. */
  open: (sessionId: string) => TeamRuntime | Promise<TeamRuntime>
  /** Whether it has one just now. If not, a poll finds no team and opens nothing. Default: it has. */
  knows?: (sessionId: string) => Promise<boolean>
  /** The conversation's page has asked how things stand. */
  polled?: (runtime: TeamRuntime, sessionId: string) => void
  /** Awaited before the user's action on a team. */
  beforeAction?: (runtime: TeamRuntime, teamId: string) => Promise<void>
}

const id = z.string().regex(/^[^./\\\0][^/\\\0]{0,199}$/, 'Not an id')
const count = z.coerce.number().int().nonnegative().optional()
const flag = z.stringbool().optional()
const branchName = z.string().trim().min(1).max(200)
const inSession = z.object({ sessionId: id })
export const inTeam = inSession.extend({ teamId: id })
const practicesQuery = inSession.extend({ filter: z.string().max(500).optional(), offset: count, limit: count })
const path = z.string().min(1).max(16_384)
const inChange = inTeam.extend({ taskId: id.optional(), attemptId: id.optional(), offset: count })
const filesQuery = inChange.extend({ filter: z.string().max(500).optional() })
const diffQuery = inChange.extend({ path, part: count.unwrap() })
const lineQuery = inTeam.extend({ change: id, path, side: z.enum(['before', 'after']), line: count.unwrap() })
const stateQuery = inSession.extend({
  teamId: id.optional(),
  anywhere: flag,
  archived: flag,
  history: flag,
  offset: count,
  limit: count,
})

export function teamHandlers(places: TeamPlaces): HandlersOf<Reads, Writes> {
  const views = new WeakMap<TeamRuntime, Views>()
  const sent = new RecentStates()

  async function open(sessionId: string) {
    const runtime = await places.open(sessionId)
    const view = views.get(runtime) ?? new Views(runtime)
    views.set(runtime, view)
    return { view, runtime }
  }

  const read =
    <Q extends { sessionId: string }, T>(schema: z.ZodType<Q>, answer: (view: Views, query: Q) => T | Promise<T>) =>
    async (input: unknown) => {
      const query = parseInput(schema, input)
      return { body: await answer((await open(query.sessionId)).view, query) }
    }

  const state: Handler<StateView> = async (input, etag) => {
    const query = parseInput(stateQuery, input)
    // Of a team that is asked for by id, an empty answer would say that it is gone.
    if (!query.teamId && (await places.knows?.(query.sessionId)) === false)
      return { body: { teams: [], unreadable: [] }, etag: '"none"' }
    const { view, runtime } = await open(query.sessionId)
    places.polled?.(runtime, query.sessionId)
    const changed = view.state(query, etag)
    // A list of teams has the same tag with their tasks and without them.
    if (changed && !query.archived) sent.set(changed.etag, changed.state)
    return { body: changed?.state, etag: changed?.etag ?? etag }
  }

  return {
    'GET /state': state,
    async 'GET /state/patch'(input, heldTag = '') {
      const held = sent.get(heldTag)
      const { body, etag } = await state(input, heldTag)
      return { body: body && held ? patchBetween(held, body, isDeepStrictEqual) : body, etag }
    },
    'GET /task': read(inTeam.extend({ taskId: id }), (view, { teamId, taskId }) => view.task(teamId, taskId)),
    'GET /changes/files': read(filesQuery, (view, query) => view.changedFiles(query.teamId, query)),
    'GET /changes/diff': read(diffQuery, (view, query) => view.fileDiff(query.teamId, query)),
    'GET /changes/author': read(lineQuery, (view, query) => view.lineAuthor(query.teamId, query)),
    'GET /messages': read(inTeam, (view, { teamId }) => view.messages(teamId)),
    'GET /practices': read(practicesQuery, (view, query) => view.practices(query)),
    'GET /report': read(inTeam.extend({ locale: z.enum(['zh', 'en']) }), async (view, { teamId, locale }) => ({
      markdown: await view.report(teamId, locale),
    })),
    'GET /models': read(inSession, async (view) => ({ models: await view.models() })),

    async 'POST /action'(input) {
      const { sessionId, action } = parseInput(inSession.extend({ action: userActionSchema }), input)
      // A practice is the workspace's, and can be judged where there is no team.
      const teamId = action.type === 'judge_practice' ? '' : parseInput(inTeam, input).teamId
      const { runtime } = await open(sessionId)
      if (teamId) await places.beforeAction?.(runtime, teamId)
      await runtime.act(teamId, action)
      return { body: { ok: true } }
    },
    async 'POST /commit'(input) {
      const { sessionId, teamId, branch } = parseInput(inTeam.extend({ branch: branchName.optional() }), input)
      return { body: await (await open(sessionId)).runtime.changes.commit(teamId, branch) }
    },
  }
}
