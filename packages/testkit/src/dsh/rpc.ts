// DSH's HTTP API. Callers use rc.8's names and payloads. The lines that have a login also renamed the calls.
type RpcResult<T> = { ok: true; value: T } | { ok: false; error: unknown }

/** By origin, so that a handle on a session needs only its URL and outlives a restart. */
const cookies = new Map<string, string>()

/** Trades the token in the address that DSH printed, if there is one, for its login cookie. */
export async function signIn(printed: string): Promise<void> {
  const { origin, searchParams } = new URL(printed)
  cookies.delete(origin)
  if (!searchParams.has('token')) return
  const response = await fetch(printed, { redirect: 'manual' })
  const cookie = response.headers.getSetCookie()[0]?.split(';')[0]
  if (!cookie) throw new Error(`DSH answered its own login address with HTTP ${response.status} and no cookie.`)
  cookies.set(origin, cookie)
}

export function loginHeaders(url: string): Record<string, string> {
  const cookie = cookies.get(url)
  return cookie ? { cookie } : {}
}

export const isLaterLine = (url: string): boolean => cookies.has(url)

function forLaterLines(method: string, payload: object): [method: string, payload: object] {
  const renamed = method.replace('.', '/')
  switch (method) {
    case 'session.list':
      return [renamed, { args: { _request: payload } }]
    case 'session.prompt':
      return [renamed, { args: { request: { ...payload, requestId: crypto.randomUUID() } } }]
    case 'session.create':
    case 'session.cancel':
    case 'session.fork':
    case 'session.page':
    case 'session.selectModel':
    case 'workspace.create':
      return [renamed, { args: { request: payload } }]
    case 'subagent.prompt':
      return [
        'subagents/prompt',
        { args: { request: { ...payload, requestId: crypto.randomUUID(), delivery: 'queue' } } },
      ]
    case 'subagent.interrupt':
      return ['subagents/interruptByParent', { args: payload }]
    case 'settings.replace':
      return [renamed, { args: payload }]
    case '$events/result':
    case 'commands/list':
    case 'fileUploads/upload':
      return [method, payload]
    case 'commands/execute': {
      const { images, ...args } = (payload as { args: { images: unknown[] } }).args
      return [method, { args: { ...args, submittedAttachments: images } }]
    }
    default:
      throw new Error(`Testkit can call ${method} only on DSH 0.1.0 and 0.1.1.`)
  }
}

export async function rpc<T = unknown>(url: string, name: string, given: object = {}): Promise<T> {
  const [method, payload] = isLaterLine(url) ? forLaterLines(name, given) : [name, given]
  const response = await fetch(`${url}/api/${method}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...loginHeaders(url) },
    body: JSON.stringify({ type: 'client-request', rpcId: crypto.randomUUID(), method, payload }),
  })
  if (!response.ok) throw new Error(`${method} answered HTTP ${response.status}: ${await response.text()}`)
  const { result } = (await response.json()) as { result: RpcResult<T> }
  if (!result.ok) throw new Error(`${method} failed: ${JSON.stringify(result.error)}`)
  return result.value
}
