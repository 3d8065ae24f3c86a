import type { PanelClient, SettingsClient, StateView } from '@agent-team/team-runtime/view'
import { applyPatch, RecentStates } from '../state-patch.ts'
import { COMMAND, type Reads, ROUTE_PREFIX, TOKEN_HEADER, type WireError, type Writes } from '../wire.ts'

const TIMEOUT_MS = 30_000

const failure = (code: string, message: string) => Object.assign(new Error(message), { code })
const inPageLanguage = (en: string, zh: string) => (document.documentElement.lang.startsWith('zh') ? zh : en)

/** Behind a proxy DSH may be under a sub-path. The lines that can run there name it in the page's `<base>`. */
const addressOf = (path: string) =>
  new URL(`.${ROUTE_PREFIX}${path}`, document.querySelector('base')?.href ?? location.origin)

/** Once the plugin has answered, a bare 404 only means that DSH is starting or loading it again. */
let hasAnswered = false

async function request(path: string, init: RequestInit): Promise<Response> {
  let response: Response
  try {
    // Past the browser's cache, which would hand a 304 back as a 200 to be parsed again.
    response = await fetch(addressOf(path), { ...init, cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) })
  } catch {
    throw failure(
      'unreachable',
      inPageLanguage('DSH did not answer. Is it still running?', 'DSH 没有响应，请确认它仍在运行。'),
    )
  }
  if (response.status === 304) return response
  // A proxy's error, or DSH's own page for a path that it does not know, is not JSON.
  const json = response.headers.get('content-type')?.includes('json')
  hasAnswered ||= response.ok && Boolean(json)
  if (response.ok && json) return response
  const refusal = json ? ((await response.json().catch(() => null)) as Partial<WireError> | null)?.error : undefined
  if (refusal?.message) throw Object.assign(failure(refusal.code, refusal.message), { reason: refusal.reason })
  // The desktop app of 0.1.5 shows this page, and has no web server for a plugin.
  if (response.status === 404 && !hasAnswered)
    throw failure(
      'unsupported',
      inPageLanguage(
        `This DSH does not serve the plugin's panel or settings. Follow a team with /${COMMAND} status.`,
        `此 DSH 未提供插件的面板和设置服务，请用 /${COMMAND} status 查看团队。`,
      ),
    )
  throw failure(
    'unavailable',
    inPageLanguage(
      `The plugin did not answer (HTTP ${response.status}). Reload the page.`,
      `插件没有响应（HTTP ${response.status}），请刷新页面。`,
    ),
  )
}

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
