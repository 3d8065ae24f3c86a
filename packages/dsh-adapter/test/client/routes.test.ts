import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { expect, it, onTestFinished, vi } from 'vitest'
import { panelRoutes, settingsRoutes } from '../../src/client/routes.ts'
import { TOKEN_HEADER } from '../../src/wire.ts'

const JSON_TYPE = { 'content-type': 'application/json' }

/** Stands in for the page's origin. */
async function serve(listener: RequestListener, lang = 'en', base?: string) {
  const server = createServer(listener).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  vi.stubGlobal('location', { origin })
  vi.stubGlobal('document', { documentElement: { lang }, querySelector: () => base && { href: origin + base } })
  onTestFinished(() => {
    vi.unstubAllGlobals()
    server.close().closeAllConnections()
  })
}

it("asks under the page's base", async () => {
  await serve(({ url }, response) => response.writeHead(200, JSON_TYPE).end(JSON.stringify(url)), 'en', '/tools/dsh/')
  expect(await settingsRoutes.load()).toBe('/tools/dsh/plugins/agent-team-web/settings?')
})

it('writes with the token of the moment, so that a restart of DSH costs no action', async () => {
  let token = 'first'
  const written: Promise<unknown>[] = []
  await serve((request, response) => {
    if (request.method === 'POST') written.push(json(request).then((body) => [request.headers[TOKEN_HEADER], body]))
    response.writeHead(200, JSON_TYPE).end(JSON.stringify({ token }))
  })
  await panelRoutes.act('s', 't', { type: 'resume' })
  token = 'second'
  await settingsRoutes.save({ type: 'budget' })
  expect(await Promise.all(written)).toEqual([
    ['first', { sessionId: 's', teamId: 't', action: { type: 'resume' } }],
    ['second', { type: 'budget' }],
  ])
})

it.each([
  ['a proxy’s error page', 502, { 'content-type': 'text/html' }, '<h1>Bad gateway</h1>', 'unavailable', 'HTTP 502'],
  ['DSH’s own page', 200, { 'content-type': 'text/html' }, '<!doctype html>', 'unavailable', 'Reload the page'],
  ['another’s JSON error', 401, JSON_TYPE, '{"error":"login"}', 'unavailable', 'HTTP 401'],
])('rejects %s with a code and a message fit to show', async (_, status, headers, body, code, message) => {
  await serve((_request, response) => response.writeHead(status, headers).end(body))
  await expect(settingsRoutes.load()).rejects.toMatchObject({ code, message: expect.stringContaining(message) })
})

it('takes a bare 404 for a DSH without the routes, unless they have answered before', async () => {
  vi.resetModules()
  const fresh = await import('../../src/client/routes.ts')
  const statuses = [404, 200, 404]
  await serve((_request, response) => response.writeHead(statuses.shift() ?? 500, JSON_TYPE).end('{}'))
  await expect(fresh.settingsRoutes.load()).rejects.toMatchObject({ code: 'unsupported' })
  await fresh.settingsRoutes.load()
  await expect(fresh.settingsRoutes.load()).rejects.toMatchObject({ code: 'unavailable' })
})

it('says in the page’s language that DSH did not answer', async () => {
  await serve(({ socket }) => socket.destroy(), 'zh-CN')
  await expect(panelRoutes.practices('s')).rejects.toMatchObject({
    code: 'unreachable',
    message: expect.stringContaining('没有响应'),
  })
})
