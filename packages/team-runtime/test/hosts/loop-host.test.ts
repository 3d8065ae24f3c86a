import { MemoryStore } from '@agent-team/team-kernel'
import { expect, onTestFinished, test } from 'vitest'
import { type Generate, HostError, LoopHost, type ModelRequest, TeamRuntime, type WorkTool } from '../../src/index.ts'

const call = (name: string, args: object = {}) => ({ calls: [{ id: crypto.randomUUID(), name, args }] })
const finish = call('agent_teams_update_task', { task_id: 't1', status: 'completed', output: 'Three.' })
const last = ({ messages }: ModelRequest) => messages.at(-1)?.text ?? ''

function open(generate: Generate, { tools = [] as WorkTool[], store = new MemoryStore() } = {}) {
  const limits = { maxSteps: 5, retryDelaysMs: [1] }
  const host = new LoopHost({ generate, tools, runtime: (host) => new TeamRuntime({ store, host, limits }) })
  onTestFinished(() => host.close())
  return host
}

/** A captain that gives ada one task, archives the team, and repeats the digest. */
const team =
  (member: Generate, task: object = {}): Generate =>
  async (request) => {
    if (request.who?.audience === 'member') return member(request)
    const plan = { name: 'Count', mode: 'light', members: [{ name: 'ada' }], tasks: [{ subject: 'Count', ...task }] }
    if (last(request) === 'Count.') return call('agent_teams_create', plan)
    if (last(request).includes('All tasks have ended')) return call('agent_teams_delete')
    return { text: request.messages.findLast(({ text }) => text.startsWith('Team digest'))?.text ?? 'At work.' }
  }

test("ask resolves to the captain's last words, even if it archives the team first", async () => {
  expect(await open(team(async () => finish)).ask('Count.')).toContain('> Three.')
})

test('a read-only task may call only the tools that say they change nothing', async () => {
  const tools = ['read', 'write'].map((name) => ({
    name,
    description: '',
    parameters: {},
    readOnly: name === 'read',
    run: () => `${name} ran`,
  }))
  const replies = [call('read'), call('write'), finish]
  const seen: string[] = []
  const member: Generate = async (request) => replies[seen.push(last(request)) - 1] ?? {}
  await open(team(member, { read_only: true }), { tools }).ask('Count.')
  expect(seen.slice(1)).toEqual(['read ran', expect.stringMatching(/^Error: Your current work is read-only/)])
})

test("ask rejects when the captain's model fails, or never ends its turn", async () => {
  await expect(open(() => Promise.reject(new Error('No route.'))).ask('Count.')).rejects.toThrow('No route.')
  await expect(open(async () => call('agent_teams_status')).ask('Count.')).rejects.toThrow('5 requests')
})

test('ask rejects when a fatal fault pauses the team', async () => {
  const member = () => Promise.reject(new HostError({ kind: 'fatal', message: 'No balance.' }))
  await expect(open(team(member)).ask('Count.')).rejects.toThrow('The team is paused: No balance.')
})

test('a team that was closed at work goes on under a new host', async () => {
  const store = new MemoryStore()
  const working = Promise.withResolvers<void>()
  const hang = () => new Promise<never>(() => working.resolve())
  const first = open(team(hang), { store })
  const cutOff = first.ask('Count.').catch((error: Error) => error.message)
  await working.promise
  await first.close()
  expect(await cutOff).toContain('closed')
  expect(
    await open(
      team(async () => finish),
      { store },
    ).ask('Go on.'),
  ).toContain('> Three.')
})
