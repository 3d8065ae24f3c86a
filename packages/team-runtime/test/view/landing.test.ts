import { expect, test } from 'vitest'
import { Views } from '../../src/index.ts'
import type { TeamView } from '../../src/view/types.ts'
import { type Files, Repository, setLine } from '../landing/repository.ts'
import { finish, members, type Scene, tasks } from '../team/scene.ts'
import { openTeam } from './open-team.ts'

/** All that a person is shown of the team as it stands. */
async function shown({ runtime, teamId }: Scene) {
  const views = new Views(runtime)
  return {
    view: views.state({ teamId }).state.teams[0] as TeamView,
    report: await views.report(teamId, 'en'),
    status: runtime.describe(teamId),
    detail: (taskId: string) => views.task(teamId, taskId),
  }
}

const adds = (path: string) => (files: Files) => files.set(path, 'one\ntwo\n')

test('each change is listed with its line counts, and with whether it is in the user’s files', async () => {
  const repo = new Repository({
    edits: {
      t1: (files) => Array.from({ length: 201 }, (_, at) => adds(`new/${at}`)(files)),
      t2: adds('notes.txt'),
      t3: adds('half.txt'),
      t4: (files) => setLine(adds('dist/out.js')(files), 'a.txt', 0, 'one'),
    },
    model: ({ brief, news }) => brief?.taskId === 't3' && news === 'Worked.' && finish('t3', { status: 'failed' }),
  })
  repo.checkouts.isIgnored = (path) => path.startsWith('dist/')
  await repo.create({ members: members('ada'), tasks: tasks(4).map((task, at) => ({ ...task, read_only: at === 1 })) })
  await repo.runOut()
  const { view, report, status, detail } = await shown(repo)
  expect(view.tasks.map(({ change, undoable }) => [change?.fate, change?.added, undoable])).toEqual([
    ['landed', 402, true],
    ['read_only', 2, undefined],
    ['failed', 2, undefined],
    ['landed', 1, true],
  ])
  expect((await detail('t4')).attempts).toMatchObject([
    { files: [], work: { files: [{ path: 'a.txt', added: 1, removed: 1 }], leftOut: ['dist/out.js'] } },
  ])
  for (const part of [
    '- In your files · 201 files changed · +402 -0\n  - new/0 · new · +2 -0',
    '  - Only the first 200 are listed.',
    '- Kept out of your files: the task failed · 1 file changed',
    '- Left out, as ignored by git or outside the workspace: dist/out.js',
  ])
    expect(report).toContain(part)
  expect(status).toContain('t4 Job 4 [completed; ada; 1 file changed +1 -1; In your files]')
})

test('a result that came back says why, with the end of its check, and one that landed on a failing check says so', async () => {
  const repo = await Repository.run(
    {
      members: members('ada'),
      check: 'suite',
      setup: 'prepare',
      tasks: [{ subject: 'Base' }, { subject: 'Top', dependencies: ['t1'], check: 'own' }],
    },
    {
      edits: { t1: adds('base'), t2: (files, attempt) => adds(attempt > 1 ? 'top' : 'wrong')(files) },
      checks: { suite: (files) => files.has('top'), own: (files) => files.has('top'), prepare: () => false },
    },
  )
  const { view, report, detail } = await shown(repo)
  expect(view.tasks.map(({ change }) => change?.onFailingCheck)).toEqual([true, undefined])
  expect((await detail('t2')).attempts[0]).toMatchObject({
    outcome: 'returned',
    failedSetup: { command: 'prepare' },
    checks: [{ command: 'own', tail: expect.stringContaining('own fails in') }],
  })
  for (const part of [
    '- Check failed, exit 1: suite\n  It fails without this change too.\n  ```text\n  suite fails in /workspace/a.txt\n',
    '- It landed while the team’s check failed',
    '- Attempt 1 came back: A check failed with its change.\n- Setup failed: prepare',
    '- Check passed: own\n- Check passed: suite\n',
  ])
    expect(report).toContain(part)
})

/** Its one task has landed, and the check is running again on a tree that the user has broken. */
async function rechecking() {
  const repo = await Repository.run(
    { members: members('ada'), check: 'suite', tasks: tasks(1) },
    { edits: { t1: adds('b.txt') }, checks: { suite: (files) => !files.has('broken') } },
  )
  expect((await shown(repo)).view).toMatchObject({ ending: 'finished', landing: { final: 'passed' } })
  repo.checkouts.tree.set('broken', '')
  await repo.act({ type: 'recheck' })
  return repo
}

test.for([
  ['runs', undefined, 'running', 'awaits its final checks', 'The final tree is being checked'],
  ['runs', 'pause', 'not_run', 'is paused', 'The final checks have not run'],
  ['runs', 'stop', 'not_run', 'is stopped', 'The final checks have not run'],
  ['runs', 'archive', 'not_run', 'is archived', 'The final checks have not run'],
  ['fails', undefined, 'failed', 'fails a final check', 'The final tree fails a check'],
  ['fails', 'stop', 'failed', 'is stopped', 'The final tree fails a check'],
  ['fails', 'archive', 'failed', 'is archived', 'The final tree fails a check'],
] as const)('a team whose final check %s is not finished (%s)', async ([check, type, final, standing, verdict]) => {
  const repo = await rechecking()
  if (check === 'fails') await repo.runOut()
  if (type) await repo.act({ type })
  const { view, report, status } = await shown(repo)
  expect([view.landing.final, view.ending]).toEqual([final, type === 'stop' ? 'stopped' : undefined])
  expect(status).toContain(`Team "test" ${standing} (`)
  expect(status).toContain(`${verdict}.${check === 'fails' ? '\nCheck failed, exit 1: suite\n> suite fails in' : ''}`)
  expect(report).toContain(`- 1 of 1 tasks completed\n- **${verdict}**`)
})

test('a task that changed nothing is marked so, unless it was only to read', async () => {
  const plan = { members: members('ada'), tasks: [{ subject: 'Write' }, { subject: 'Read', read_only: true }] }
  const { runtime, teamId } = await Repository.run(plan, {})
  const [team] = new Views(runtime).state({ teamId }).state.teams
  expect(team?.tasks.map(({ unchanged }) => unchanged)).toEqual([true, undefined])
})

test('a task that the user undid is no unfinished work, even if it was the last', async () => {
  const repo = await Repository.run(
    { members: members('ada'), check: 'suite', tasks: tasks(2) },
    { edits: { t1: adds('b.txt'), t2: adds('c.txt') } },
  )
  const after = async (taskId: string) => {
    await repo.act({ type: 'undo', taskId })
    await repo.runOut()
    return shown(repo)
  }
  const { view, status, report } = await after('t2')
  expect([view.ending, view.health.level, view.progress]).toEqual([
    'finished',
    'good',
    { done: 1, total: 1, undone: ['t2'] },
  ])
  expect(status).toMatch(/is finished \(.*\nDone: 1 of 1\.\nUndone by you: t2\n/)
  expect(report).toContain('- 1 of 1 tasks completed\n- Undone by you: t2\n')
  expect((await after('t1')).view).toMatchObject({ ending: 'finished', progress: { total: 0, undone: ['t1', 't2'] } })
})

test('an undo in an archived team changes its ETag, its views and its verdict', async () => {
  const repo = await Repository.run(
    { members: members('ada'), check: 'suite', tasks: [...tasks(1), { subject: 'Risky', risk: 'high' }] },
    { edits: { t1: adds('b.txt'), t2: adds('c.txt') } },
  )
  await repo.act({ type: 'archive' })
  const views = new Views(repo.runtime)
  const { etag } = views.state({ archived: true })
  await repo.act({ type: 'undo', taskId: 't2' })
  expect(views.state({ archived: true }, etag)?.state.teams).toMatchObject([
    {
      landing: { landed: 1, final: 'not_run' },
      tasks: [{ undoable: true }, { status: 'cancelled', change: { fate: 'undone' }, undoable: undefined }],
    },
  ])
  const { report, detail } = await shown(repo)
  expect((await detail('t2')).reason).toEqual({ code: 'undone' })
  expect(report).toContain('Undone: taken out of your files')
  expect(report).not.toContain('has not passed its review')
})

test('a plan shows where members will work, and every command that its approval lets run', async () => {
  const { runtime, id, view } = await openTeam({
    staged: true,
    isolation: { kind: 'checkouts' },
    check: 'lint\ntest',
    setup: 'generate',
    tasks: [{ subject: 'Job', check: 'own' }],
  })
  expect(view()).toMatchObject({ landing: { check: 'lint\ntest', setup: 'generate' }, tasks: [{ check: 'own' }] })
  expect(runtime.describe(id)).toContain('when it lands.\nTeam check:\n> lint\n> test\nSetup:\n> generate\n')
})

test('a team that shares the folder says why, what its file lists miss, and that nothing was checked', async () => {
  const repo = await Repository.run({ members: members('ada'), tasks: tasks(1) }, { isolation: 'shared' })
  const { report, status } = await shown(repo)
  for (const text of [report, status])
    for (const part of ['Members share your folder', 'The setting isolation is shared.', 'Nothing was checked'])
      expect(text).toContain(part)
  expect(report).toContain('Those of shell commands are not seen.')
})
