import type { PanelClient, SettingsClient, StateView } from '@agent-team/team-runtime/view'
import { applyPatch, RecentStates } from '../state-patch.ts'
import { type Reads, TOKEN_HEADER, type Writes } from '../wire.ts'
import { request } from './request.ts'

function get<Path extends keyof Reads>(path: Path, query: Reads[Path]['query'], headers?: HeadersInit) {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]))
  return request(`${path}?${new URLSearchParams(given).toString()}`, { headers })
}

async function read<Path extends keyof Reads>(path: Path, query: Reads[Path]['query']): Promise<Reads[Path]['answer']> {
  return (await get(path, query)).json()
}

async function write<Path extends keyof Writes>(
  path: Path,
  body: Writes[Path]['body'],
): Promise<Writes[Path]['answer']> {
  // Writes are rare, so each fetches the token anew and a restart of DSH needs no handling.
  const headers = { 'content-type': 'application/json', [TOKEN_HEADER]: (await read('/token', {})).token }
  return (await request(path, { method: 'POST', headers, body: JSON.stringify(body) })).json()
}

const received = new RecentStates()

export const panelRoutes: Omit<PanelClient, 'openMember'> = {
  async state(query, etag = '') {
    const held = received.get(etag)
    const response = await get(held ? '/state/patch' : '/state', query, etag ? { 'if-none-match': etag } : undefined)
    if (response.status === 304) return undefined
    const answer: Reads['/state/patch']['answer'] = await response.json()
    const state = 'patches' in answer ? applyPatch(held as StateView, answer) : answer
    const tag = response.headers.get('etag') ?? ''
    received.set(tag, state)
    return { etag: tag, state }
  },
  archive: (sessionId, page) => read('/state', { sessionId, archived: true, ...page }),
  task: (sessionId, teamId, taskId) => read('/task', { sessionId, teamId, taskId }),
  changedFiles: (sessionId, teamId, query) => read('/changes/files', { sessionId, teamId, ...query }),
  fileDiff: (sessionId, teamId, query) => read('/changes/diff', { sessionId, teamId, ...query }),
  lineAuthor: (sessionId, teamId, query) => read('/changes/author', { sessionId, teamId, ...query }),
  messages: (sessionId, teamId) => read('/messages', { sessionId, teamId }),
  practices: (sessionId, query) => read('/practices', { sessionId, ...query }),
  report: async (sessionId, teamId, locale) => (await read('/report', { sessionId, teamId, locale })).markdown,
  models: async (sessionId) => (await read('/models', { sessionId })).models,
  async act(sessionId, teamId, action) {
    await write('/action', { sessionId, teamId, action })
  },
  commit: (sessionId, teamId, branch) => write('/commit', { sessionId, teamId, branch }),
  async takeOver(sessionId, teamId) {
    await write('/take-over', { sessionId, teamId })
  },
}

export const settingsRoutes: SettingsClient = {
  load: () => read('/settings', {}),
  save: (change) => write('/settings', change),
}
