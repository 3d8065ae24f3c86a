import { expect, test } from 'vitest'
import type { ToolContext } from '../../src/index.ts'
import { CAPTAIN, members, Scene, type SceneOptions, tasks } from './scene.ts'

const PLAN = { name: 'test', members: members('ada'), tasks: tasks(1), say: 'Under way.' }
const SHOWN = { said: 'Under way.', endsTurn: true }
const SHOWS = { showsSaid: true }

const create = (args: object, context: ToolContext = {}, options?: SceneOptions) =>
  new Scene(options).runtime.call(CAPTAIN, 'agent_teams_create', { ...PLAN, ...args }, { ...SHOWS, ...context })

test('a line ends the turn when all went as the captain asked', async () => {
  expect(await create({})).toMatchObject(SHOWN)
  expect(await create({ approval: true })).toMatchObject(SHOWN)
  expect(await create({}, { siblings: [{ name: 'read', state: 'done' }] })).toMatchObject(SHOWN)
  const { runtime } = await Scene.start(PLAN)
  for (const args of [{ add: tasks(1) }, { state: 'pause' }, { state: 'resume' }])
    expect(await runtime.call(CAPTAIN, 'agent_teams_revise', { ...args, say: PLAN.say }, SHOWS)).toMatchObject(SHOWN)
})

test.for<[string, Parameters<typeof create>]>([
  ['the plan awaits an approval that it did not ask for', [{}, {}, { settings: () => ({ planApproval: 'always' }) }]],
  ['the team is paused', [{}, {}, { host: { forbids: { code: 'plan_mode' } } }]],
  ['there is no task', [{ tasks: [] }]],
  ['another call has failed', [{}, { siblings: [{ name: 'write', state: 'failed' }] }]],
  ['another call has yet to run', [{}, { siblings: [{ name: 'write', state: 'pending' }] }]],
  ['the host cannot show it', [{}, { showsSaid: undefined }]],
])('a line is not shown, and the turn goes on, when %s', async ([, given]) => {
  const { said, endsTurn, text } = await create(...given)
  expect([said, endsTurn, text]).toEqual([undefined, false, expect.stringContaining('not shown')])
})

test('a host that settles approvals itself shows the line, and words what follows', async () => {
  const [context, options] = [
    { approvalNote: 'They are asked.' },
    { settings: () => ({ planApproval: 'always' as const }) },
  ]
  const { runtime } = new Scene(options)
  const call = (tool: string, args: object) =>
    runtime.call(CAPTAIN, `agent_teams_${tool}`, args, { ...SHOWS, ...context })
  const created = await call('create', PLAN)
  await runtime.act(created.teamId ?? '', { type: 'approve_plan' })
  for (const reply of [created, await call('revise', { add: tasks(1), say: PLAN.say })]) {
    expect(reply).toMatchObject({ ...SHOWN, text: expect.stringContaining('They are asked.') })
    expect(reply.text).not.toMatch(/panel|Tell them/)
  }
})

test('a line alone is no revision', async () => {
  await expect((await Scene.start(PLAN)).call('revise', { say: 'Changed.' })).rejects.toThrow('Nothing to revise')
})
