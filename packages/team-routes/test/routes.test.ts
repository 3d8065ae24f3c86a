import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { MemoryStore } from '@agent-team/team-kernel'
import { TeamRuntime, Views } from '@agent-team/team-runtime'
import { expect, onTestFinished, test } from 'vitest'
import { failure, panelClient, requester } from '../src/client/index.ts'
import { Refusal, routeHandler, type TeamPlaces, teamHandlers } from '../src/index.ts'
import { MAX_BODY_BYTES } from '../src/wire.ts'

/** The page's client, on a real server with one team. */
async function serve(places?: Partial<TeamPlaces>, headers: Record<string, string> = {}) {
  const host = { isRunning: () => false, wake: async () => {}, interrupt() {} }
  const runtime = new TeamRuntime({ store: new MemoryStore(), host })
  const plan = { name: 'Audit', members: [{ name: 'ada' }], tasks: [{ subject: 'Read the logs' }] }
  const team = await runtime.board.create('a&b=c', { ...plan, mode: 'light' })
  const faults: unknown[] = []
  const handler = routeHandler(teamHandlers({ open: () => runtime, ...places }), {
    prefix: '/api',
    admit() {},
    failed(error) {
      faults.push(error)
      return new Refusal(500, 'internal', { en: 'It failed.', zh: '出错了。' })
    },
  })
  const asked: string[] = []
  const server = createServer((request, response) => {
    void handler(request, response).then(() => asked.push(`${request.url?.split('?')[0]} ${response.statusCode}`))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(async () => {
    server.close().closeAllConnections()
    await runtime.close()
  })
  const request = requester({
    addressOf: (path) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/api${path}`,
    headers: () => headers,
    unreachable: () => 'Nothing answers.',
    strange: (status) => failure('unavailable', `HTTP ${status}`),
  })
  return { runtime, team, asked, faults, request, client: panelClient(request) }
}

test('a poll gets the whole state, then nothing, and after an action a patch that leads to the new state', async () => {
  const { client, runtime, team, asked } = await serve()
  const query = { sessionId: team.captainSessionId, teamId: undefined }
  const first = await client.state(query)
  expect(first?.state.teams).toMatchObject([{ name: 'Audit', phase: 'running' }])
  expect(await client.state(query, first?.etag)).toBeUndefined()
  await client.act(query.sessionId, team.id, { type: 'pause' })
  expect((await client.state(query, first?.etag))?.state).toEqual(new Views(runtime).state(query).state)
  expect(asked).toEqual(['/api/state 200', '/api/state/patch 304', '/api/action 200', '/api/state/patch 200'])
})

test("refusals reach the page with a code, in the browser's language", async () => {
  const { client, request, team } = await serve({}, { 'accept-language': 'zh-CN,en;q=0.5' })
  const post = (body: string) => request('/action', { method: 'POST', body })
  await expect(post('{')).rejects.toMatchObject({ code: 'invalid', message: '请求内容不是 JSON。' })
  await expect(post(' '.repeat(MAX_BODY_BYTES + 1))).rejects.toMatchObject({ code: 'too_large' })
  await expect(request('/action', {})).rejects.toMatchObject({ code: 'method' })
  await expect(request('/take-over', {})).rejects.toMatchObject({ code: 'not_found' })
  await expect(client.messages('s', '../other')).rejects.toMatchObject({ code: 'invalid' })
  await expect(client.commit('s', team.id)).rejects.toMatchObject({ reason: { code: 'no_changes' } })
})

test('the words of a fault go to the host, and not to the page', async () => {
  const fault = new Error('/home/ada/secret')
  const { client, faults } = await serve({ open: () => Promise.reject(fault) })
  await expect(client.practices('s')).rejects.toMatchObject({ code: 'internal', message: 'It failed.' })
  expect(faults).toEqual([fault])
})
