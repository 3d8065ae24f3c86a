import { expect, test } from 'vitest'
import { openTeam } from './open-team.ts'

test('a first plan is given whole, however long it is', async () => {
  const tasks = Array.from({ length: 30 }, (_, index) => ({ subject: `Job ${index + 1}`, check: `check-${index + 1}` }))
  const { runtime, id } = await openTeam({ tasks, staged: true })
  expect(runtime.describe(id)).toContain('The plan awaits your approval. No member has run.')
  expect(runtime.describe(id)).toContain('t30 Job 30 [pending]\nCheck:\n> check-30')
})

test('later changes are given whole, with former terms, new members’ models and the proposed goal', async () => {
  const { runtime, id, run, start } = await openTeam({
    staged: true,
    tasks: [{ subject: 'Read it' }, { subject: 'Write it up', acceptance: 'Two pages.' }],
  })
  await run('user', { type: 'approve_plan' })
  await start('ada', 't1')
  await run('captain', { type: 'add_member', name: 'cy', role: 'qa', route: { provider: 'deep', model: 'pro' } })
  await run('captain', {
    type: 'revise',
    goal: 'Rewrite the parser.',
    edit: [{ taskId: 't2', acceptance: 'One line.' }],
    add: [{ subject: 'Rewrite', writes: ['src'], dependencies: ['t1'] }],
  })
  expect(runtime.describe(id)).toContain(`These changes await your approval. Approved work goes on meanwhile.
Proposed goal:
> Rewrite the parser.
New member: cy (qa), on deep/pro
t2 Write it up [pending; changed]
Acceptance:
> One line.
Former acceptance:
> Two pages.
t3 Rewrite [pending; new]
After: t1
Writes: src
Other tasks:
t1 Read it [in progress; ada]`)
})

test('a Chinese reader is told of a finding, a question, a pause and the count with no English', async () => {
  const { runtime, id, run, start, finish } = await openTeam({
    name: '审计',
    goal: '审计解析器。',
    mode: 'standard',
    members: [{ name: '小艾', role: 'researcher' }],
    tasks: [
      { subject: '改语法', risk: 'high' },
      { subject: '写文档' },
      { subject: '发布', assignee: 'captain', dependencies: ['t2'] },
    ],
  })
  await start('小艾', 't1')
  await finish('小艾', '好了。')
  await start('政委', 't1')
  await run('政委', { type: 'review_task', taskId: 't1', verdict: 'pass', followUp: '先别发布。' })
  await start('小艾', 't2')
  await run('小艾', { type: 'update_task', taskId: 't2', question: '写多长？' })
  await run('user', { type: 'pause' })
  const text = runtime.describe(id, 'zh')
  for (const part of [
    '3 个任务已完成 1 个',
    '尚未处理：\n> 先别发布。',
    '提问：\n> 写多长？',
    '已暂停：你暂停了团队。',
  ])
    expect(text).toContain(part)
  expect(text.replace(/\bt\d\b|Token/g, '')).not.toMatch(/[a-z]/i)
})

test('a team is called finished only if all of its work is done', async () => {
  const { runtime, id, run, start, finish } = await openTeam()
  const headline = () => runtime.describe(id).split('\n')[0]
  await start('ada', 't1')
  await finish('ada', 'Done.')
  await run('user', { type: 'stop' })
  expect(headline()).toBe('Team "audit" is stopped (light): 1 completed, 1 cancelled.')
  await run('user', { type: 'resume' })
  expect(headline()).toContain('has ended with unfinished tasks')
  await run('user', { type: 'retry_task', taskId: 't2' })
  await start('ada', 't2')
  await finish('ada', 'Done.')
  expect(headline()).toBe('Team "audit" is finished (light): 2 completed.')
})
