import { TeamError } from '@agent-team/team-kernel'
import { expect, test, vi } from 'vitest'
import { openTeam } from './open-team.ts'

test('a task’s detail has its whole result, or its start marked as cut when the file is gone', async () => {
  const { id, views, store, start, finish } = await openTeam()
  const output = 'word '.repeat(1000).trim()
  await start('ada', 't1')
  await finish('ada', output)
  expect((await views.task(id, 't1')).attempts).toMatchObject([{ member: 'ada', outcome: 'completed', output }])
  vi.spyOn(store, 'readResult').mockRejectedValue(new TeamError('damaged', 'Gone.'))
  expect((await views.task(id, 't1')).attempts).toMatchObject([{ output: output.slice(0, 300), outputCut: true }])
  await expect(views.task(id, 't9')).rejects.toMatchObject({ code: 'not_found' })
})

test('messages of all mailboxes come in time order, the latest 200 of them', async () => {
  const { id, views, run, clock } = await openTeam()
  for (let number = 1; number <= 205; number++) {
    clock.at++
    await run('user', { type: 'send_message', to: number % 2 ? 'ada' : 'captain', content: `${number}` })
  }
  const { messages, earlier } = await views.messages(id)
  expect(earlier).toBe(5)
  expect(messages.map(({ content }) => Number(content))).toEqual(Array.from({ length: 200 }, (_, index) => index + 6))
  expect(messages.at(-1)).toMatchObject({ from: 'user', to: 'ada', read: false })
})

test('a practice names its source, and each task that it was shown to with how that went', async () => {
  const { id, views, runtime, store, start, finish, signal } = await openTeam()
  const end = async (taskId: string) => {
    const retro = { actualMs: 1, waitedMs: 0, overran: false, summary: '', recommendation: '', createdAt: 1 }
    await signal({
      type: 'retro',
      taskId,
      retro: { ...retro, cause: 'other', causeSource: 'auto', retroNote: taskId === 't1' ? LESSON : undefined },
    })
    await runtime.learning.learn(store.read(id))
  }
  const LESSON = 'Read the grammar file before the parser, which is generated from it.'
  await start('ada', 't1')
  await finish('ada', 'Done.', 'completed', LESSON)
  await end('t1')
  await start('bo', 't2')
  await signal({
    type: 'practices_shown',
    taskId: 't2',
    practices: views.practices().practices.map((practice) => practice.id),
  })
  await finish('bo', 'Lost.', 'failed')
  await end('t2')
  const practice = {
    text: LESSON,
    sources: [{ subject: 'Read it' }],
    shown: [{ subject: 'Write it up', outcome: 'failed' }],
  }
  expect(views.practices().practices).toMatchObject([practice])
  expect((await views.task(id, 't2')).practices).toMatchObject([practice])
})

test('only granted models are offered, with efforts up to their ceiling', async () => {
  const modelCapabilities = {
    'deep/pro': { enabled: true, maxReasoningEffort: 'low' },
    'deep/flash': { enabled: false },
    'other/plain': { enabled: true },
  }
  const { views } = await openTeam({}, { modelCapabilities })
  expect(await views.models()).toMatchObject([
    { model: 'pro', efforts: [{ id: 'off' }, { id: 'low' }], defaultEffort: undefined },
    { model: 'plain', efforts: [] },
  ])
  expect(await (await openTeam()).views.models()).toEqual([])
})

test('the report gives the goal, results, who did what, time and tokens, in either language', async () => {
  const { id, views, start, finish, signal, clock } = await openTeam()
  await start('ada', 't1')
  await signal({ type: 'spent', seat: 'ada', usage: { fresh: 1200, cached: 300, output: 45 } })
  clock.at += 75_000
  await finish('ada', 'Two faults found.')
  const report = await views.report(id, 'en')
  for (const part of [
    '- 1 of 2 tasks completed',
    '- Time: 1m 15s',
    '```text\nAudit the parser.\n```',
    '| ada | Researcher |  | t1 | 1m 15s | 1,200 | 300 | 45 |',
    '### t1 Read it\n\nCompleted · ada · worked 1m 15s · estimate 1m\n\n```text\nTwo faults found.\n```',
  ])
    expect(report).toContain(part)
  expect(await views.report(id, 'zh')).toContain('| ada | 侦察参谋 |  | t1 | 1分 15秒 |')
})

test('a Chinese report says in Chinese that the user stopped the team', async () => {
  const { id, views, run } = await openTeam()
  await run('user', { type: 'stop' })
  expect(await views.report(id, 'zh')).toContain('由你取消：你停止了团队。')
})

test('the report has a pass’s comment, open findings, unpassed gated work and its former terms', async () => {
  const { id, views, start, finish, run } = await openTeam({
    mode: 'standard',
    tasks: ['Migrate', 'Deploy'].map((subject) => ({ subject, risk: 'high', acceptance: 'No row is lost.' })),
  })
  await run('captain', { type: 'revise', edit: [{ taskId: 't1', clear: ['acceptance'] }], cancel: ['t2'] })
  await start('ada', 't1')
  await finish('ada', 'Done.')
  await start('commissar', 't1')
  await run('commissar', {
    type: 'review_task',
    taskId: 't1',
    verdict: 'pass',
    comment: 'Sound.',
    followUp: 'No backup.',
  })
  const report = await views.report(id, 'en')
  for (const part of [
    '## Open points\n\n- **t1** Migrate: open finding by commissar: No backup.\n- **t2** Deploy: has not passed its review (Cancelled)',
    '- Former acceptance: No row is lost.\n- Acceptance: none',
    '- **t1** passed (commissar): Sound.\n  - Finding: No backup.',
  ])
    expect(report).toContain(part)
  for (const taskId of ['t1', 't2']) await run('user', { type: 'dismiss', taskId })
  expect(await views.report(id, 'en')).toContain(
    '## Open points\n\n- **t2** Deploy: has not passed its review (dismissed)\n\n',
  )
})

test('a result that is only prose says how much of it the report shows', async () => {
  const { id, views, start, signal } = await openTeam()
  await start('ada', 't1')
  await signal({ type: 'turn_ended', seat: 'ada', turn: 'ada-turn', end: { kind: 'done', prose: 'x'.repeat(60_000) } })
  expect(await views.report(id, 'en')).toContain('The first 50000 of 60000 characters are shown.')
})

test('no text of a model adds a heading, a column, a tag or a control character to the report', async () => {
  const line = 'a | b <img src=x> ![i](u) # c'
  const block = '````\n# Forged\n```\r# Forged\n<!-- \u001b[2J'
  const { id, views, start, finish, run } = await openTeam({
    name: line,
    goal: block,
    mode: 'standard',
    members: [{ name: line, role: line }],
    tasks: [{ subject: line, risk: 'high' }],
  })
  await start(line, 't1')
  await finish(line, block)
  await start('commissar', 't1')
  await run('commissar', { type: 'review_task', taskId: 't1', verdict: 'pass', comment: block })
  const report = await views.report(id, 'en')
  const ours = report.replace(/^(`{3,})text\n[^]*?\n\1`*$/gm, '').replace(/\\./g, '')
  expect(ours.match(/^#+ /gm)).toEqual(['# ', '## ', '## ', '## ', '## ', '### ', '## '])
  expect(new Set(ours.match(/^\|.*/gm)?.map((row) => row.split('|').length))).toEqual(new Set([10]))
  expect(ours).not.toMatch(/[<[`]/)
  expect(report).not.toMatch(/(?!\n)\p{Cc}/u)
})
