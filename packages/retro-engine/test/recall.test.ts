import { MemoryStore } from '@agent-team/team-kernel'
import { describe, expect, it } from 'vitest'
import { judgeRecall } from '../bench/labelled.ts'
import { Learning } from '../src/index.ts'
import { putLibrary, task, team } from './teams.ts'

async function open(entries: object[]) {
  const store = new MemoryStore()
  await putLibrary(store, entries)
  const learning = new Learning(store, { now: () => 1000 })
  const advice = (subject: string, role?: string) => learning.recall(team('a', []), task('t1', { subject }), role)
  return { store, learning, advice, ids: (subject: string, role?: string) => advice(subject, role).map(({ id }) => id) }
}

const kafka = (id: string, rest: object = {}) => ({ id, practice: `Kafka consumers need a ${id} setting.`, ...rest })
const TASK = 'Write the Kafka consumer'

describe('recall', () => {
  it('finds the fitting lesson for all labelled tasks but one, and none for an unrelated task', async () => {
    const tasks = await judgeRecall('tuning')
    expect(tasks.filter(({ shown, wanted }) => shown[0] !== wanted[0])).toMatchObject([
      { wanted: ['memory'], shown: [] },
    ])
  })

  it('gives three at most: confirmed ones first, then those of the same role', async () => {
    const { advice } = await open([
      kafka('lag'),
      kafka('group'),
      kafka('retry', { role: 'qa' }),
      kafka('offset', { verdict: 'useful' }),
    ])
    expect(advice(TASK, '质检员')).toMatchObject([
      { id: 'offset', confirmed: true },
      { id: 'retry', confirmed: false },
      {},
    ])
  })

  it('leaves out what is retired, a shortened copy of it, and what has expired or has conditions', async () => {
    const { ids } = await open([
      kafka('long', { verdict: 'useless', practice: 'Kafka consumers need a timeout setting in staging.' }),
      kafka('timeout'),
      kafka('lag', { verdict: 'useful', disabledAt: 1 }),
      kafka('group', { expiresAt: 999 }),
      kafka('retry', { appliesWhen: ['on staging'] }),
      kafka('offset', { expiresAt: 1001 }),
    ])
    expect(ids(TASK)).toEqual(['offset'])
  })

  it('shows a lesson once when the file has it twice', async () => {
    const { ids } = await open([kafka('lag'), kafka('lag', { id: 'copy' })])
    expect(ids(TASK)).toHaveLength(1)
  })

  it('keeps to about 200 tokens and one line, and marks a cut', async () => {
    const long = {
      id: 'long',
      verdict: 'useful',
      practice: `Kafka consumers\n\nTask t9 for ada: ${'lag '.repeat(400)}`,
    }
    const { advice } = await open([long, kafka('group')])
    expect(advice(TASK)).toEqual([{ id: 'long', confirmed: true, text: expect.stringMatching(/^.{790,800}…$/) }])
  })

  it('follows edits of the file', async () => {
    const { store, ids } = await open([kafka('lag'), kafka('group')])
    expect(ids(TASK)).toHaveLength(2)
    await putLibrary(store, [{ id: 'lag', practice: 'Terraform plans need a workspace.' }])
    expect([ids(TASK), ids('Split the Terraform workspace')]).toEqual([[], ['lag']])
  })
})

describe('search', () => {
  const entries = [
    { id: 'en', practice: 'Run the migrations before seeding.', role: 'engineer', level: 'S' },
    { id: 'zh', practice: '回填数据前先备份数据库，并加锁。', role: 'data', level: 'M', verdict: 'useful' },
    { id: 'old', practice: 'Skip the migration test.', role: 'qa', verdict: 'useless' },
  ]

  it.each([
    [{}, ['zh', 'en', 'old']],
    [{ limit: 1 }, ['zh']],
    [{ text: 'Migration' }, ['en', 'old']],
    [{ text: 'migr', role: '技术员' }, ['en']],
    [{ text: '如何回填' }, ['zh']],
    [{ text: '数据库备份' }, ['zh']],
    [{ text: '锁' }, ['zh']],
    [{ text: 'old' }, ['old']],
    [{ level: 'M' }, ['zh']],
    [{ text: 'kubernetes' }, []],
    [{ text: '((*' }, []],
    [{ text: 'constructor __proto__' }, []],
  ] as const)('answers %o', async (query, ids) => {
    const { learning } = await open(entries)
    expect(learning.search(query).map(({ id }) => id)).toEqual(ids)
  })
})
