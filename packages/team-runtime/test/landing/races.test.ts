// What goes wrong when two things meet. The simulation has shown each kind.
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { TeamRuntime } from '../../src/index.ts'
import { CAPTAIN, members, review, tasks } from '../team/scene.ts'
import { LINES, Repository, setLine } from './repository.ts'

const one = { members: members('ada'), tasks: tasks(1) }
const editing = () => new Repository({ edits: { t1: (files) => setLine(files, 'a.txt', 0, 'ada') } })
const sleep = ({ clock }: Repository, ms: number) => new Promise<void>((resolve) => clock.after(ms, resolve))
const diskFull = () => new Error('No space left on device.')

function secondProcess({ store, host, clock, checkouts }: Repository): TeamRuntime {
  const runtime = new TeamRuntime({ store, host, clock, checkouts })
  onTestFinished(() => runtime.close())
  return runtime
}

describe('a write that fails', () => {
  /** Leaves the team in its first write, which fails a second later. Any other takes two seconds. */
  async function failing(): Promise<Repository> {
    const repo = editing()
    const write = repo.checkouts.write.bind(repo.checkouts)
    vi.spyOn(repo.checkouts, 'write')
      .mockImplementation((...args) => sleep(repo, 2000).then(() => write(...args)))
      .mockImplementationOnce(() => sleep(repo, 1000).then(() => Promise.reject(diskFull())))
    await repo.create(one)
    while (!repo.team.writing && (await repo.clock.step()));
    return repo
  }

  test.for(['this', 'another'] as const)('is not made by %s process for a user who stops the team', async (which) => {
    const repo = await failing()
    const stopped = (which === 'this' ? repo.runtime : secondProcess(repo)).act(repo.teamId, { type: 'stop' })
    await repo.runOut()
    await stopped
    expect([repo.statuses, repo.files]).toEqual([['cancelled'], { 'a.txt': LINES }])
  })

  test('after it was made counts, though the user has edited the same line since', async () => {
    const repo = editing()
    const write = repo.checkouts.write.bind(repo.checkouts)
    vi.spyOn(repo.checkouts, 'write').mockImplementationOnce(async (...args) => {
      await write(...args)
      setLine(repo.checkouts.tree, 'a.txt', 0, 'ada, and mine')
      throw diskFull()
    })
    await repo.create(one)
    await repo.runOut()
    expect([repo.outcomes('t1'), repo.files['a.txt']]).toEqual([['completed'], 'ada, and mine\nb\nc\nd\n'])
  })
})

test('a checkout that a closing runtime is still preparing is not prepared again under its member', async () => {
  const repo = editing()
  const prepare = repo.checkouts.prepare.bind(repo.checkouts)
  const after =
    (ms: number): typeof prepare =>
    (...args) =>
      sleep(repo, ms).then(() => prepare(...args))
  vi.spyOn(repo.checkouts, 'prepare').mockImplementationOnce(after(1500)).mockImplementationOnce(after(3000))
  await repo.create(one)
  await repo.clock.advance(0)
  void repo.runtime.close()
  repo.host.runtime = repo.runtime = secondProcess(repo)
  repo.runtime.attach(CAPTAIN)
  await repo.clock.advance(1600)
  await repo.act({ type: 'send_message', to: 'ada', content: 'Go on.' })
  await repo.runOut()
  expect([repo.statuses, repo.files['a.txt']]).toEqual([['completed'], 'ada\nb\nc\nd\n'])
})

test('what a member writes while its team is being archived stays in its checkout', async () => {
  const repo = new Repository({ model: () => ({ ms: Infinity }) })
  await repo.create(one)
  await repo.clock.advance(500)
  const directory = repo.runtime.whoIs(repo.idOf('ada'))?.directory ?? ''
  const capture = repo.checkouts.capture.bind(repo.checkouts)
  vi.spyOn(repo.checkouts, 'capture').mockImplementationOnce((...args) =>
    capture(...args).finally(() => repo.checkouts.filesIn(directory)?.set('late', 'new\n')),
  )
  await repo.act({ type: 'archive' })
  await repo.runOut()
  expect(repo.checkouts.filesIn(directory)?.get('late')).toBe('new\n')
})

/** A stopped team whose task is to be tried again, with the work of its first attempt on record. */
async function withEarlierWork(): Promise<Repository> {
  const repo = editing()
  await repo.create(one)
  await repo.clock.advance(1500)
  await repo.act({ type: 'stop' })
  await repo.runOut()
  await repo.act({ type: 'retry_task', taskId: 't1' })
  return repo
}

test('a checkout that holds only earlier work goes with its archived team, though it was not saved', async () => {
  const repo = await withEarlierWork()
  vi.spyOn(repo.host, 'wake').mockResolvedValue()
  await repo.act({ type: 'resume' })
  await repo.clock.advance(0)
  vi.spyOn(repo.checkouts, 'capture').mockRejectedValueOnce(diskFull())
  await repo.act({ type: 'archive' })
  await repo.runOut()
  expect(repo.task('t1').attempts).toMatchObject([{ work: { fileCount: 1 } }, { start: { carried: {} } }])
  expect(await repo.checkouts.groups()).toEqual([])
})

test('so does one whose member had its brief, and had changed nothing yet', async () => {
  const repo = await withEarlierWork()
  await repo.act({ type: 'resume' })
  await repo.clock.advance(100)
  vi.spyOn(repo.checkouts, 'capture').mockRejectedValueOnce(diskFull())
  await repo.act({ type: 'archive' })
  await repo.runOut()
  expect(repo.task('t1').attempts[1]).toMatchObject({ startedAt: expect.any(Number), start: { carried: {} } })
  expect(await repo.checkouts.groups()).toEqual([])
})

test('a task of the captain’s that cannot be parted from a member’s is not undone', async () => {
  const repo = new Repository({
    edits: { t1: () => {}, t2: (files) => setLine(files, 'a.txt', 0, 'ada') },
    workMs: { t1: 20_000 },
  })
  await repo.create({ ...one, tasks: [{ subject: 'Mine', assignee: 'captain' }] })
  await repo.clock.advance(2000)
  setLine(repo.checkouts.tree, 'a.txt', 0, 'captain')
  await repo.call('create_task', { tasks: tasks(1) })
  await repo.runOut()
  await expect(repo.act({ type: 'undo', taskId: 't1' })).rejects.toThrow('in a.txt. Undo t2 first')
  expect(repo.files['a.txt']).toBe('ada\nb\nc\nd\n')
  for (const taskId of ['t2', 't1']) await repo.act({ type: 'undo', taskId })
  expect(repo.files['a.txt']).toBe('a\nb\nc\nd\n')
})

test('a check that passed before a review runs again once an ignored file has landed', async () => {
  const repo = new Repository({
    edits: { t1: (files) => files.set('x', ''), t2: (files) => files.set('.env', '') },
    workMs: { t2: 5000 },
    checks: { test: (files) => !(files.has('x') && files.has('.env')) },
    model: ({ name, turn }) => name === 'commissar' && turn === 1 && { ...review('t1', 'pass'), ms: 20_000 },
  })
  repo.checkouts.isIgnored = (path) => path === '.env'
  await repo.create({
    ...one,
    check: 'test',
    tasks: [
      { subject: 'Gated', risk: 'high' },
      { subject: 'Set up', writes: ['.env'] },
    ],
  })
  await repo.runOut()
  expect([repo.outcomes('t1')[0], Object.keys(repo.files)]).toEqual(['returned', ['a.txt', '.env']])
})

test('a hand-in whose diff cannot be read is refused in words, and can be made again', async () => {
  const repo = editing()
  vi.spyOn(repo.checkouts, 'diff').mockRejectedValueOnce(diskFull())
  await repo.create(one)
  await repo.runOut()
  expect(repo.told('ada')).toContain('Not recorded: your change could not be read. No space left')
  expect(repo.outcomes('t1')).toEqual(['completed'])
})
