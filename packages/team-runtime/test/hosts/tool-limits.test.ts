import { expect, test } from 'vitest'
import { parseTemplate } from '../../src/templates/parse.ts'
import { CAPTAIN, Scene, type SceneOptions, tasks } from '../team/scene.ts'

const READER = { name: 'ada', tools: ['network', 'read'] }

function enforcing(options?: SceneOptions): Scene {
  const scene = new Scene(options)
  Object.assign(scene.host, { cannotLimitTools: () => undefined })
  return scene
}

test('a host that cannot enforce a limit refuses it, in a plan and later', async () => {
  const scene = new Scene()
  const refused = { code: 'unsupported', reason: { code: 'no_tool_limit', name: 'ada' } }
  await expect(scene.create({ members: [READER] })).rejects.toMatchObject(refused)
  await scene.create({})
  await expect(scene.call('add_member', READER)).rejects.toMatchObject(refused)
})

test('a member that may not edit gets only the work that needs no edit or has no other taker', async () => {
  const scene = enforcing()
  const planned = [...tasks(2), { subject: 'Look', read_only: true }, { subject: 'Mine', assignee: 'ada' }]
  await scene.create({ members: [READER, { name: 'bo' }], tasks: planned })
  await scene.runOut()
  expect(scene.team.tasks.map(({ attempts }) => attempts[0]?.member)).toEqual(['bo', 'bo', 'ada', 'ada'])
  expect(scene.requests('ada')[0]?.who?.tools).toEqual(['read', 'network'])
  const writing = { tasks: [{ subject: 'Write', assignee: 'ada', writes: ['a.ts'] }] }
  await expect(scene.call('create_task', writing)).rejects.toMatchObject({ reason: { code: 'cannot_edit' } })
})

test("a template's limit can be narrowed, and not widened or left empty", async () => {
  const template = (tools: string) =>
    parseTemplate(`members: [{name: ada, tools: ${tools}}]\ntasks: [{subject: A}]`, 'a.yml')
  const scene = enforcing({ templates: { names: () => ['a'], load: () => template('[read, network]') } })
  await expect(scene.create({ template: 'a', members: [{ name: 'ada', tools: ['edit'] }] })).rejects.toThrow(
    'limits ada',
  )
  await scene.create({ template: 'a', members: [{ name: 'ada', tools: ['read'] }] })
  expect(scene.team.members[0]?.tools).toEqual(['read'])
  expect(() => template('[]')).toThrow('a.yml:1: "tools"')
  expect(() => template('[write]')).toThrow('read, edit, execute, network')
})

test('a conversation that cannot enforce a limit cannot take the team over', async () => {
  const scene = new Scene()
  Object.assign(scene.host, {
    cannotLimitTools: (captain: string) => (captain === CAPTAIN ? undefined : 'No sandbox.'),
  })
  await scene.create({ members: [READER], tasks: tasks(1), approval: true })
  await expect(scene.runtime.call('other', 'agent_teams_create', { adopt: scene.teamId })).rejects.toThrow(
    'No sandbox.',
  )
  expect(scene.team.captainSessionId).toBe(CAPTAIN)
})
