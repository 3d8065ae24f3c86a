import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { type IncomingMessage, request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { MAX_BODY_BYTES, ROUTE_PREFIX, TOKEN_HEADER } from '@agent-team/dsh-adapter/wire'
import { FINAL_ANSWER, waitFor } from '@agent-team/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { sharedDsh } from '../harness/dsh.ts'
import { GOAL, smallTeam } from '../harness/plans.ts'

const dsh = sharedDsh({ config: { trustedHosts: ['team.test'], roleDefaults: { qa: { model: 'any' } } } })

/** Always connects to our own DSH. Unlike `fetch`, it can name another host in its headers. */
async function send(path: string, headers: Record<string, string> = {}, body?: string) {
  const method = body === undefined ? 'GET' : 'POST'
  const sent = request(dsh.web.url, {
    path: ROUTE_PREFIX + path,
    method,
    headers: { ...dsh.web.loginHeaders(), ...headers },
  }).end(body)
  const [response] = (await once(sent, 'response')) as [IncomingMessage]
  return { status: response.statusCode, etag: response.headers.etag ?? '', body: await text(response) }
}

async function finishedTeam() {
  const captain = await dsh.open(smallTeam())
  await captain.prompt(GOAL)
  await captain.waitForAnswer(FINAL_ANSWER)
  await captain.idle()
  const { id: teamId } = await captain.team((team) => !team.captain.inTurn && team.captain.state === 'idle')
  const token = { [TOKEN_HEADER]: (await captain.routes.get('/token', {})).token }
  return { captain, token, inTeam: { sessionId: captain.id, teamId } }
}

test('the state has an ETag that holds until the team changes', async () => {
  const { captain } = await finishedTeam()
  const path = `/state?sessionId=${captain.id}`
  const etag = await waitFor(async () => {
    const first = await send(path)
    return (await send(path, { 'if-none-match': first.etag })).status === 304 && first.etag
  })
  await captain.act({ type: 'set_budget', tokens: 1_000_000 })
  expect(await send(path, { 'if-none-match': etag })).toMatchObject({
    status: 200,
    body: expect.stringContaining('1000000'),
  })
})

test("a captain and its member see their team's details, and other conversations see no team", async () => {
  const { captain, inTeam } = await finishedTeam()
  const { get } = captain.routes
  const member = { sessionId: captain.memberRequests()[0]?.sessionId ?? '' }
  expect((await get('/state', member)).teams).toMatchObject([{ id: inTeam.teamId }])
  expect((await get('/task', { ...inTeam, taskId: 't1' })).attempts).toMatchObject([{ output: 'Result of Only.' }])
  expect(await get('/messages', inTeam)).toMatchObject({ messages: [] })
  expect(await get('/practices', inTeam)).toEqual({ practices: [] })
  expect((await get('/report', { ...inTeam, locale: 'en' })).markdown).toContain('Result of Only.')

  const neighbour = await dsh.open(() => 'Done.', { workspace: captain.workspace })
  for (const sessionId of [neighbour.id, 'unknown']) expect((await get('/state', { sessionId })).teams).toEqual([])
  const stranger = await dsh.open(() => 'Done.')
  await expect(get('/messages', { ...inTeam, sessionId: stranger.id })).rejects.toMatchObject({ status: 404 })
})

test('a foreign host or origin, a wrong token, a huge body and an encoded separator change and leak nothing', async () => {
  const { captain, token, inTeam } = await finishedTeam()
  const query = `?${new URLSearchParams({ ...inTeam, taskId: 't1', locale: 'en' }).toString()}`
  const archive = JSON.stringify({ ...inTeam, action: { type: 'archive' } })
  const refusal = async (answer: ReturnType<typeof send>) => {
    const { status, body } = await answer
    expect(body).not.toMatch(/small|Result of/)
    return `${status} ${(JSON.parse(body) as { error: { code: string } }).error.code}`
  }

  const foreign: Record<string, string>[] = [
    { host: 'other.test' },
    { host: '127.0.0.1.other.test' },
    { origin: 'http://other.test' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ]
  // A DSH with a login checks the host name itself, against its own list.
  const hasLogin = 'cookie' in dsh.web.loginHeaders()
  for (const headers of foreign) {
    const expected = hasLogin && headers.host ? '403 login' : '403 origin'
    for (const path of ['/token', '/state', '/task', '/messages', '/practices', '/report', '/models', '/settings'])
      expect(await refusal(send(path + query, headers))).toBe(expected)
    for (const path of ['/action', '/commit'])
      expect(await refusal(send(path, { ...headers, ...token }, archive))).toBe(expected)
  }
  for (const path of ['/action', '/commit']) expect(await refusal(send(path, {}, archive))).toBe('403 token')
  expect(await refusal(send('/settings', { [TOKEN_HEADER]: 'guess' }, '{"type":"budget"}'))).toBe('403 token')
  expect(await refusal(send('/action', token, archive.padEnd(MAX_BODY_BYTES + 1)))).toBe('413 too_large')
  expect(await refusal(send('/action', token, archive.slice(1)))).toBe('400 invalid')
  expect(await refusal(send('/action', token, archive.replace('archive', 'update_task')))).toBe('400 invalid')
  expect(await refusal(send(`/action${query}`, token))).toBe('405 method')
  expect(await refusal(send(`/..%2Fstate${query}`))).toBe('404 not_found')
  expect(await refusal(send(`/messages?sessionId=${captain.id}&teamId=archive%2F..%2F${inTeam.teamId}`))).toBe(
    '400 invalid',
  )

  expect((await captain.team()).phase).toBe('finished')
  expect((await send(`/state${query}`, { host: 'team.test:8080', origin: 'http://team.test:8080' })).status).toBe(
    hasLogin ? 403 : 200,
  )
})

test("saved settings go to DSH's home and apply to the next team", async () => {
  const captain = await dsh.open(smallTeam())
  const { get, post } = captain.routes
  const model = { provider: 'deepseek-official', model: 'deepseek-v4-pro' }
  onTestFinished(async () => {
    await post('/settings', { type: 'plan_approval', planApproval: 'on_request' })
  })
  await post('/settings', { type: 'plan_approval', planApproval: 'always' })
  await post('/settings', { type: 'grant', ...model, enabled: true, maxReasoningEffort: 'low' })

  expect((await get('/models', { sessionId: captain.id })).models).toMatchObject([model])
  expect(readFileSync(join(dsh.web.home, 'agent-team-web/settings.json'), 'utf8')).toContain('always')
  await captain.prompt(GOAL)
  expect((await captain.team()).phase).toBe('staged')
})

test('a damaged settings file is named, kept, and stops new teams', async () => {
  const captain = await dsh.open(smallTeam())
  const { get, post } = captain.routes
  await post('/settings', { type: 'budget' })
  const file = join(dsh.web.home, 'agent-team-web/settings.json')
  const whole = readFileSync(file)
  onTestFinished(() => writeFileSync(file, whole))
  writeFileSync(file, '{ "planApproval": "sometimes" }')

  await expect(get('/settings', {})).rejects.toThrow(file)
  await expect(post('/settings', { type: 'budget' })).rejects.toThrow(file)
  expect(readFileSync(file, 'utf8')).toContain('sometimes')
  await captain.prompt(GOAL)
  expect(await captain.waitForAnswer('was refused')).toContain(file)
})
