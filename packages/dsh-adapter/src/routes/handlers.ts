import { isDeepStrictEqual } from 'node:util'
import { parseInput } from '@agent-team/team-kernel/internal'
import { type ModelInfo, settingsChangeSchema, settingsView, userActionSchema, Views } from '@agent-team/team-runtime'
import type { StateView } from '@agent-team/team-runtime/view'
import { z } from 'zod'
import type { Conversations } from '../conversation/conversations.ts'
import { isSubagent } from '../dsh/capabilities.ts'
import { teamMessage } from '../dsh/messages.ts'
import type { Context } from '../dsh/types.ts'
import { loadCaptain, noticeCrash } from '../resume.ts'
import type { SettingsFile } from '../settings-file.ts'
import { patchBetween, RecentStates } from '../state-patch.ts'
import type { Reads, Writes } from '../wire.ts'
import type { Workspace, Workspaces } from '../workspaces.ts'
import { Refusal } from './refusal.ts'
import type { Handler } from './server.ts'

type WireHandlers = { [P in Exclude<keyof Reads, '/token'> as `GET ${P}`]: Handler<Reads[P]['answer']> } & {
  [P in keyof Writes as `POST ${P}`]: Handler<Writes[P]['answer']>
}

interface Options {
  ctx: Context
  workspaces: Workspaces
  conversations: Conversations
  settings: SettingsFile
  models: () => Promise<ModelInfo[]>
  report: (error: unknown) => void
}

const TAKEN_OVER =
  'The user has made you the captain of an existing team.\nRead agent_teams_status, and tell them in a line or two where it stands. Change nothing yet.'

const id = z.string().regex(/^[^./\\\0][^/\\\0]{0,199}$/, 'Not an id')
const count = z.coerce.number().int().nonnegative().optional()
const flag = z.stringbool().optional()
const branchName = z.string().trim().min(1).max(200)
const inSession = z.object({ sessionId: id })
const inTeam = inSession.extend({ teamId: id })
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

export function wireHandlers({ ctx, workspaces, conversations, settings, models, report }: Options): WireHandlers {
  const views = new WeakMap<Workspace, Views>()
  const sent = new RecentStates()

  /** The page never names a directory: only the host's own records say where a conversation works. */
  async function workspaceOf(sessionId: string): Promise<Workspace | undefined> {
    const agent = ctx.agents.get(sessionId)
    if (agent) return workspaces.of(agent)
    const listed = ctx.get('workspaceRegistry')?.list()
    const own = listed?.find(({ sessionIds }) => sessionIds?.includes(sessionId))
    if (own) return workspaces.at(own.path)
    // DSH lists no subagent, so a member is found by its seat.
    await Promise.all((listed ?? []).map(({ path }) => workspaces.at(path).ready))
    const seated = workspaces.withSeat(sessionId)
    if (seated || listed) return seated
    throw new Refusal('noWorkspaces')
  }

  async function open(sessionId: string) {
    // One that is in no listed workspace has to be loaded to tell where it works.
    const load = () => loadCaptain(ctx, sessionId).catch(() => false)
    const workspace = (await workspaceOf(sessionId)) ?? (await load().then(() => workspaceOf(sessionId)))
    if (!workspace) throw new Refusal('noConversation')
    await workspace.ready
    const view = views.get(workspace) ?? new Views(workspace.runtime)
    views.set(workspace, view)
    return { view, runtime: workspace.runtime }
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
    if (!query.teamId && !(await workspaceOf(query.sessionId)))
      return { body: { teams: [], unreadable: [] }, etag: '"none"' }
    const { view, runtime } = await open(query.sessionId)
    // The next poll shows the outcome, and tries again after a failure.
    noticeCrash(ctx, runtime, query.sessionId).catch(() => {})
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
    'GET /settings': async () => ({ body: settingsView(settings.read(), await models()) }),

    async 'POST /action'(input) {
      const { sessionId, action } = parseInput(inSession.extend({ action: userActionSchema }), input)
      // A practice is the workspace's, and can be judged where there is no team.
      const teamId = action.type === 'judge_practice' ? '' : parseInput(inTeam, input).teamId
      const { runtime } = await open(sessionId)
      // On a member's page after a restart the captain may not be loaded, and nothing would follow from the action.
      const team = teamId && runtime.store.read(teamId)
      if (team && team.phase !== 'archived') await loadCaptain(ctx, team.captainSessionId).catch(report)
      await runtime.act(teamId, action)
      return { body: { ok: true } }
    },
    async 'POST /commit'(input) {
      const { sessionId, teamId, branch } = parseInput(inTeam.extend({ branch: branchName.optional() }), input)
      return { body: await (await open(sessionId)).runtime.changes.commit(teamId, branch) }
    },
    async 'POST /take-over'(input) {
      const { sessionId, teamId } = parseInput(inTeam, input)
      const { runtime } = await open(sessionId)
      await loadCaptain(ctx, sessionId)
      const agent = ctx.agents.get(sessionId)
      if (!agent || isSubagent(agent)) throw new Refusal('notTopLevel')
      const conversation = conversations.activate(agent)
      await runtime.takeOver(sessionId, teamId)
      // DSH does not list a conversation that has had no turn, and would offer it as a new one.
      agent.followup(teamMessage(conversation, TAKEN_OVER))
      return { body: { ok: true } }
    },
    async 'POST /settings'(input) {
      const change = parseInput(settingsChangeSchema, input)
      const offered = await models()
      await settings.save(change, offered)
      workspaces.settingsChanged()
      return { body: settingsView(settings.read(), offered) }
    },
  }
}
