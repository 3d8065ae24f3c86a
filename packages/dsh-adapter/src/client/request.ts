import { COMMAND, ROUTE_PREFIX, type WireError } from '../wire.ts'

export const TIMEOUT_MS = 30_000

const failure = (code: string, message: string) => Object.assign(new Error(message), { code })
export const inPageLanguage = (en: string, zh: string) => (document.documentElement.lang.startsWith('zh') ? zh : en)

/** Behind a proxy DSH may be under a sub-path. The lines that can run there name it in the page's `<base>`. */
export const addressOf = (path: string) =>
  new URL(`.${ROUTE_PREFIX}${path}`, document.querySelector('base')?.href ?? location.origin)

/** Once the plugin has answered, a bare 404 only means that DSH is starting or loading it again. */
let hasAnswered = false

/** `type` is part of the content type of a good answer. */
export async function request(path: string, init: RequestInit, type = 'json'): Promise<Response> {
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
  const is = (wanted: string) => response.headers.get('content-type')?.includes(wanted) === true
  hasAnswered ||= response.ok && is(type)
  if (response.ok && is(type)) return response
  const refusal = is('json')
    ? ((await response.json().catch(() => null)) as Partial<WireError> | null)?.error
    : undefined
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
