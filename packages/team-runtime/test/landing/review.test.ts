import { describe, expect, test } from 'vitest'
import { Views } from '../../src/index.ts'
import { calling, members, review, tasks } from '../team/scene.ts'
import { type Edit, Repository, setLine } from './repository.ts'

const inTurn = (count: number) => tasks(count).map((task, at) => ({ ...task, dependencies: at ? [`t${at}`] : [] }))

async function played(edits: Record<string, Edit>, plan: object = {}, options: object = {}) {
  const repo = await Repository.run(
    { members: members('ada'), tasks: inTurn(Object.keys(edits).length), ...plan },
    { edits, ...options },
  )
  return { repo, views: new Views(repo.runtime), id: repo.teamId }
}

describe('diffs', () => {
  test("a line of the team's diff leads to the task that added or removed it, across moves and a rename", async () => {
    const { views, id } = await played({
      t1: (files) => setLine(files, 'a.txt', 2, 'one'),
      t2: (files) => files.set('a.txt', `two\ntwo\n${files.get('a.txt')?.replace('a\n', '')}`),
      t3: (files) => files.set('a.txt', files.get('a.txt')?.replace('d\n', 'three\n') ?? ''),
      t4: (files) => files.set('new.txt', 'four\n'),
      t5: (files) => files.set('moved.txt', files.get('new.txt') ?? '').delete('new.txt'),
    })
    async function authors(path: string) {
      const { lines, change } = await views.fileDiff(id, { path, part: 0 })
      const changed = lines.filter(({ before, after }) => !before || !after)
      const ask = async ({ text, before = 0, after }: (typeof lines)[number]) => {
        const place = after ? ({ side: 'after', line: after } as const) : ({ side: 'before', line: before } as const)
        return `${text} ${(await views.lineAuthor(id, { change, path, ...place })).taskId}`
      }
      return Promise.all(changed.map(ask))
    }
    expect(await authors('a.txt')).toEqual(['a t2', 'two t2', 'two t2', 'c t1', 'd t3', 'one t1', 'three t3'])
    expect(await authors('moved.txt')).toEqual(['four t4'])
  })

  test('the team’s files say when the user has edited since the final checks', async () => {
    const { repo, views, id } = await played({ t1: (files) => files.set('b', '1\n') }, { check: 'test' })
    expect((await views.changedFiles(id, {})).editedSince).toBeUndefined()
    repo.checkouts.tree.set('b', 'mine\n')
    expect((await views.changedFiles(id, {})).editedSince).toBe(true)
  })

  test('a diff that an undo has outdated leads to no task', async () => {
    const { repo, views, id } = await played({
      t1: (files) => files.set('b', '1\n'),
      t2: (files) => files.set('c', '2\n'),
    })
    const { change } = await views.fileDiff(id, { path: 'c', part: 0 })
    await repo.act({ type: 'undo', taskId: 't1' })
    expect(await views.lineAuthor(id, { change, path: 'c', side: 'after', line: 1 })).toEqual({})
    expect((await views.changedFiles(id)).files.map(({ path }) => path)).toEqual(['c'])
  })

  test("hold nothing of the user's, and no path outside the change can be read", async () => {
    const repo = new Repository({
      files: { 'a.txt': 'a\n', '.env': 'KEY=secret\n' },
      edits: { t1: (files) => files.set('b', '1\n'), t2: (files) => files.set('c', '2\n') },
      workMs: { t2: 60_000 },
    })
    repo.checkouts.isIgnored = (path) => path === '.env'
    await repo.create({ members: members('ada'), tasks: inTurn(2) })
    await repo.clock.advance(30_000)
    repo.checkouts.tree.set('a.txt', 'mine\n').set('.env', 'KEY=other\n')
    await repo.runOut()
    const views = new Views(repo.runtime)
    expect((await views.changedFiles(repo.teamId)).files.map(({ path }) => path)).toEqual(['b', 'c'])
    for (const path of ['.env', 'a.txt', '../b', ''])
      await expect(views.fileDiff(repo.teamId, { path, part: 0 })).rejects.toMatchObject({ code: 'not_found' })
    await expect(views.fileDiff(repo.teamId, { taskId: 't1', path: 'c', part: 0 })).rejects.toThrow('no file')
  })

  test('come a page at a time, and a page past the end is the last', async () => {
    const { views, id } = await played({
      t1: (files) => {
        for (let at = 100; at < 350; at++) files.set(`f${at}`, `${at}\n`)
        files.set('long', 'x\n'.repeat(700))
      },
    })
    expect(await views.changedFiles(id, { filter: ' F3', offset: 999 })).toMatchObject({
      fileCount: 251,
      added: 950,
      files: { length: 10, 0: { path: 'f340' } },
      paging: { offset: 40, total: 50 },
    })
    const { lines, paging, change } = await views.fileDiff(id, { path: 'long', part: 0, offset: 9000 })
    expect([lines.length, lines[0]?.after, paging.offset]).toEqual([100, 601, 600])
    // The task's own record lists only its first files.
    expect(await views.lineAuthor(id, { change, path: 'long', side: 'after', line: 1 })).toEqual({ taskId: 't1' })
  })

  test('each attempt has its own, and a task tells its conflict and the tree that was checked', async () => {
    const { repo, views, id } = await played(
      {
        t1: (files) => files.set('a.txt', 'ada\n'),
        t2: (files, attempt) => files.set('a.txt', `${attempt > 1 ? 'ada\n' : ''}ben ${attempt}\n`),
      },
      { members: members('ada', 'ben'), tasks: tasks(2), check: 'test' },
      { workMs: { t2: 60_000 } },
    )
    const added = async (attemptId?: string) =>
      (await views.fileDiff(id, { taskId: 't2', attemptId, path: 'a.txt', part: 0 })).lines.at(-1)?.text
    expect([await added('t2.1'), await added()]).toEqual(['ben 1', 'ben 2'])
    expect(views.state({ teamId: id }).state.teams[0]?.tasks[1]?.change).toMatchObject({
      conflict: { files: 'a.txt', mended: true },
      checked: { tree: repo.task('t2').landed?.to, runs: [{ command: 'test', passed: true }] },
    })
  })
})

describe('sending work back', () => {
  const at = { path: 'a.txt', side: 'after', line: 1, code: 'one ```' } as const
  const edits: Record<string, Edit> = {
    t1: (files) => setLine(files, 'a.txt', 0, 'one ```'),
    t2: (files) => files.set('b.txt', 'two\n'),
    t3: (files) => setLine(files, 'a.txt', 0, 'ONE'),
  }
  const first = { subject: 'First', description: 'Say one.', assignee: 'ben', writes: ['a.txt'], check: 'own' }
  const plan = (terms: object = {}) => ({
    members: members('ada', 'ben'),
    tasks: [
      { ...first, ...terms },
      { subject: 'Second', assignee: 'ada' },
    ],
  })

  test('gives a finished team’s task to its author, on the same terms, and wakes nobody else until it has landed', async () => {
    const model = ({ brief }: { brief?: { kind: string; taskId: string } }) =>
      brief?.kind === 'review' && review(brief.taskId, 'pass')
    const { repo } = await played(edits, plan({ risk: 'high' }), { model })
    const [ada, captain] = [repo.requests('ada').length, repo.digests.length]
    await repo.act({
      type: 'send_back',
      comments: [
        { taskId: 't1', text: 'Shout it.', at },
        { taskId: 't1', text: 'Be brief.' },
      ],
    })
    await repo.runOut()
    expect(repo.task('t3')).toMatchObject({
      subject: 'Follow-up: First',
      status: 'completed',
      writes: ['a.txt'],
      check: 'own',
      reviews: [{ verdict: 'pass' }],
    })
    expect(repo.brief('ben', 't3')).toMatch(
      /`a.txt`, line 1:\n> \n> ````\n> one ```\n> ````\n> \n> Shout it[^]*Be brief[^]*Say one/,
    )
    expect(repo.files['a.txt']).toMatch(/^ONE/)
    expect([repo.requests('ada').length, repo.digests.length]).toEqual([ada, captain + 1])
  })

  test('leaves a reviewer’s finding open', async () => {
    const model = ({ brief }: { brief?: { kind: string; taskId: string } }) =>
      brief?.kind === 'review' &&
      calling('review_task', {
        task_id: brief.taskId,
        verdict: 'pass',
        ...(brief.taskId === 't1' && { follow_up: 'Slow.' }),
      })
    const { repo, views, id } = await played(edits, plan({ risk: 'high' }), { model })
    await repo.act({ type: 'send_back', comments: [{ taskId: 't1', text: 'Shout it.', at }] })
    await repo.runOut()
    expect(views.state({ teamId: id }).state.teams[0]?.tasks.map(({ finding }) => finding)).toEqual([
      true,
      undefined,
      undefined,
    ])
  })

  test('makes a task for each author, and finds another for one who has left', async () => {
    const { repo } = await played(edits, plan())
    await repo.act({ type: 'remove_member', name: 'ben' })
    await repo.act({ type: 'send_back', comments: ['t1', 't2'].map((taskId) => ({ taskId, text: 'Again.' })) })
    await repo.runOut()
    expect(repo.team.tasks.slice(2).map(({ assignee, status }) => [assignee, status])).toEqual([
      [undefined, 'completed'],
      ['ada', 'completed'],
    ])
  })

  test('adds nothing if one comment is on an undone task, blank or too long', async () => {
    const { repo } = await played(edits, plan())
    await repo.act({ type: 'undo', taskId: 't2' })
    const send = (taskId: string, text: string) =>
      repo.act({
        type: 'send_back',
        comments: [
          { taskId: 't1', text: 'Fine.' },
          { taskId, text },
        ],
      })
    await expect(send('t2', 'Again.')).rejects.toThrow('which is cancelled')
    await expect(send('t1', ' ')).rejects.toThrow('blank')
    await expect(send('t1', 'x'.repeat(16_000))).rejects.toThrow('16000 characters')
    expect(repo.team.tasks).toHaveLength(2)
  })
})
