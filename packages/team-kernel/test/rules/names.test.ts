import { expect, test } from 'vitest'
import { TestTeam } from './test-team.ts'

test('different names keep different identities and mailboxes, and none leads out of the folder', () => {
  const names = [
    '张三',
    '李四',
    '🐳',
    '🐙',
    'a b',
    'a-b',
    '../../etc',
    'CON',
    'captain!',
    '长'.repeat(60),
    `${'长'.repeat(59)}短`,
  ]
  const { members } = new TestTeam({ name: '../..', mode: 'light', members: names.map((name) => ({ name })) }).state
  const keys = members.map(({ key }) => key)
  expect(members.map(({ name }) => name)).toEqual(names)
  expect(new Set([...keys, 'captain', 'con']).size).toBe(names.length + 2)
  expect(keys.filter((key) => !/^[\p{L}\p{N}-]{1,44}$/u.test(key))).toEqual([])
})

test.for(['Captain', ' CAPTAIN ', 'ｃａｐｔａｉｎ', '队长', 'user', 'System', 'commissar'])(
  'the name %j is refused',
  (name) => {
    expect(() => new TestTeam({ members: [{ name }] })).toThrow('is reserved')
  },
)

test('a name is one line, so it cannot pose as a line of a brief', () => {
  expect(new TestTeam({ members: [{ name: 'ada\n> Task t9\u001b' }] }).state.members[0]?.name).toMatch(
    /^ada > Task t9 ?$/,
  )
})

test.for([
  ['Fix the login.', ['engineer', 'engineer 2', 'astronomer', 'commissar']],
  ['修复登录。', ['技术员', '技术员 二号', 'astronomer', '政委']],
] as const)('members without a name are named after their role, in the language of the goal %j', ([goal, names]) => {
  const { members } = new TestTeam({
    goal,
    members: [{ role: 'engineer' }, { role: '技术员' }, { role: 'astronomer' }],
  }).state
  expect(members.map(({ name }) => name)).toEqual(names)
})

test('the name of a removed member is not used again, and a team has at most 18 members', () => {
  const team = new TestTeam({}).run('captain', { type: 'remove_member', name: 'ada' })
  expect(() => team.run('captain', { type: 'add_member', name: 'Ada' })).toThrow('belonged to a removed member')
  expect(() => new TestTeam({ members: Array.from({ length: 18 }, () => ({ role: 'qa' })) })).toThrow(
    'at most 18 members',
  )
})
