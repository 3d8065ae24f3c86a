import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { after, describe, test } from 'node:test'
import { promisify } from 'node:util'
import { MemoryStore, teamUsage } from '@agent-team/team-kernel'
import { FileStore } from '@agent-team/team-kernel/node'
import { LoopHost, TeamRuntime } from '@agent-team/team-runtime'
import { hostChecks, type StartHost } from '@agent-team/team-runtime/testing'
import { scratchDir, startModel, teamModel, totalTokens } from '@agent-team/testkit'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { generateWith } from '../ai-sdk/generate.ts'

const server = await startModel(() => 'No script is set.')
after(() => server.close())

const plan = {
  name: 'Tea',
  members: [{ name: 'ada' }, { name: 'bob' }],
  tasks: [
    { key: 'green', subject: 'Describe green tea' },
    { key: 'black', subject: 'Describe black tea' },
    { subject: 'Compare them', dependencies: ['green', 'black'], milestone: true },
  ],
}

function runExample(cwd: string, env: object = { MODEL_URL: server.url, MODEL_NAME: 'scripted' }) {
  const script = join(import.meta.dirname, '../ai-sdk/team.ts')
  return promisify(execFile)(process.execPath, [script, 'Compare two teas'], { cwd, env: { ...env } })
}

void test('the example finishes a reviewed job through a rate limit, and counts its tokens', async () => {
  let limited = 0
  server.script = teamModel({
    plan,
    answer: (digest) => digest,
    override: ({ brief }) =>
      brief?.taskId === 't3' && limited++ === 0 ? { fault: { status: 429, retryAfter: 0.05 } } : undefined,
  })
  const workspace = scratchDir()
  assert.match((await runExample(workspace)).stdout, /All tasks have ended[^]*> Result of Compare them\./)

  const store = new FileStore(join(workspace, '.agent-team-web'))
  const team = store.read(store.list()[0]!)
  assert.deepEqual(
    team.tasks.map(({ status, attempts, reviews }) => [status, attempts.length, reviews.length]),
    [
      ['completed', 1, 0],
      ['completed', 1, 0],
      ['completed', 1, 1],
    ],
  )
  const counted = server.requests.filter(({ reply }) => !reply?.fault)
  const { fresh, cached } = teamUsage(team)
  assert.equal(fresh + cached, totalTokens(counted).total)
})

void test('the example fails on a bad key, and has no endpoint of its own', async () => {
  server.script = () => ({ fault: { status: 401, body: { error: { message: 'Bad key.' } } } })
  await assert.rejects(runExample(scratchDir()), { code: 1, stderr: /Bad key/ })
  await assert.rejects(runExample(scratchDir(), {}), { code: 2, stderr: /^Usage/ })
})

const start: StartHost = ({ model, connect }) => {
  server.script = ({ system, toolNames, messages }) => {
    const texts = messages.map(({ role, text }) => ({ role: role === 'context' ? ('user' as const) : role, text }))
    const { fault, ...reply } = model({ system, tools: toolNames, messages: texts })
    return fault ? { fault: fault === 'hang' ? fault : { status: 500 } } : reply
  }
  const generate = generateWith(createOpenAICompatible({ name: 'scripted', baseURL: server.url })('scripted'))
  const host = new LoopHost({ generate, runtime: connect })
  return { say: (sessionId, text) => void host.ask(text, sessionId).catch(() => {}), close: () => host.close() }
}

void describe('a LoopHost on the AI SDK', () => {
  for (const { title, run } of hostChecks(start)) void test(title, run)
})

void test('the scripted model refuses a conversation that has lost its reasoning, as DeepSeek does', async () => {
  const generate = generateWith(createOpenAICompatible({ name: 'scripted', baseURL: server.url })('scripted'))
  server.script = teamModel({ plan })
  const host = new LoopHost({
    async generate(request) {
      const { parts, ...reply } = await generate(request)
      const { role, content } = parts as { role: string; content: { type: string }[] }
      return { ...reply, parts: { role, content: content.filter(({ type }) => type !== 'reasoning') } }
    },
    runtime: (host) => new TeamRuntime({ store: new MemoryStore(), host, limits: { retryDelaysMs: [] } }),
  })
  await assert.rejects(
    host.ask('Compare two teas').finally(() => host.close()),
    /reasoning_content/,
  )
})
