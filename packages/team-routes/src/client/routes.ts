import type { PanelClient, StateView } from '@agent-team/team-runtime/view'
import { applyPatch, RecentStates } from '../state-patch.ts'
import type { Reads, ReadsLike, Writes, WritesLike } from '../wire.ts'
import type { Requester } from './request.ts'

type Headers = Record<string, string>

export interface RouteCalls<R extends ReadsLike<R> = Reads, W extends WritesLike<W> = Writes> {
  get: <Path extends keyof R & string>(path: Path, query: R[Path]['query'], headers?: Headers) => Promise<Response>
  read: <Path extends keyof R & string>(path: Path, query: R[Path]['query']) => Promise<R[Path]['answer']>
  write: <Path extends keyof W & string>(path: Path, body: W[Path]['body']) => Promise<W[Path]['answer']>
}

/** `R` and `W` may add a host's own routes. `writeHeaders` is asked before each write. */
export function routeCalls<R extends ReadsLike<R> = Reads, W extends WritesLike<W> = Writes>(
  request: Requester,
  writeHeaders?: () => Promise<Headers>,
): RouteCalls<R, W> {
  function get(path: string, query: object, headers?: Headers) {
    const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]))
    return request(`${path}?${new URLSearchParams(given).toString()}`, { headers })
  }
  return {
    get,
    read: async (path, query) => (await get(path, query)).json(),
    async write(path, body) {
      const headers = { 'content-type': 'application/json', ...(await writeHeaders?.()) }
      return (await request(path, { method: 'POST', headers, body: JSON.stringify(body) })).json()
    },
  }
}

/** All of a `PanelClient` that needs no conversations. */
export function panelClient(
  request: Requester,
  writeHeaders?: () => Promise<Headers>,
): Required<Omit<PanelClient, 'openMember' | 'takeOver'>> {
  const { get, read, write } = routeCalls(request, writeHeaders)
  const received = new RecentStates()
  return {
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
  }
}
