import { describe, expect, test } from 'vitest'
import { members, tasks } from '../team/scene.ts'
import { LINES, Repository, setLine } from './repository.ts'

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
