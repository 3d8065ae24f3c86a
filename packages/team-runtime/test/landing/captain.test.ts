import { expect, test } from 'vitest'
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
