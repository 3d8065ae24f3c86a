import { describe, expect, test } from 'vitest'
import { Views } from '../../src/index.ts'
import { calling, finish, members, tasks } from '../team/scene.ts'
import { type Files, LINES, Repository, setLine } from './repository.ts'

/** The user has an uncommitted edit in line 3, and the third task rewrites that line. */
async function landed(state: string) {
  const repo = new Repository({
    edits: {
      t1: (files) => setLine(files, 'a.txt', 0, 'one'),
      t2: (files) => files.set('b.txt', 'two\n'),
      t3: (files) => setLine(files, 'a.txt', 3, 'mine, improved'),
    },
  })
  setLine(repo.checkouts.tree, 'a.txt', 3, 'mine')
  await repo.create({ name: 'Tidy up!', members: members('ada'), tasks: tasks(3) })
  await repo.runOut()
  if (state === 'archived') await repo.act({ type: 'archive' })
  return { repo, changes: repo.runtime.changes, id: repo.teamId }
}

describe.for(['live', 'archived'])('of a team that is %s', (state) => {
  test('the diff has what stands of its work, and none of the user’s', async () => {
    const { repo, changes, id } = await landed(state)
    await repo.act({ type: 'undo', taskId: 't3' })
    expect((await changes.diff(id)).text).toBe('--- a/a.txt\n+++ b/a.txt\n-a\n+one\n--- a/b.txt\n+++ b/b.txt\n+two\n')
    expect(await changes.diff(id, undefined, 5)).toEqual({ text: '--- a', cut: true })
  })

  test('undo takes back one task, once, and wakes nobody', async () => {
    const { repo, changes, id } = await landed(state)
    const requests = repo.host.requests.length
    await repo.act({ type: 'undo', taskId: 't1' })
    await repo.runOut()
    expect(repo.files).toEqual({ 'a.txt': 'a\nb\nc\nmine, improved\n', 'b.txt': 'two\n' })
    expect(changes.read(id).tasks[0]).toMatchObject({ status: 'cancelled', reason: { code: 'undone' } })
    expect(repo.host.requests).toHaveLength(requests)
    await expect(changes.undo(id, 't1')).rejects.toThrow('no change in the workspace')
  })

  test('undo names what the user has since edited, and changes nothing', async () => {
    const { repo, changes, id } = await landed(state)
    setLine(repo.checkouts.tree, 'a.txt', 0, 'one, edited')
    const before = repo.files
    await expect(changes.undo(id, 't1')).rejects.toThrow('later edits overlap it in a.txt')
    expect([repo.files, changes.read(id).tasks[0]?.status]).toEqual([before, 'completed'])
  })

  test('commit has one commit a task without the user’s edit, and names the task that cannot be parted from it', async () => {
    const { repo, changes, id } = await landed(state)
    const { branch = '', tasks: results } = await changes.commit(id)
    expect(branch).toMatch(/^agent-team\/tidy-up-\w+$/)
    expect(results.map(({ commit, conflicts }) => conflicts ?? typeof commit)).toEqual(['string', 'string', ['a.txt']])
    const commits = repo.checkouts.branches.get(branch)
    expect(commits?.map(({ message }) => message)).toEqual(['Job 1\n\nDid t1.', 'Job 2\n\nDid t2.'])
    expect(commits?.at(-1)?.files.get('a.txt')).toBe(LINES.replace('a', 'one'))
    await expect(changes.commit(id, branch)).rejects.toThrow('exists already')
  })
})

test('a refused undo names the later tasks to undo first, in order, unless the user’s edit would still stop it', async () => {
  const edits = {
    t1: (files: Files) => setLine(files, 'a.txt', 0, 'one'),
    t2: (files: Files) => setLine(files, 'a.txt', 0, 'two').set('b', 'two\n'),
    t3: (files: Files) => setLine(files, 'a.txt', 3, 'three'),
    t4: (files: Files) => files.set('b', 'four\n'),
  }
  const chain = [[], ['t1'], ['t2'], ['t3']].map((dependencies, at) => ({ subject: `Job ${at}`, dependencies }))
  const repo = await Repository.run({ members: members('ada'), tasks: chain }, { edits })
  await expect(repo.act({ type: 'undo', taskId: 't1' })).rejects.toThrow('Undo t4, t2 first')
  setLine(repo.checkouts.tree, 'a.txt', 0, 'mine')
  await expect(repo.act({ type: 'undo', taskId: 't1' })).rejects.toThrow('later edits overlap it')
})

test('an undone task stops what builds on it, and a retry brings it back', async () => {
  const repo = new Repository({
    edits: { t1: (files) => files.set('x', ''), t2: (files) => files.set('y', '') },
    workMs: { t2: 60_000 },
  })
  await repo.create({ members: members('ada'), tasks: [{ subject: 'Base' }, { subject: 'Top', dependencies: ['t1'] }] })
  await repo.clock.advance(10_000)
  await repo.act({ type: 'undo', taskId: 't1' })
  await repo.runOut()
  expect([repo.statuses, repo.files]).toEqual([['cancelled', 'pending'], { 'a.txt': LINES }])
  await repo.act({ type: 'retry_task', taskId: 't1' })
  await repo.runOut()
  expect(Object.keys(repo.files)).toEqual(['a.txt', 'x', 'y'])
})

test('commit leaves out ignored files, and what builds on a task that is left out', async () => {
  const repo = new Repository({
    edits: {
      t1: (files) => setLine(files, 'a.txt', 3, 'mine, improved'),
      t3: (files) => files.set('top', ''),
      t4: (files) => files.set('.env', 'secret').set('app', ''),
    },
  })
  repo.checkouts.isIgnored = (path) => path === '.env'
  setLine(repo.checkouts.tree, 'a.txt', 3, 'mine')
  const chain = [{}, { dependencies: ['t1'], read_only: true }, { dependencies: ['t2'] }, { writes: ['.env', 'app'] }]
  await repo.create({ members: members('ada'), tasks: chain.map((task, at) => ({ subject: `Job ${at}`, ...task })) })
  await repo.runOut()
  const { tasks: results } = await repo.runtime.changes.commit(repo.teamId, 'b')
  expect(results.toSorted((a, b) => a.id.localeCompare(b.id))).toMatchObject([
    { conflicts: ['a.txt'] },
    { lacks: ['t1'] },
    { commit: expect.any(String), ignored: ['.env'] },
  ])
  expect(repo.checkouts.branches.get('b')?.map(({ files }) => [...files.keys()])).toEqual([['a.txt', 'app']])
})

test('the captain hears in words of an undo, with what has landed on that task, and of a commit', async () => {
  const edits = Object.fromEntries(['t1', 't3', 't4'].map((id) => [id, (files: Files) => files.set(id, '')]))
  const chain = [[], ['t1'], ['t2'], []].map((dependencies, at) => ({ subject: `Job ${at}`, dependencies }))
  const repo = await Repository.run({ members: members('ada'), tasks: chain }, { edits })
  const requests = repo.host.requests.length
  await repo.act({ type: 'undo', taskId: 't1' })
  await repo.runtime.changes.commit(repo.teamId, 'b')
  await repo.runOut()
  expect(repo.host.requests).toHaveLength(requests)
  await repo.say('What now?')
  expect(repo.told('captain')).toMatch(
    /undo of t1\. Its change is out .* no longer be right: t3\.\n.*commit of t\d, t\d to the new branch b\. Left out: none/,
  )
})

test('a result that was rejected, passed and came back is told as it stands, in the language of the team', async () => {
  const outputs = ['第一版，它区分大小写。', '不区分大小写。', '已解决冲突。']
  const repo: Repository = new Repository({
    edits: {
      t1: (files, attempt) =>
        attempt < 3
          ? setLine(files, 'a.txt', 0, `try ${attempt}`)
          : files.set('a.txt', LINES.replace('a', 'mine')).set('b', ''),
    },
    model({ name, brief, news }) {
      if (!brief) return undefined
      const attempt = repo.task('t1').attempts.length
      if (name === 'ada') return news === 'Worked.' ? finish('t1', { output: outputs[attempt - 1] }) : undefined
      if (attempt === 2) setLine(repo.checkouts.tree, 'a.txt', 0, 'mine')
      return attempt > 1 ? undefined : calling('review_task', { task_id: 't1', verdict: 'reject', comment: '重做。' })
    },
  })
  await repo.create({ goal: '校验前缀', members: members('ada'), tasks: [{ subject: '校验', risk: 'high' }] })
  await repo.runOut()
  expect(repo.outcomes('t1')).toEqual(['rejected', 'returned', 'completed'])
  const review = repo.brief(repo.task('t1').reviews[0]?.reviewerName ?? '', 't1')
  expect(review).toMatch(/An earlier result passed review, and came back \(.*conflict[^]*此前被驳回的结果：\n> 第一版/)
  expect(review).not.toContain('重做')
  expect(await new Views(repo.runtime).report(repo.teamId, 'zh')).toContain(
    '已解决冲突。\n\n此前的说明：\n不区分大小写。\n```',
  )
  await repo.runtime.changes.commit(repo.teamId, 'b')
  expect(repo.checkouts.branches.get('b')?.[0]?.message).toBe('校验\n\n不区分大小写。\n\n已解决冲突。')
})

describe('landed work', () => {
  /** The user acts while the last task is under way. The second builds on the first, and deletes one of its files. */
  async function finishedAfter(act: (files: Files) => unknown) {
    const repo: Repository = new Repository({
      edits: {
        t1: (files) => setLine(files, 'a.txt', 0, 'one').set('scaffold', 'x').set('new', 'x'),
        t2: (files) => setLine(files, 'a.txt', 0, 'two').delete('scaffold'),
        t3: (files) => [files.set('last', ''), act(repo.checkouts.tree)],
      },
    })
    const chain = [[], ['t1'], ['t2']].map((dependencies, at) => ({ subject: `Job ${at}`, dependencies }))
    await repo.create({ members: members('ada'), tasks: chain })
    await repo.runOut()
    return repo
  }

  test.for<[string, (files: Files) => unknown, string[]]>([
    ['stashed', (files) => files.set('a.txt', LINES), ['t1', 't2']],
    ['cleaned away', (files) => files.delete('new'), ['t1']],
    ['edited beside', (files) => setLine(files, 'a.txt', 3, 'mine'), []],
    ['edited on top of', (files) => setLine(files, 'a.txt', 0, 'mine').set('new', 'mine'), []],
  ])('that the user has %s is told as it is', async ([, act, gone]) => {
    const repo = await finishedAfter(act)
    const view = new Views(repo.runtime).state({ teamId: repo.teamId })?.state.teams[0]
    expect(await repo.runtime.changes.gone(repo.teamId)).toEqual(gone)
    expect((await repo.runtime.changes.commit(repo.teamId)).gone ?? []).toEqual(gone)
    expect(view?.tasks.filter(({ change }) => change?.fate === 'gone').map(({ id }) => id)).toEqual(gone)
    expect([view?.ending, view?.landing.final, repo.digests[0]?.includes('no longer have')]).toEqual(
      gone.length > 0 ? ['reservations', 'gone', true] : ['finished', 'unchecked', false],
    )
  })

  test('that is gone cannot be undone, and counts again once it is back', async () => {
    const repo = await finishedAfter(() => {})
    repo.checkouts.tree.delete('last')
    await expect(repo.runtime.changes.undo(repo.teamId, 't3')).rejects.toThrow('no change in the workspace')
    for (const gone of [true, undefined]) {
      await repo.act({ type: 'recheck' })
      await repo.runOut()
      expect(repo.task('t3').landed?.gone).toBe(gone)
      repo.checkouts.tree.set('last', '')
    }
  })
})
