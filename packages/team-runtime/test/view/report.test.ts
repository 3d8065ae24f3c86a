import { retrospect } from '@agent-team/retro-engine'
import { expect, test } from 'vitest'
import { openTeam } from './open-team.ts'

test('the report has each question with its answer, as text, or says that it got none', async () => {
  const { id, views, start, run, step } = await openTeam()
  await start('ada', 't1')
  await run('ada', { type: 'update_task', taskId: 't1', question: 'Is `v1`\n# still used?' })
  await run('user', { type: 'send_message', to: 'ada', content: 'Only by <cron>.' })
  await step('ada')
  await run('ada', { type: 'update_task', taskId: 't1', question: 'May I drop it?' })
  expect(await views.report(id, 'en')).toContain(
    [
      '- Question from ada: Is \\`v1\\` \\# still used?',
      '  - Answer: Only by \\<cron\\>.',
      '- Question from ada: May I drop it?',
      '  - No answer was given.',
    ].join('\n'),
  )
  expect(await views.report(id, 'zh')).toContain('- 提问（ada）：May I drop it?\n  - 未得到答复。')
})

test('the report says who cancelled a task and why, and what had gone wrong before', async () => {
  const { id, views, start, finish, run } = await openTeam({ tasks: ['A', 'B', 'C'].map((subject) => ({ subject })) })
  await start('ada', 't1')
  await finish('ada', 'The disk is full.', 'failed')
  await start('bo', 't2')
  await run('captain', { type: 'revise', cancel: ['t1'], reason: 'Not needed now.' })
  await run('captain', { type: 'revise', cancel: ['t2'] })
  await run('user', { type: 'revise', cancel: ['t3'] })
  expect((await views.report(id, 'en')).match(/^- (Cause|Cancelled).*/gm)).toEqual([
    '- Cause: The disk is full.',
    '- Cancelled by the captain: Not needed now.',
    '- Cancelled by the captain: No reason was given.',
    '- Cancelled by you: No reason was given.',
  ])
})

test('the report does not pass a stock recommendation off as a lesson', async () => {
  const { id, views, runtime, store, start, finish, signal } = await openTeam()
  await start('ada', 't1')
  await finish('ada', 'Done.')
  const team = store.read(id)
  const retro = retrospect(team, team.tasks[0]!, 0, runtime.estimates)
  await signal({
    type: 'retro',
    taskId: 't1',
    retro: { ...retro, cause: 'requirement-change', recommendation: 'Settle.' },
  })
  expect(await views.report(id, 'en')).not.toContain('## Lessons')
})

test('the report leaves a lesson out for as long as its practice is retired', async () => {
  const { id, views, runtime, store, start, finish, signal } = await openTeam()
  const lesson = 'Read the grammar file before the parser, which is generated from it.'
  await start('ada', 't1')
  await finish('ada', 'Done.', 'completed', lesson)
  const team = store.read(id)
  await signal({ type: 'retro', taskId: 't1', retro: retrospect(team, team.tasks[0]!, 0, runtime.estimates) })
  await runtime.learning.learn(store.read(id))
  const practiceId = runtime.learning.practices()[0]!.id
  await runtime.act(id, { type: 'judge_practice', practiceId, verdict: 'useless' })
  expect(await views.report(id, 'en')).not.toContain('## Lessons')
  await runtime.act(id, { type: 'judge_practice', practiceId })
  expect(await views.report(id, 'en')).toContain(`## Lessons\n\n- **t1**: ${lesson}`)
})
