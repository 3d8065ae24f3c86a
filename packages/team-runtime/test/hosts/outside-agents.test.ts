import type { Fault } from '@agent-team/team-kernel'
import { faultFor } from '@agent-team/team-kernel/internal'
import { describe, expect, onTestFinished, test } from 'vitest'
import { TeamRuntime } from '../../src/index.ts'
import { parseTemplate } from '../../src/templates/parse.ts'
import { teamView } from '../../src/view/team-view.ts'
import { Views } from '../../src/view/views.ts'
import { CAPTAIN, members, Scene, tasks } from '../team/scene.ts'

const OUTSIDE = { capabilities: { delivery: 'turn', usage: false } } as const
const agents = { codex: OUTSIDE, qwen: OUTSIDE }
const route = { provider: 'p', model: 'm' }
const mixed = {
  members: [{ name: 'ada' }, { name: 'ben', agent: 'codex' }],
  tasks: ['ada', 'ben'].map((assignee) => ({ subject: `For ${assignee}`, assignee })),
}

/** As `agent-team ui` has it: the same files, and none of the hosts. */
function hostless({ store }: Scene): TeamRuntime {
  const runtime = new TeamRuntime({ store, host: { isRunning: () => false, wake: async () => {}, interrupt() {} } })
  onTestFinished(() => runtime.close())
  return runtime
}

describe('usage that a host does not report', () => {
  test('is unknown to every reader, and the totals say that they leave it out', async () => {
    const settings = () => ({ prices: { 'p/m': { input: 1000, cachedInput: 0, output: 0 } } })
    const scene = await Scene.play(mixed, { agents, host: { route }, settings })
    const reader = hostless(scene)
    expect(teamView(reader, scene.team)).toMatchObject({
      unmetered: ['ben'],
      noBudget: true,
      cost: { amount: 0.2, partial: true },
      members: [{ unmetered: undefined }, { unmetered: true, agent: 'codex', inherits: undefined }, {}],
      tasks: [{ unmetered: undefined }, { unmetered: true }],
    })
    const [text, report] = [reader.describe(scene.teamId), await new Views(reader).report(scene.teamId, 'en')]
    expect(text).toContain('ben: idle, on the agent codex, usage unknown')
    for (const each of [text, report, await scene.call('status')]) expect(each).toContain('The totals leave out ben')
    expect(report).toMatch(/\| ben \|  \| codex \| t2 \| 1s( \| unknown){4} \|/)
    expect(await scene.call('status', { task_id: 't2' })).toContain('Tokens: unknown.')
    expect(reader.describe(scene.teamId, 'zh')).toContain('合计不含 ben 的用量')
  })

  test('is no 0 where no seat reports any', async () => {
    const scene = await Scene.play({ members: members('ada'), tasks: tasks(1) }, { host: OUTSIDE })
    const reader = hostless(scene)
    expect(reader.describe(scene.teamId)).toContain('Tokens and cost: unknown.')
    expect(await new Views(reader).report(scene.teamId, 'zh')).toContain('Token 和费用：未知')
    expect(await scene.call('status')).toContain('Tokens: unknown.')
  })

  test('keeps a process without that host from setting a budget, until the member has gone', async () => {
    const scene = await Scene.play({ members: members('ada') }, { agents })
    await scene.call('add_member', { name: 'ben', agent: 'codex' })
    await scene.runOut()
    const [reader, budget] = [hostless(scene), { type: 'set_budget', tokens: 5000 } as const]
    for (const action of [budget, { type: 'set_money_budget', amount: 1 } as const])
      await expect(reader.act(scene.teamId, action)).rejects.toThrow('ben does not count tokens')
    await reader.act(scene.teamId, { type: 'remove_member', name: 'ben' })
    await reader.act(scene.teamId, budget)
    expect(scene.team.budget?.tokens).toBe(5000)
  })

  test('allows a budget again once the host reports it, and stays marked as incomplete', async () => {
    const scene = await Scene.play({ members: members('ada'), tasks: tasks(1) }, { host: OUTSIDE })
    scene.host.options.capabilities = {}
    await scene.restart()
    scene.runtime.attach(CAPTAIN)
    await scene.runOut()
    await scene.act({ type: 'set_budget', tokens: 5000 })
    expect(teamView(scene.runtime, scene.team)).toMatchObject({ noBudget: undefined, captain: { unmetered: true } })
  })

  test('teaches nothing of tokens, also where only the review is unknown', async () => {
    const plan = {
      members: [...mixed.members, { role: 'commissar', agent: 'qwen' }],
      tasks: [
        ...tasks(5).map((task) => ({ ...task, assignee: 'ada' })),
        ...tasks(6).map((task) => ({ ...task, assignee: 'ada', milestone: true })),
        ...tasks(6).map((task) => ({ ...task, assignee: 'ben' })),
      ],
    }
    const scene = await Scene.play(plan, {
      agents,
      model: ({ brief }) =>
        !!brief &&
        brief.kind === 'task' &&
        /^t([6-9]|1[01])$/.test(brief.taskId) && {
          usage: { fresh: 9000, cached: 0, output: 0 },
          calls: [{ tool: 'update_task', args: { task_id: brief.taskId, status: 'completed', output: 'Done.' } }],
        },
    })
    expect(scene.agents.qwen?.requests).toHaveLength(6)
    expect(scene.runtime.learning.calibration().rows).toMatchObject([{ samples: 17, typical: { tokens: 120 } }])
  })
})

describe('a fault', () => {
  const FAULTS: [string, Fault][] = [
    ['a login', faultFor('fatal', { code: 'agent_logged_out', agent: 'codex' })],
    ['a key', { kind: 'fatal', lacks: 'key', message: 'No key.' }],
    ['a quota', { kind: 'fatal', lacks: 'balance', message: 'No quota.' }],
    ['access', { kind: 'fatal', lacks: 'access', message: 'No access.' }],
    ['a rate limit', { kind: 'rate_limit', message: 'Slow down.', retryAfterMs: 600_000 }],
    ['capacity', { kind: 'capacity', message: 'Full.', retryAfterMs: 600_000 }],
    ['a grant', faultFor('member', { code: 'agent_not_granted', agent: 'codex' })],
    ['an exit', faultFor('transient', { code: 'agent_exited', agent: 'codex', detail: 'SIGKILL' })],
  ]
  const crew = [{ name: 'ada' }, { name: 'ben', agent: 'codex' }, { name: 'cy', agent: 'qwen' }]
  const threeEach = crew.flatMap(({ name }) => tasks(3).map((task) => ({ ...task, assignee: name })))

  test.for(FAULTS)('of %s on one agent costs the members of the others no time', async ([, fault]) => {
    for (const [faulty, host] of [
      ['ben', { route }],
      ['ben', {}],
      ['ada', { route }],
      ['ada', {}],
    ] as const) {
      const scene = await Scene.start(
        { members: crew, tasks: threeEach },
        { agents, host, model: ({ name }) => name === faulty && { fault } },
      )
      await scene.clock.advance(3100)
      const done = scene.team.tasks.map(({ status }) => status === 'completed')
      expect(done, faulty).toEqual(threeEach.map(({ assignee }) => assignee !== faulty))
      expect(scene.team.phase).toBe('running')
    }
  })

  test('of a login stops the idle members of that agent too, and says what to do', async () => {
    const fault = faultFor('fatal', { code: 'agent_logged_out', agent: 'codex' })
    const scene = await Scene.play(
      { ...mixed, members: [...mixed.members, { name: 'bea', agent: 'codex' }] },
      { agents, model: ({ name }) => name === 'ben' && { fault } },
    )
    expect(scene.team.members.map(({ health }) => health.kind)).toEqual(['ok', 'down', 'down', 'ok'])
    expect(scene.runtime.describe(scene.teamId)).toContain('bea cannot run: The agent codex is not logged in. Log in')
  })

  test('of a member with no route names no model, and the member once', async () => {
    const fault: Fault = { kind: 'fatal', lacks: 'balance', message: 'No quota.' }
    const scene = await Scene.play(
      { ...mixed, tasks: [...mixed.tasks, { subject: 'More', assignee: 'ben' }] },
      { agents, model: ({ name }) => name === 'ada' && { fault } },
    )
    expect(scene.runtime.describe(scene.teamId)).toContain('\nada cannot run: No quota.\n')
    expect(scene.digests[0]).toMatch(/^ada cannot run: No quota\./m)
  })

  test('keeps the start and the end of a long detail, on one line', () => {
    const detail = `exit code 1\n${'noise\n'.repeat(5000)}\u001b[31mout of memory\n`
    const { message } = faultFor('transient', { code: 'agent_exited', agent: 'codex', detail })
    expect(message).toMatch(/unexpectedly: exit code 1 noise.{400,460}out of memory$/)
    expect(message).not.toContain('\u001b')
  })
})

describe('the field agent', () => {
  const TEMPLATE = 'members:\n  - name: ben\n    agent: codex\ntasks:\n  - subject: Write\n    milestone: true\n'

  test('works in a template and for the commissar, and the user approves each member with its agent', async () => {
    const templates = { names: () => ['pair'], load: () => parseTemplate(TEMPLATE, 'pair.yml') }
    const plan = {
      template: 'pair',
      approval: true,
      members: [
        { role: 'commissar', agent: 'qwen' },
        { name: 'ada', role: 'docs' },
      ],
    }
    const scene = await Scene.play(plan, { agents, templates })
    expect(scene.runtime.describe(scene.teamId)).toContain(
      'New member: ben, on the agent codex\nNew member: commissar, on the agent qwen\nNew member: ada (docs), on the captain’s agent',
    )
    await scene.act({ type: 'approve_plan' })
    await scene.call('add_member', { name: 'cy', agent: 'qwen' })
    await scene.call('create_task', { subject: 'More', assignee: 'cy' })
    await scene.runOut()
    expect(scene.agents.codex?.requests).toMatchObject([{ brief: { kind: 'task' } }])
    expect(scene.agents.qwen?.requests).toMatchObject([{ brief: { kind: 'review' } }])
    expect(scene.runtime.describe(scene.teamId)).toMatch(/await your approval.*\nNew member: cy, on the agent qwen/)
  })

  test.for(['npx codex-acp', './codex', 'codex;ls', '--help'])('cannot be %s', async (agent) => {
    const scene = new Scene({ agents: { [agent]: OUTSIDE } })
    await expect(scene.create({ members: [{ name: 'ben', agent }] })).rejects.toThrow('not a command or a path')
    expect(() => parseTemplate(TEMPLATE.replace('codex', agent), 'pair.yml')).toThrow(/^pair.yml:3: .*not a command/)
  })
})
