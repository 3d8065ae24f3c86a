import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { type OutgoingHttpHeaders, request } from 'node:http'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { launchChromium } from '@agent-team/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { readFragment, TOKEN_HEADER } from '../src/ui/address.ts'
import { serveUi } from '../src/ui/serve.ts'
import { openTeams } from '../src/workspace.ts'
import { MAIN, newWorkspace, type Workspace } from './cli.ts'
import { newRepository } from './repository.ts'

/** `fetch` would not send another Host. With a body it is a POST. */
async function ask(url: URL, headers: OutgoingHttpHeaders, body?: object) {
  const sent = request(url, { method: body ? 'POST' : 'GET', headers }).end(body && JSON.stringify(body))
  const [response] = await once(sent, 'response')
  const answer = await text(response)
  return response.statusCode === 200 ? 'served' : `${response.statusCode} ${JSON.parse(answer).error.code}`
}

async function startUi({ path: cwd, env }: Workspace) {
  const child = spawn(process.execPath, [MAIN, 'ui'], { cwd, env, stdio: ['ignore', 'pipe', 'ignore'] })
  onTestFinished(() => void child.kill('SIGKILL'))
  const [url] = await once(createInterface(child.stdout), 'line')
  return { child, url: String(url) }
}

test('no team is read or changed without the token, under another host name, or for another page', async () => {
  const { path, stateDir, create, store, run } = newWorkspace()
  const { id } = await create()
  const runtime = openTeams({ workspace: path, stateDir })
  const server = await serveUi(runtime)
  onTestFinished(() => server.close().then(() => runtime.close()))
  const page = new URL(server.urlOf(id))
  const { token } = readFragment(page.hash)
  const own = { [TOKEN_HEADER]: token }
  const read = (headers: OutgoingHttpHeaders) =>
    ask(new URL(`/api/state?sessionId=s&teamId=${id}&anywhere=true`, page), headers)
  const pause = (headers: OutgoingHttpHeaders) =>
    ask(new URL('/api/action', page), headers, { sessionId: 's', teamId: id, action: { type: 'pause' } })

  const refused: [OutgoingHttpHeaders, string][] = [
    [{}, '403 token'],
    [{ [TOKEN_HEADER]: token.slice(1) }, '403 token'],
    [{ ...own, host: `rebound.test:${page.port}` }, '403 origin'],
    [{ ...own, origin: 'http://127.0.0.1:1' }, '403 origin'],
    [{ ...own, origin: 'null' }, '403 origin'],
    [{ ...own, 'sec-fetch-site': 'cross-site' }, '403 origin'],
  ]
  for (const [headers, answer] of refused) expect([await read(headers), await pause(headers)]).toEqual([answer, answer])
  expect(await ask(page, { host: 'rebound.test' })).toBe('403 origin')
  expect(store.read(id).phase).toBe('running')
  expect([await read({ ...own, host: 'localhost:8000' }), await pause(own)]).toEqual(['served', 'served'])
  expect(store.read(id).phase).toBe('paused')

  expect([page.hostname, page.search]).toEqual(['127.0.0.1', ''])
  expect((await fetch(page)).headers.get('content-security-policy')).toMatch(/^default-src 'none'(?!.*unsafe)/)
  expect(await run('ui', '--port', page.port)).toMatchObject({ stderr: expect.stringMatching(/in use/), exitCode: 1 })
})

test('the page controls a team that another process leads, and says when nothing leads or answers', async () => {
  const repository = newRepository({})
  const { read, git, board } = repository
  const [{ child, url }, browser] = await Promise.all([startUi(repository), launchChromium()])
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ locale: 'en-GB' })
  const errors: string[] = []
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  page.on('pageerror', ({ message }) => errors.push(message))
  const shows = (words: string | RegExp) => page.getByText(words).filter({ visible: true }).first().waitFor()
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click()

  await page.goto(url)
  await shows('no team yet')
  const { team } = repository.start('Lists', ['touch a', 'touch b'], undefined, { approval: true })
  await shows('Plan awaits')
  expect(await page.getByRole('alert').count()).toBe(0)
  await press('Approve')
  await shows(/^Finished$/)
  expect([read('a'), read('b')]).toEqual(['', ''])
  expect(await page.getByTitle('Open its conversation').count()).toBe(0)

  await page.getByRole('tab', { name: 'Changes' }).click()
  await press('Undo')
  await press('Take its change back')
  await expect.poll(() => read('b')).toBeUndefined()
  await press('Commit')
  await page.getByRole('textbox').fill('lists')
  await press('Make the branch')
  await shows('Committed to')
  expect(git('log', '--format=%s', 'lists')).toBe('Step 1\nStart\n')

  // Only the leader can run a check, and only the page's server has to accept one.
  const action = { type: 'set_checks', check: 'test -f a' }
  const headers = { [TOKEN_HEADER]: readFragment(new URL(url).hash).token }
  expect(await ask(new URL('/api/action', url), headers, { sessionId: 's', teamId: team()?.id, action })).toBe('served')

  const left = await board.create('run:1', {
    name: 'Left',
    mode: 'light',
    members: [{ name: 'bob' }],
    tasks: [{ subject: 'Wait' }],
  })
  await shows(`agent-team run --resume ${left.id.slice(0, 8)}`)
  await shows('No captain')
  await press('Pause')
  await shows(/^Paused$/)
  expect(await page.getByRole('alert').textContent()).toContain('Nothing is leading this team')
  await press('All teams')
  await page.getByRole('button', { name: /^Lists/ }).click()
  await page.getByRole('heading', { name: 'Lists' }).waitFor()
  expect(errors).toEqual([])

  await page.goto(url.replace('token=', 'token=0'))
  await shows('The token in this address is missing or wrong')
  await page.goto(url)
  await shows(/^Paused$/)
  child.kill('SIGINT')
  expect(await once(child, 'exit')).toEqual([0, null])
  await shows('agent-team no longer answers here')
})
