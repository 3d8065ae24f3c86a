import { MemoryStore } from '@agent-team/team-kernel'
import { expect, onTestFinished, test } from 'vitest'
import {
  type Generate,
  HostError,
  LoopHost,
  type LoopHostOptions,
  type ModelRequest,
  TeamRuntime,
} from '../../src/index.ts'

const call = (name: string, args: object = {}) => ({ calls: [{ id: crypto.randomUUID(), name, args }] })
const finish = call('agent_teams_update_task', { task_id: 't1', status: 'completed', output: 'Three.' })
const last = ({ messages }: ModelRequest) => messages.at(-1)?.text ?? ''

type Options = Pick<LoopHostOptions, 'tools' | 'confirm'> & { store?: MemoryStore }

function open(generate: Generate, { store = new MemoryStore(), ...options }: Options = {}) {
  const limits = { maxSteps: 5, retryDelaysMs: [1] }
  const host = new LoopHost({ ...options, generate, runtime: (host) => new TeamRuntime({ store, host, limits }) })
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

const editTool = (run: () => string) => ({ name: 'edit', description: '', parameters: {}, run })

test.for(['before', 'after'])(
  'a task does not complete in one response with an edit that fails %s it',
  async (order) => {
    const edit = editTool(() => {
      throw new Error('No such text.')
    })
    const calls = [...call('edit').calls, ...finish.calls]
    const replies = [{ calls: order === 'before' ? calls : calls.toReversed() }, finish]
    const seen: string[] = []
    const member: Generate = async ({ messages }) => replies[seen.push(JSON.stringify(messages)) - 1] ?? {}
    await open(team(member), { tools: [edit] }).ask('Count.')
    expect(seen).toHaveLength(2)
    for (const words of ['No such text.', 'Not recorded']) expect(seen[1]).toContain(words)
  },
)

test('a captain that holds a task of a paused team writes nothing until the user says yes to resuming', async () => {
  const written: string[] = []
  let agreed = false
  const plan = { name: 'Own', tasks: [{ subject: 'Mine', assignee: 'captain' }] }
  const resume = () => call('agent_teams_revise', { state: 'resume' })
  const replies = [
    call('agent_teams_create', plan),
    call('edit'),
    resume(),
    call('edit'),
    {},
    resume(),
    call('edit'),
    finish,
  ]
  let requests = 0
  const host: LoopHost = open(
    async ({ who }) => {
      const reply = replies[requests++] ?? {}
      if (who && requests === 2) await host.runtime.act(who.teamId, { type: 'pause' })
      return reply
    },
    { tools: [editTool(() => `${written.push('edit')}`)], confirm: async () => agreed },
  )
  await host.ask('Do it.')
  expect(requests).toBe(2)
  await host.ask('What is the time?')
  expect([requests, written]).toEqual([5, []])
  agreed = true
  await host.ask('Go on.')
  expect([written, host.runtime.teamOf('captain')?.tasks[0]?.status]).toEqual([['edit'], 'completed'])
})

test("ask rejects when the captain's model fails, or never ends its turn", async () => {
  await expect(open(() => Promise.reject(new Error('No route.'))).ask('Count.')).rejects.toThrow('No route.')
  await expect(open(async () => call('agent_teams_status')).ask('Count.')).rejects.toThrow('5 requests')
})

test('ask rejects when a fatal fault pauses the team', async () => {
  const member = () => Promise.reject(new HostError({ kind: 'fatal', message: 'No balance.' }))
  await expect(open(team(member)).ask('Count.')).rejects.toThrow('The team is paused: ada cannot run: No balance.')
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

test("a provider's own parts come back with their message", async () => {
  const parts = [{ type: 'reasoning', signature: 'abc' }]
  const seen: unknown[] = []
  const member: Generate = async ({ messages }) => {
    seen.push(messages.flatMap((message) => (message.role === 'assistant' ? [message.parts] : [])))
    return seen.length === 1 ? { ...call('agent_teams_status'), parts } : finish
  }
  await open(team(member)).ask('Count.')
  expect(seen).toEqual([[], [parts]])
})

test("the captain's line is its answer while a plan awaits approval, with no further request", async () => {
  let requests = 0
  const plan = { name: 'Count', members: [{ name: 'ada' }], tasks: [{ subject: 'Count' }], approval: true }
  const host = open(async () => (++requests, call('agent_teams_create', { ...plan, say: 'Here is the plan.' })))
  expect([await host.ask('Count.'), requests]).toEqual(['Here is the plan.', 1])
})

test('a limited member is offered, and can run, only the tools of its classes', async () => {
  const tools = (['read', 'edit'] as const).map((name) => ({
    name,
    class: name,
    description: '',
    parameters: {},
    run: () => `${name} ran`,
  }))
  const plan = { name: 'Count', members: [{ name: 'ada', tools: ['read'] }], tasks: [{ subject: 'Count' }] }
  const [replies, seen] = [[call('read'), call('edit'), finish], [] as ModelRequest[]]
  const generate: Generate = async (request) => {
    if (request.who?.audience === 'member') return replies[seen.push(request) - 1] ?? {}
    return last(request) === 'Count.' ? call('agent_teams_create', plan) : { text: last(request) }
  }
  await open(generate, { tools }).ask('Count.')
  expect(seen[0]?.tools.map(({ name }) => name).slice(3)).toEqual(['read'])
  expect(seen.slice(1).map(last)).toEqual(['read ran', expect.stringContaining('You are limited')])
  const unclassed = tools.map((tool) => ({ ...tool, class: undefined }))
  expect(await open(generate, { tools: unclassed }).ask('Count.')).toContain('The tool read is of no known class')
})
