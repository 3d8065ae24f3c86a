import { describe, expect, it } from 'vitest'
import type { Change } from '../src/port.ts'
import { commitAll, type Files, lines, World } from './world.ts'

describe('commit', () => {
  it("makes a commit for each change, without the user's own edits, and names what it cannot part", async () => {
    const world = new World({ a: lines(1, 2, 3, 4, 5), b: '1\n' })
    world.git('config', 'user.name', 'Zoë')
    world.put({ a: lines('mine', 2, 3, 4, 5), untracked: 'mine\n' })
    const changes: (Change & { message: string })[] = []
    const tasks: Files[] = [{ a: lines('mine', 2, 3, 4, 'task') }, { untracked: 'task\n' }, { b: { program: '2\n' } }]
    for (const files of tasks)
      changes.push({ ...(await world.land(await world.task(files))), message: `Tâche ${changes.length}` })
    const status = world.git('status', '--porcelain', '--branch')
    const { results } = await world.checkouts.commit('team/work', changes)
    const [first, second] = world.git('rev-list', '--reverse', 'main..team/work').split('\n')
    expect(results).toEqual([{ commit: first }, { conflicts: ['untracked'] }, { commit: second }])
    expect(world.git('log', '--format=%an %s', 'main..team/work')).toBe('Zoë Tâche 2\nZoë Tâche 0')
    expect(world.git('show', 'team/work:a')).toBe('1\n2\n3\n4\ntask')
    expect(world.git('ls-tree', 'team/work', 'b')).toMatch(/^100755/)
    expect(world.git('status', '--porcelain', '--branch')).toBe(status)
    world.put({ '.git/agent-team': null })
    expect(world.git('fsck', '--strict')).toBe('')
  })

  it('makes no branch if HEAD has it all, and refuses names that are taken or invalid', async () => {
    const world = new World({ a: '1\n' })
    const changes = [{ ...(await world.land(await world.task({ a: '2\n' }))), message: 'Task' }]
    for (const name of ['main', 'main/x']) await expect(world.checkouts.commit(name, changes)).rejects.toThrow(/exists/)
    for (const name of ['', '-f', 'HEAD', 'a b', '../x', 'a\0'])
      await expect(world.checkouts.commit(name, changes)).rejects.toThrow(/not a valid name/)
    commitAll(world.top)
    expect(await world.checkouts.commit('work', changes)).toEqual({ results: [{}] })
    expect(world.git('branch')).toBe('* main')
  })

  it('does not make the branch that an unborn HEAD names', async () => {
    const world = new World()
    const change = { ...(await world.task({ a: '1\n' })), message: 'Task' }
    await expect(world.checkouts.commit('main', [change])).rejects.toThrow(/exists/)
  })

  it.each(['autocrlf', 'attributes'])('stores line ends as `git add` does, under %s', async (way) => {
    const world = new World({ lf: '1\n2\n', crlf: '1\r\n2\r\n' })
    if (way === 'autocrlf') world.git('config', 'core.autocrlf', 'true')
    else world.put({ '.gitattributes': '* text=auto eol=crlf\n' })
    commitAll(world.top)
    world.put({ lf: null })
    world.git('checkout', 'lf')
    const files = { lf: '1\r\nb\r\n', crlf: '1\r\nb\r\n', added: 'c\r\n', binary: '\0\r\n' }
    const change = await world.task(files)
    expect(change.files.find(({ path }) => path === 'lf')).toMatchObject({ added: 1, removed: 1 })
    await world.land(change)
    expect(world.files()).toMatchObject(files)
    await world.checkouts.commit('work', [{ ...change, message: 'Task' }])
    world.git('add', '-A')
    expect(world.git('rev-parse', 'work^{tree}')).toBe(world.git('write-tree'))
  })

  it('lands a file under Git LFS as it is, and refuses by name to commit it', async () => {
    const world = new World({ '.gitattributes': '*.bin filter=lfs\n', a: '1\n' })
    const large = { ...(await world.land(await world.task({ 'model.bin': 'weights' }))), message: 'Large' }
    await expect(world.checkouts.commit('work', [large])).rejects.toThrow(/model\.bin goes through Git LFS/)
    const small = { ...(await world.task({ a: '2\n' })), message: 'Small' }
    expect(await world.checkouts.commit('work', [small])).toEqual({ results: [{ commit: expect.any(String) }] })
  })
})
