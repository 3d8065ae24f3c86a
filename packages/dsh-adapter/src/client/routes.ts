import { panelClient, routeCalls } from '@agent-team/team-routes/client'
import type { PanelClient, SettingsClient } from '@agent-team/team-runtime/view'
import { type Reads, TOKEN_HEADER, type Writes } from '../wire.ts'
import { request } from './request.ts'

// Writes are rare, so each fetches the token anew and a restart of DSH needs no handling.
const withToken = async (): Promise<Record<string, string>> => ({
  [TOKEN_HEADER]: (await calls.read('/token', {})).token,
})
const calls = routeCalls<Reads, Writes>(request, withToken)

export const panelRoutes: Omit<PanelClient, 'openMember'> = {
  ...panelClient(request, withToken),
  async takeOver(sessionId, teamId) {
    await calls.write('/take-over', { sessionId, teamId })
  },
}

export const settingsRoutes: SettingsClient = {
  load: () => calls.read('/settings', {}),
  save: (change) => calls.write('/settings', change),
}
