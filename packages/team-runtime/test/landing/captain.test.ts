import { describe, expect, test, vi } from 'vitest'
import { Views } from '../../src/index.ts'
import { CAPTAIN, members, tasks } from '../team/scene.ts'
import { LINES, Repository, setLine } from './repository.ts'

/** The captain holds t1, and the test plays its tools. A member's task lands five seconds in. */
async function atWork() {
  const repo = new Repository({
    edits: { t2: (files) => setLine(files, 'a.txt', 3, 'ada') },
    workMs: { t2: 5000 },
    model: ({ name }) => name === 'captain' && { ms: 600_000 },
  })
  Object.assign(repo.host, { toolsAtRest: () => true })
  await repo.create({ members: members('ada'), tasks: [{ subject: 'Mine', assignee: 'captain' }, ...tasks(1)] })
  await repo.clock.advance(1000)
  async function tool(files: string[] | undefined, meanwhile: () => unknown): Promise<void> {
    await repo.runtime.beforeTool(CAPTAIN, files)
    await meanwhile()
  }
  async function undo(): Promise<Record<string, string>> {
    await repo.call('update_task', { task_id: 't1', status: 'completed', output: 'Done.' })
    await repo.clock.advance(10_000)
    await repo.act({ type: 'undo', taskId: 't1' })
    return Object.fromEntries(Object.entries(repo.files).map(([path, text]) => [path.replace(/-s\d+$/, ''), text]))
  }
  const rest = () => repo.runtime.beforeStep(CAPTAIN, { turn: repo.team.captain.turn?.key ?? '', input: 'other' })
  return { repo, tree: repo.checkouts.tree, tool, rest, undo }
}

test.for(['a later response', 'the same response'])(
  'of a tool that names its file only that file counts, for a hand-in in %s',
  async (when) => {
    const { repo, tree, tool, rest, undo } = await atWork()
    tree.set('early', 'user')
    await tool(['a.txt'], async () => {
      setLine(tree, 'a.txt', 0, 'captain').set('notes', 'user')
      await repo.clock.advance(10_000)
    })
    if (when === 'a later response') await rest()
    await tool([], () => tree.set('late', 'user'))
    expect(await undo()).toEqual({ 'a.txt': 'a\nb\nc\nada\n', early: 'user', notes: 'user', late: 'user' })
  },
)

test('an undo leaves a copy of each file that changed while a command ran, and of no other', async () => {
  const { repo, tree, tool, rest, undo } = await atWork()
  await repo.clock.advance(10_000)
  await tool(['a.txt', 'own'], () => setLine(tree, 'a.txt', 0, 'captain').set('own', 'captain'))
  await rest()
  await tool(undefined, () => setLine(tree, 'a.txt', 1, 'user'))
  await rest()
  expect(await undo()).toEqual({ 'a.txt': LINES.replace('d', 'ada'), 'a.txt.before-undo': 'captain\nuser\nc\nada\n' })
})

test('a command that takes out uncommitted work is reported while the captain holds a task too', async () => {
  const { repo, tree, tool, rest } = await atWork()
  await tool(['scratch'], () => tree.set('scratch', 'captain\n'))
  await rest()
  await tool(undefined, () => tree.delete('scratch'))
  await rest()
  expect(repo.team.captainsEdits).toBeUndefined()
  await repo.clock.advance(10_000)
  await tool(undefined, () => tree.set('a.txt', LINES))
  await rest()
  expect(repo.team.captainsEdits).toMatchObject({ edited: [], takenOut: [{ files: ['a.txt'] }] })
})

describe('a captain that holds no task', () => {
  const MINE = 'a\nb\nc\nmine\n'
  const LANDED = 'one\nb\nc\nmine\n'

  /** The user has an uncommitted edit, and a member's task lands five seconds in. */
  async function idle() {
    const repo = new Repository({
      edits: { t1: (files) => setLine(files, 'a.txt', 0, 'one').set('new', 'new\n') },
      workMs: { t1: 5000 },
    })
    const { tree } = repo.checkouts
    tree.set('a.txt', MINE)
    await repo.create({ members: members('ada'), tasks: tasks(1) })
    async function tool(files: string[] | undefined, meanwhile: () => unknown): Promise<void> {
      await repo.runtime.beforeTool(CAPTAIN, files)
      await meanwhile()
      await repo.say('Go on.')
    }
    function shown() {
      const { landing, tasks } = new Views(repo.runtime).state({ teamId: repo.teamId })?.state.teams[0] ?? {}
      return [landing?.takenOut?.paths, landing?.outsideTasks?.paths, tasks?.[0]?.change?.fate]
    }
    /** The same in a turn that the user has begun. */
    async function asked(files: string[] | undefined, meanwhile: () => unknown): Promise<void> {
      const turn = crypto.randomUUID()
      await repo.runtime.beforeStep(CAPTAIN, { turn, input: 'user' })
      await repo.runtime.beforeTool(CAPTAIN, files)
      await meanwhile()
      await repo.runtime.turnEnded(CAPTAIN, { turn, end: { kind: 'done' } })
    }
    const ending = () => new Views(repo.runtime).state({ teamId: repo.teamId })?.state.teams[0]?.ending
    return { repo, tree, tool, asked, shown, ending }
  }

  test('has its edits named, also by a commit, and not those of the team or the user', async () => {
    const { repo, tree, tool, shown } = await idle()
    await tool(undefined, async () => {
      tree.set('scratch', 'x\n').set('made', 'x\n')
      await repo.clock.advance(10_000)
    })
    await tool(['named'], () => tree.set('named', 'x\n').set('users', 'x\n'))
    await tool(undefined, () => tree.delete('scratch'))
    expect(shown()).toEqual([undefined, ['made', 'named'], 'landed'])
    expect((await repo.runtime.changes.commit(repo.teamId)).outsideTasks?.paths).toEqual(['made', 'named'])
  })

  test.for(['the captain', 'the user', 'the panel', 'the panel, once archived'])(
    'is known to have stashed, until %s puts that back',
    async (who) => {
      const { repo, tree, tool, shown } = await idle()
      await repo.runOut()
      await tool(undefined, () => tree.set('a.txt', LINES))
      expect(shown()).toEqual([['a.txt'], undefined, 'gone'])
      expect(repo.told('captain')).toContain("took uncommitted work out of the user's files: a.txt")
      expect(await new Views(repo.runtime).report(repo.teamId, 'en')).toContain('git stash pop')
      if (who.endsWith('archived')) await repo.act({ type: 'archive' })
      if (who === 'the user') tree.set('a.txt', LANDED)
      if (who === 'the captain') await tool(undefined, () => tree.set('a.txt', LANDED))
      else await repo.act({ type: who === 'the user' ? 'recheck' : 'put_back' })
      await repo.runOut()
      expect([repo.files['a.txt'], ...shown()]).toEqual([LANDED, undefined, undefined, 'landed'])
    },
  )

  test("is known to have reset a file that it had edited, if that has since got others' work", async () => {
    const { repo, tree, tool, shown } = await idle()
    await tool(['notes'], () => tree.set('notes', 'captain\n'))
    await repo.runOut()
    tree.set('notes', 'captain\nand much by the user\n')
    await tool(undefined, () => tree.delete('notes'))
    expect(shown()).toEqual([['notes'], undefined, 'landed'])
  })

  test('has what it took out put beside a file that the user has edited there since', async () => {
    const { repo, tree, tool, shown } = await idle()
    await repo.runOut()
    await tool(undefined, () => tree.set('a.txt', LINES))
    setLine(tree, 'a.txt', 3, 'newer')
    await repo.act({ type: 'put_back' })
    const beside = Object.entries(repo.files).find(([path]) => path.startsWith('a.txt.before-captain-'))
    expect([repo.files['a.txt'], beside?.[1]]).toEqual(['a\nb\nc\nnewer\n', LANDED])
    expect(shown()[2]).toBe('gone')
  })

  test('does as the user asks once the team has finished, and only a command that takes its work out is reported', async () => {
    const { repo, tree, asked, shown, ending } = await idle()
    await repo.runOut()
    tree.set('scratch', 'user\n')
    await asked(undefined, () => setLine(tree, 'a.txt', 3, 'd').delete('scratch'))
    expect([...shown(), ending()]).toEqual([undefined, ['a.txt', 'scratch'], 'landed', 'finished'])
    await repo.act({ type: 'dismiss_losses' })
    await asked(undefined, () => tree.delete('new'))
    expect([...shown(), ending()]).toEqual([['new'], undefined, 'gone', 'reservations'])
    tree.set('new', 'new\n')
    await asked(undefined, () => {})
    await asked(['a.txt'], () => tree.set('a.txt', LINES))
    expect([...shown(), ending()]).toEqual([undefined, ['a.txt'], 'gone', 'finished'])
  })

  test.for(['live', 'archived'])('has what it took out dismissed for good, in a team that is %s', async (state) => {
    const { repo, tree, tool, shown, ending } = await idle()
    await repo.runOut()
    await tool(undefined, () => tree.set('a.txt', LINES))
    if (state === 'archived') await repo.act({ type: 'archive' })
    await repo.act({ type: 'dismiss_losses' })
    if (state === 'live') await repo.act({ type: 'recheck' })
    await repo.runOut()
    await repo.act({ type: 'put_back' })
    expect([repo.files['a.txt'], ...shown()]).toEqual([LINES, undefined, undefined, 'gone'])
    expect(ending()).not.toBe('reservations')
  })

  test('is not kept waiting by files that cannot be read, and the fault is reported', async () => {
    const { repo, tree, tool, shown } = await idle()
    await repo.runOut()
    const snapshot = vi.spyOn(repo.checkouts, 'snapshot')
    await tool(undefined, () => snapshot.mockRejectedValueOnce(new Error('Broken.')))
    expect(repo.errors.splice(0)).toEqual([new Error('Broken.')])
    tree.set('a.txt', LINES)
    await tool(undefined, () => {})
    expect(shown()[0]).toBeUndefined()

    const [lock, ran] = [Promise.withResolvers<string>(), vi.fn()]
    snapshot.mockReturnValueOnce(lock.promise)
    void repo.runtime.beforeTool(CAPTAIN).then(ran)
    await repo.clock.advance(60_000)
    expect(ran).toHaveBeenCalled()
    lock.resolve(await repo.checkouts.snapshot())
    await repo.runOut()
    tree.delete('new')
    await repo.say('Go on.')
    expect(shown()[0]).toBeUndefined()
  })
})
