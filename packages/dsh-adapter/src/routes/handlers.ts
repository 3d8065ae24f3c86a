import { parseInput } from '@agent-team/team-kernel/internal'
import { type HandlersOf, inTeam, teamHandlers } from '@agent-team/team-routes'
import { type ModelInfo, settingsChangeSchema, settingsView, type TeamRuntime } from '@agent-team/team-runtime'
import type { Conversations } from '../conversation/conversations.ts'
import { isSubagent } from '../dsh/capabilities.ts'
import { teamMessage } from '../dsh/messages.ts'
import type { Context } from '../dsh/types.ts'
import { loadCaptain, noticeCrash } from '../resume.ts'
import type { SettingsFile } from '../settings-file.ts'
import type { Reads, Writes } from '../wire.ts'
import type { Workspace, Workspaces } from '../workspaces.ts'
import { refusal } from './refusal.ts'

type WireHandlers = HandlersOf<Omit<Reads, '/token'>, Writes>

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

export function wireHandlers({ ctx, workspaces, conversations, settings, models, report }: Options): WireHandlers {
  /** Only the host's own records say where a conversation works. */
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
    throw refusal('noWorkspaces')
  }

  async function open(sessionId: string): Promise<TeamRuntime> {
    // One that is in no listed workspace has to be loaded to tell where it works.
    const load = () => loadCaptain(ctx, sessionId).catch(() => false)
    const workspace = (await workspaceOf(sessionId)) ?? (await load().then(() => workspaceOf(sessionId)))
    if (!workspace) throw refusal('noConversation')
    await workspace.ready
    return workspace.runtime
  }

  return {
    ...teamHandlers({
      open,
      knows: async (sessionId) => (await workspaceOf(sessionId)) !== undefined,
      // The next poll shows the outcome, and tries again after a failure.
      polled: (runtime, sessionId) => void noticeCrash(ctx, runtime, sessionId).catch(() => {}),
      // On a member's page after a restart the captain may not be loaded, and nothing would follow from the action.
      async beforeAction(runtime, teamId) {
        const team = runtime.store.read(teamId)
        if (team.phase !== 'archived') await loadCaptain(ctx, team.captainSessionId).catch(report)
      },
    }),
    'GET /settings': async () => ({ body: settingsView(settings.read(), await models()) }),
    async 'POST /take-over'(input) {
      const { sessionId, teamId } = parseInput(inTeam, input)
      const runtime = await open(sessionId)
      await loadCaptain(ctx, sessionId)
      const agent = ctx.agents.get(sessionId)
      if (!agent || isSubagent(agent)) throw refusal('notTopLevel')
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
