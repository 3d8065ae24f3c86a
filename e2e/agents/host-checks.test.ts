import { join } from 'node:path'
import { AcpHost } from '@agent-team/acp-adapter'
import { GitCheckouts } from '@agent-team/git-checkouts/node'
import { hostChecks, type StartHost } from '@agent-team/team-runtime/testing'
import { agentPrograms, guardedDir, scratchRepository, startModel } from '@agent-team/testkit'
import { afterAll, expect, test } from 'vitest'

const server = await startModel(() => 'No trial is under way.')
const { bin } = await agentPrograms(server.url)
afterAll(() => server.close())

const start: StartHost = ({ model, connect }) => {
  server.script = ({ system, toolNames, messages }) => {
    const texts = messages.flatMap(({ role, text }) => (role === 'context' ? [] : { role, text }))
    const { fault, ...reply } = model({ system, tools: toolNames, messages: texts })
    return fault ? { fault: fault === 'hang' ? fault : { status: 500 } } : reply
  }
  const workspace = scratchRepository({ 'README.md': 'A project.\n' }).path
  const host = new AcpHost({
    agent: 'codex',
    command: () => [join(bin, 'codex-acp')],
    workspace,
    checkouts: new GitCheckouts({ workspace, home: guardedDir('home') }),
    runtime: () => runtime,
  })
  const runtime = connect(host)
  return { say: (sessionId, text) => void host.say(sessionId, text), close: () => host.close() }
}

for (const { title, run } of hostChecks(start, { timeoutMs: 30_000 }))
  test(`on real Codex, the host ${title}`, () => expect(run()).resolves.toBeUndefined())
