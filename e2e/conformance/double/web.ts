// The web server, its login, and the `connection` service.
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { callApi } from './api.ts'
import { type Called, complain, Registry, services } from './context.ts'

interface WebRoute {
  kind: 'exact' | 'prefix'
  path: string
  auth?: 'required' | 'anonymous'
  handler(request: IncomingMessage, response: ServerResponse): unknown
}

const routes = new Registry<WebRoute>()
const token = crypto.randomUUID()
const cookie = `login=${crypto.randomUUID()}`

function rejection({ headers }: IncomingMessage): number | undefined {
  if (!headers.host?.startsWith('127.0.0.1:')) return 403
  return headers.cookie === cookie ? undefined : 401
}

function admit(request: IncomingMessage): object {
  const status = rejection(request)
  return status ? { rejection: status } : { peer: { principal: { kind: 'owner' } } }
}

export function setConnection(running: boolean): void {
  if (running) services.set('connection', { admit })
  else services.delete('connection')
}

async function answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1')
  if (searchParams.get('token') === token) return response.writeHead(303, { location: '/', 'set-cookie': cookie }).end()

  const matches = ({ kind, path }: WebRoute) =>
    pathname === path || (kind === 'prefix' && pathname.startsWith(`${path}/`))
  const route = [...routes.of().values()].find(matches)
  const isApi = pathname.startsWith('/api/')
  if (!route && !isApi) return response.writeHead(404).end()
  const guarded = isApi || route?.auth !== 'anonymous'
  const status = guarded && (services.has('connection') ? rejection(request) : 503)
  if (status) return response.writeHead(status).end()
  if (route) return route.handler(request, response)

  const { payload } = (await json(request)) as { payload: unknown }
  const result = await callApi(pathname.slice('/api/'.length), payload).then(
    (value) => ({ ok: true, value }),
    (error: unknown) => ({ ok: false, error: String(error) }),
  )
  return response.end(JSON.stringify({ result }))
}

services.set('webServer', {
  register(this: Called, route: WebRoute) {
    return routes.add(this.owner, route.path, route)
  },
})

/** Resolves to the address to print. */
export async function listen(port: number): Promise<string> {
  const server = createServer((request, response) => void answer(request, response).catch(complain))
  // Closing an idle connection races with the client reusing it.
  server.keepAliveTimeout = 0
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`
}
