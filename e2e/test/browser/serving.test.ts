// The page when the way to the plugin's routes is not the plain one.
import { once } from 'node:events'
import { createServer, request as forward, type IncomingMessage } from 'node:http'
import { type AddressInfo, connect, type Socket } from 'node:net'
import { PLUGIN_ID } from '@agent-team/dsh-adapter/wire'
import { chosenVersion, FINAL_ANSWER } from '@agent-team/testkit'
import { describe, expect, it, onTestFinished } from 'vitest'
import { GOAL, smallTeam } from '../../harness/plans.ts'
import { button, openSettings } from './page.ts'
import { sharedBrowser } from './shared-browser.ts'

type Dsh = ReturnType<typeof sharedBrowser>['dsh']

const SUB_PATH = '/tools/dsh'

/** Serves DSH under a sub-path, and nothing outside it. Gives the address that signs in there. */
async function behindProxy(dsh: Dsh): Promise<{ loginUrl: string }> {
  const { hostname: host, port, search } = new URL(dsh.web.loginUrl)
  const pathOf = ({ url = '' }: IncomingMessage) => url.startsWith(`${SUB_PATH}/`) && url.slice(SUB_PATH.length)
  const proxy = createServer((request, response) => {
    const path = pathOf(request)
    if (!path) return void response.writeHead(404).end()
    const upstream = forward({ host, port, path, method: request.method, headers: request.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    )
    request.pipe(upstream).on('error', () => response.destroy())
  })
  proxy.on('upgrade', (request: IncomingMessage, socket: Socket) => {
    const upstream = connect(Number(port), host)
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`)
    upstream.write(`GET ${String(pathOf(request))} HTTP/1.1\r\n${headers.join('')}\r\n`)
    for (const end of [socket, upstream]) end.on('error', () => [socket, upstream].forEach((each) => each.destroy()))
    socket.pipe(upstream).pipe(socket)
  })
  await once(proxy.listen(0, host), 'listening')
  onTestFinished(() => proxy.close().closeAllConnections())
  return { loginUrl: `http://${host}:${(proxy.address() as AddressInfo).port}${SUB_PATH}/${search}` }
}

async function stagedTeam(dsh: Dsh) {
  const captain = await dsh.open(smallTeam({ create: { approval: true } }))
  await captain.command(GOAL)
  await captain.waitForAnswer('The team is at work.')
  return captain
}

// Earlier lines ask for their own API from the root.
describe.runIf(chosenVersion() === '0.2.1-rc.2')('under a sub-path', () => {
  const { dsh, visit } = sharedBrowser()

  it('reads and acts', async () => {
    const captain = await stagedTeam(dsh)
    const { page, panel, card } = await visit(captain, await behindProxy(dsh))
    expect(new URL(page.url()).pathname).toBe(`${SUB_PATH}/`)
    await button(panel, 'Approve').click()
    await card.getByText('1 of 1 task').waitFor()
    await captain.waitForAnswer(FINAL_ANSWER)
  })
})

// As in the desktop app of 0.1.5.
describe('with no web server for the plugin', () => {
  const { dsh, visit } = sharedBrowser({ patch: [{ id: PLUGIN_ID, isolate: { webServer: true } }] })

  it('runs a team by commands, and the card and settings say what is missing', async () => {
    const captain = await stagedTeam(dsh)
    const { page, panel, card } = await visit(captain)
    await card.getByText('/agent-teams status').waitFor()
    expect(await panel.count()).toBe(0)
    await (await openSettings(page, 'AgentTeam')).getByText("does not serve the plugin's panel or settings").waitFor()

    expect((await captain.command('/agent-teams status')).text).toContain('Only')
    await captain.command('/agent-teams approve')
    await captain.waitForAnswer(FINAL_ANSWER)
  })
})
