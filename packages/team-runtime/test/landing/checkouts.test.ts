import { describe, expect, test, vi } from 'vitest'
import { moveCommand, movePaths } from '../../src/landing/paths.ts'
import { calling, finish, members, review, tasks } from '../team/scene.ts'
import { type Edit, LINES, Repository, setLine } from './repository.ts'

const add =
  (path: string): Edit =>
  (files) =>
    files.set(path, 'new\n')
const one = { members: members('ada'), tasks: tasks(1) }

test.for([
  ['cd /w/app && cat /w/app/a.ts.', 'cd /c/ada && cat /c/ada/a.ts.'],
  ['See /w/app. Or "/w/app"', 'See /c/ada. Or "/c/ada"'],
  ['/w/app2 /w/app.bak /w/app-old /x/w/app', '/w/app2 /w/app.bak /w/app-old /x/w/app'],
] as const)('the paths in %j move', ([text, moved]) => expect(movePaths(text, '/w/app', '/c/ada')).toBe(moved))

test('a path with signs in it is no pattern, and may be escaped for a shell', () => {
  expect(movePaths('/a (1)/x /a\\ (1)/x', '/a (1)', '/$& b')).toBe('/$& b/x /$&\\ b/x')
})

test.for([
  ['cd /w/app/x', 'cd "/my home/ada"/x'],
  [`cd "/w/app" '/w/app/x' "$(cat /w/app/x)"`, `cd "/my home/ada" '/my home/ada/x' "$(cat "/my home/ada"/x)"`],
  ['cd $(pwd)/w/app', 'cd $(pwd)/w/app'],
] as const)('the command %j gets the quotes that its new path needs', ([command, moved]) =>
  expect(moveCommand(command, '/w/app', '/my home/ada')).toBe(moved),
)

test('an absolute path leads a member and a check to a checkout, and comes back as the user’s', async () => {
  const repo = await Repository.run(
    { ...one, tasks: [{ subject: 'Edit /workspace/a.txt', check: 'cd /workspace && make' }] },
    {
      model: ({ who, turn }) =>
        who?.name === 'ada' && turn === 1 && finish('t1', { output: `See ${who.directory}/a.txt` }),
    },
  )
  expect(repo.brief('ada', 't1')).toContain(`Edit ${repo.requests('ada')[0]?.who?.directory}/a.txt`)
  expect(repo.ran).toEqual([
    { command: `cd ${repo.ran[0]?.directory} && make`, directory: expect.stringContaining('check.1') },
  ])
  expect(repo.digests[0]).toContain('See /workspace/a.txt')
})

test('a member is asked about a change that names its checkout', async () => {
  const repo: Repository = new Repository({
    edits: { t1: (files) => files.set('cron', `${repo.runtime.whoIs(repo.idOf('ada'))?.directory}/run.sh`) },
  })
  await repo.create(one)
  await repo.runOut()
  expect(repo.told('ada')).toContain("Use a relative path, or the user's own folder: /workspace")
})

describe('an ignored file', () => {
  async function made(plan: object, keep?: string[]) {
    const repo = new Repository({
      edits: { t1: add('report.log') },
      model: ({ news }) => news.includes('git ignores') && !news.includes('digest') && finish('t1', { keep }),
    })
    repo.checkouts.isIgnored = (path) => path.endsWith('.log')
    await repo.create(plan)
    await repo.runOut()
    return repo
  }

  test('lands if the task declares it, or its author says so when asked', async () => {
    const declared = await made({ ...one, tasks: [{ subject: 'Report', writes: ['report.log'] }] })
    expect([declared.files['report.log'], declared.requests('ada').length]).toEqual(['new\n', 2])
    expect((await made(one, ['report.log'])).files['report.log']).toBe('new\n')
  })

  test('that is left out is named to the captain', async () => {
    const repo = await made(one)
    expect(repo.digests[0]).toContain('left out, as git ignores it: report.log')
  })

  test('of the user’s is never written over', async () => {
    const repo = new Repository({ edits: { t1: add('x') }, limits: { maxCheckFailures: 1 } })
    await repo.create(one)
    await repo.clock.advance(1500)
    const capture = repo.checkouts.capture.bind(repo.checkouts)
    vi.spyOn(repo.checkouts, 'capture').mockImplementationOnce(async (...args) => {
      const taken = await capture(...args)
      repo.checkouts.isIgnored = (path) => path === 'x'
      repo.checkouts.tree.set('x', 'mine')
      return taken
    })
    await repo.clock.advance(600)
    expect([repo.files.x, repo.task('t1').attempts[0]?.cause]).toEqual(['mine', { code: 'conflict', files: 'x' }])
  })
})

test('edits under a read-only task do not land', async () => {
  const repo = await Repository.run(
    { ...one, tasks: [{ subject: 'Look', read_only: true }] },
    { edits: { t1: add('x') } },
  )
  expect([repo.statuses, repo.files]).toEqual([['completed'], { 'a.txt': LINES }])
})

describe('work that was not handed in', () => {
  async function halfDone() {
    const repo = new Repository({
      edits: { t1: (files, attempt) => files.set(`part${attempt}`, '') },
      model: ({ name, turn }) => name === 'ada' && turn === 2 && { ms: Infinity },
    })
    await repo.create({ members: members('ada', 'ben'), tasks: [{ subject: 'Build', assignee: 'ada' }] })
    await repo.clock.advance(5000)
    return repo
  }

  test('goes with its task to another member', async () => {
    const repo = await halfDone()
    await repo.call('reassign_task', { task_id: 't1', assignee: 'ben' })
    await repo.runOut()
    expect(Object.keys(repo.files)).toEqual(['a.txt', 'part1', 'part2'])
  })

  test.for(['stop', 'archive'] as const)(
    'outlives the checkouts after %s, and is not in the user’s files',
    async (type) => {
      const repo = await halfDone()
      await repo.act({ type })
      await repo.runOut()
      expect([repo.files, await repo.checkouts.groups()]).toEqual([{ 'a.txt': LINES }, []])
      expect((await repo.runtime.changes.diff(repo.teamId, 't1')).text).toContain('part1')
    },
  )

  test('in a checkout that someone deletes is begun again, and nothing counts as deleted', async () => {
    const repo = await halfDone()
    await repo.checkouts.release(repo.teamId)
    await repo.runOut()
    expect(repo.told('ada')).toContain('Your checkout was deleted')
    expect(Object.keys(repo.files)).toEqual(['a.txt', 'part1'])
  })
})

test('a member of a finished team gets a checkout again to answer in, and may not write there', async () => {
  const seen: unknown[] = []
  const repo: Repository = new Repository({
    edits: { t1: add('x') },
    model: ({ name, turn, who }) =>
      name === 'ada' &&
      turn > 2 &&
      void seen.push([repo.checkouts.filesIn(who?.directory ?? '')?.has('x'), who?.readOnly]),
  })
  await repo.create(one)
  await repo.runOut()
  await repo.call('send_message', { to: 'ada', content: 'Is it in?' })
  await repo.runOut()
  expect(await repo.checkouts.groups()).toEqual([])
  repo.host.say(repo.idOf('ada'), 'And now?')
  await repo.runOut()
  expect(seen).toEqual([
    [true, true],
    [true, true],
  ])
})

test('what setup generates is never that of an earlier tree', async () => {
  const repo = new Repository({
    files: { schema: 'good' },
    edits: { t1: add('x'), t2: (files, attempt) => files.set('schema', attempt === 1 ? 'broken' : 'better') },
    checks: {
      codegen: (files) => files.set('gen', files.get('schema') ?? ''),
      verify: (files) => files.get('gen') === files.get('schema') && files.get('gen') !== 'broken',
    },
  })
  repo.checkouts.isIgnored = (path) => path === 'gen'
  await repo.create({ ...one, tasks: tasks(2), setup: 'codegen', check: 'verify' })
  await repo.runOut()
  expect([repo.outcomes('t2'), repo.files.schema]).toEqual([['returned', 'completed'], 'better'])
})

test('a bare install runs once for a member', async () => {
  const plan = { ...one, tasks: [{ subject: 'A' }, { subject: 'B', dependencies: ['t1'] }], setup: 'npm ci' }
  expect((await Repository.run(plan, { edits: { t1: add('x'), t2: add('y') } })).ran).toHaveLength(1)
})

test('setup runs for each start, is no part of a task, and its failure is told', async () => {
  const plan = { ...one, tasks: [{ subject: 'A' }, { subject: 'B', dependencies: ['t1'] }], setup: 'make deps' }
  const edits = { t1: add('x'), t2: add('y') }
  const repo = await Repository.run(plan, { edits, checks: { 'make deps': (files) => files.set('lock', '') } })
  expect([repo.ran.length, Object.keys(repo.files)]).toEqual([2, ['a.txt', 'x', 'y']])
  const failing = await Repository.run(plan, { edits, checks: { 'make deps': () => false } })
  expect(failing.brief('ada', 't1')).toContain('The setup command `make deps` failed')
})

test.for(['prepare', 'merge', 'write'] as const)(
  'a lasting fault in %s pauses the team, which goes on once it is mended',
  async (step) => {
    const repo = new Repository({ edits: { t1: add('x') } })
    const fault = vi.spyOn(repo.checkouts, step).mockRejectedValue(new Error('No space left on device.'))
    await repo.create(one)
    await repo.runOut()
    expect(repo.team.pause).toMatchObject({ by: 'fault', reason: { detail: 'No space left on device.' } })
    expect([repo.files.x, repo.team.writing]).toEqual([undefined, undefined])
    fault.mockRestore()
    await repo.act({ type: 'resume' })
    await repo.runOut()
    expect([repo.files.x, repo.requests('ada').length]).toEqual(['new\n', 2])
  },
)

describe('the captain’s own task', () => {
  const plan = {
    members: members('ada'),
    check: 'npm test',
    tasks: [{ subject: 'Mine', assignee: 'captain', risk: 'high' }, { subject: 'Theirs' }],
  }

  test('has a diff without what landed meanwhile, a check and a review, and both attempts are undone together', async () => {
    const repo = await Repository.run(plan, {
      edits: { t1: (files, attempt) => setLine(files, 'a.txt', attempt, `captain ${attempt}`), t2: add('theirs.txt') },
      workMs: { t1: 10_000 },
      model: ({ name, turn }) => name === 'commissar' && turn === 1 && review('t1', 'reject', 'More.'),
    })
    expect(
      repo
        .task('t1')
        .attempts.map(({ work, checks }) => [work?.files.map(({ path }) => path), work?.added, checks?.length]),
    ).toEqual([
      [['a.txt'], 1, 1],
      [['a.txt'], 2, 1],
    ])
    await repo.act({ type: 'undo', taskId: 't1' })
    // This host does not tell when the captain's tools run, so any of that may be the user's.
    const { 'a.txt': undone, 'theirs.txt': theirs, ...copies } = repo.files
    expect([undone, theirs, Object.values(copies)]).toEqual([LINES, 'new\n', ['a\ncaptain 1\ncaptain 2\nd\n']])
  })

  test('that it claims starts from the tree as it is then', async () => {
    const repo = new Repository({
      edits: { t2: add('x') },
      model: ({ name, turn }) =>
        name === 'ada' ? { ms: Infinity } : turn === 1 && calling('claim_task', { task_id: 't2' }),
    })
    await repo.create({ ...one, tasks: tasks(2) })
    repo.checkouts.tree.set('mine', '')
    repo.host.say(repo.team.captainSessionId, 'Help out.')
    await repo.clock.advance(10_000)
    expect(repo.task('t2')).toMatchObject({ status: 'completed', attempts: [{ work: { files: [{ path: 'x' }] } }] })
  })
})

test.for([
  ['no repository', { code: 'no_repository' }, true],
  ['a host that cannot move a member', undefined, false],
] as const)('with %s members share the folder, and the captain is told why', async ([, obstacle, directory]) => {
  const repo = new Repository({ host: { capabilities: { directory } } })
  repo.checkouts.obstacle = obstacle
  const why = obstacle ? 'not in a git repository' : 'cannot give a member a directory'
  expect(await repo.runtime.planningNotes('someone')).toContain(why)
  expect(await repo.create(one)).toContain(why)
  expect(repo.runtime.whoIs(repo.idOf('ada'))).toMatchObject({ isolated: false, directory: '/workspace' })
  await expect(repo.runtime.changes.diff(repo.teamId)).rejects.toThrow('share one folder')
})
