// What the host half and the browser half agree on, beyond the routes that every host has. It runs in both.
import type { InTeam, Reads as TeamReads, Writes as TeamWrites } from '@agent-team/team-routes/wire'
import type { SettingsChange, SettingsView } from '@agent-team/team-runtime/view'

export { MAX_BODY_BYTES, type WireError } from '@agent-team/team-routes/wire'

/** The plugin's entry id in a DSH profile. */
export const PLUGIN_ID = 'agent-team-web'
export const ROUTE_PREFIX = `/plugins/${PLUGIN_ID}`
/** `GET <this>?name=` answers with a file of the page's code that is fetched when first needed. */
export const CHUNK_PATH = '/chunk'
export const COMMAND = 'agent-teams'

/**
 * Every POST carries the answer of `GET /token` in this header, which a page of another origin can neither read nor
 * send. The token changes when DSH restarts: after a refusal with the code `token`, fetch it again.
 */
export const TOKEN_HEADER = 'x-dsh-agent-teams-token'

/** Query parameters and JSON answers, by path under `ROUTE_PREFIX`. */
export interface Reads extends TeamReads {
  '/token': { query: object; answer: { token: string } }
  '/settings': { query: object; answer: SettingsView }
}

/** JSON bodies and answers of POST. */
export interface Writes extends TeamWrites {
  '/take-over': { body: InTeam; answer: { ok: true } }
  '/settings': { body: SettingsChange; answer: SettingsView }
}

/** The `meta` of a captain's team tool result, where the host keeps that. The text of `create` starts `Team <id> `. */
export interface ToolMeta {
  teamId?: string
  events: { type: string }[]
}
