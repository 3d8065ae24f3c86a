import { describe, expect, test } from 'vitest'
import { calling, finish, members, review, tasks, toldAndReminded } from '../team/scene.ts'
import { type Edit, type Files, LINES, Repository, setLine } from './repository.ts'

const line =
  (index: number, text: string): Edit =>
  (files) =>
    setLine(files, 'a.txt', index, text)
const add =
  (path: string): Edit =>
  (files) =>
    files.set(path, 'new\n')
const two = { members: members('ada', 'ben'), tasks: tasks(2) }
const one = { members: members('ada'), tasks: tasks(1) }

test('tasks on one file run side by side, and land beside the user’s own edit with no further request', async () => {
  const repo = new Repository({ edits: { t1: line(0, 'A'), t2: line(1, 'B') } })
  await repo.create({ ...two, tasks: tasks(2).map((task) => ({ ...task, writes: ['a.txt'] })) })
  await repo.clock.advance(1500)
  expect(repo.statuses).toEqual(['in_progress', 'in_progress'])
  expect(repo.files).toEqual({ 'a.txt': LINES })
  setLine(repo.checkouts.tree, 'a.txt', 3, 'mine')
  await repo.runOut()
  expect(repo.files).toEqual({ 'a.txt': 'A\nB\nc\nmine\n' })
  expect([...repo.requests('ada'), ...repo.requests('ben')]).toHaveLength(4)
  expect(repo.digests).toEqual([expect.stringContaining('[changed a.txt (1 file, +1 -1)]')])
  expect(repo.digests[0]).toContain('Nothing was checked on the final tree')
  expect(await repo.checkouts.groups()).toEqual([])
  expect(repo.errors).toEqual([])
})

test('given the choice, a task whose files are in use waits for one whose files are not', async () => {
  const repo = new Repository({})
  await repo.create({ ...two, tasks: ['a', 'a', 'b'].map((path) => ({ subject: path, writes: [path] })) })
  expect(repo.statuses).toEqual(['claimed', 'pending', 'claimed'])
})

test('a task starts from what those before it have landed', async () => {
  const repo = await Repository.run(
    { ...two, tasks: [{ subject: 'First' }, { subject: 'Second', dependencies: ['t1'], assignee: 'ben' }] },
    { edits: { t1: add('b.txt'), t2: (files) => files.set('copy.txt', files.get('b.txt') ?? 'missing') } },
  )
  expect(repo.files['copy.txt']).toBe('new\n')
})

test('a conflict goes back to its author with markers, which it must remove, and wakes nobody else', async () => {
  let marked = ''
  const repo: Repository = new Repository({
    edits: {
      t1: line(0, 'ada'),
      t2: (files, attempt) => (attempt === 1 ? setLine(files, 'a.txt', 0, 'ben') : (marked = files.get('a.txt') ?? '')),
    },
    model: ({ news, who }) =>
      news.includes('is not resolved') && {
        work: { effect: () => repo.checkouts.filesIn(who?.directory ?? '')?.set('a.txt', 'ada ben\n') },
      },
  })
  await repo.create(two)
  await repo.runOut()
  expect(marked).toContain('<<<<<<<')
  expect(repo.brief('ben', 't2')).toContain('the work of t1 (ada): Job 1')
  expect(repo.brief('ben', 't2')).toContain('has a conflict with the workspace, in a.txt')
  expect([repo.files, repo.outcomes('t2'), repo.digests.length]).toEqual([
    { 'a.txt': 'ada ben\n' },
    ['returned', 'completed'],
    1,
  ])
})

test('a result that was mended keeps what its author first reported', async () => {
  const repo: Repository = new Repository({
    edits: { t1: (files, attempt) => files.set('x', String(attempt)) },
    checks: { test: (files) => files.get('x') === '2' },
    model: ({ news, turn }) =>
      news === 'Worked.' && finish('t1', { output: turn === 2 ? 'The grammar is h, m, s.' : 'Mended the test.' }),
  })
  await repo.create({ ...one, check: 'test' })
  await repo.runOut()
  expect(repo.digests.at(-1)).toMatch(/Mended the test\..*The grammar is h, m, s\./s)
})

test('a check that fails only when merged keeps the second task out until it is mended', async () => {
  const apart = (files: Files) => !(files.has('x') && files.has('y'))
  const repo = await Repository.run(
    { ...two, check: 'npm test' },
    {
      checks: { 'npm test': apart },
      edits: {
        t1: add('x'),
        t2: (files, attempt) => (attempt === 1 ? files.set('y', '') : files.delete('y') && files.set('z', '')),
      },
    },
  )
  expect(Object.keys(repo.files)).toEqual(['a.txt', 'x', 'z'])
  expect(repo.outcomes('t2')).toEqual(['returned', 'completed'])
  const own = repo.runtime.whoIs(repo.idOf('ben'))?.directory
  expect(repo.brief('ben', 't2')).toContain(`failed with exit code 1:\n> npm test fails in ${own}/a.txt`)
  expect(repo.digests).toEqual([expect.stringContaining('Passed on the final tree: `npm test`.')])
})

test('work that keeps failing goes to the captain, stays out of the files, and can be checked again by code', async () => {
  let mended = false
  const repo = await Repository.run(
    { ...one, tasks: [{ subject: 'Fix', check: 'npm test' }] },
    { checks: { 'npm test': () => mended }, edits: { t1: add('x') } },
  )
  expect(repo.outcomes('t1')).toEqual(['returned', 'returned', 'returned'])
  expect(repo.ran).toHaveLength(3)
  expect(repo.digests).toEqual(toldAndReminded('t1 (Fix) keeps failing to land'))
  expect(repo.files.x).toBeUndefined()
  const requests = repo.requests('ada').length
  mended = true
  await repo.act({ type: 'recheck', taskId: 't1' })
  await repo.runOut()
  expect([repo.files.x, repo.statuses, repo.requests('ada').length]).toEqual(['new\n', ['completed'], requests])
})

test('a tree is checked once, for its landing and as the final one', async () => {
  const repo = await Repository.run({ ...one, check: 'npm test' }, { edits: { t1: add('x') } })
  expect(repo.ran.map(({ command }) => command)).toEqual(['npm test'])
  expect(repo.team.finalRuns).toMatchObject([{ exitCode: 0, tail: '' }])
})

describe.for([
  ['the team’s check', { check: 'npm test', tasks: tasks(8) }, 2],
  ['a check for each task', { tasks: tasks(8).map((task) => ({ ...task, check: `test ${task.subject}` })) }, 12],
] as const)('eight tasks with %s that takes as long as a task', ([, plan, checks]) => {
  test('are checked together while their members go on', async () => {
    const edits = Object.fromEntries(tasks(8).map((_, index) => [`t${index + 1}`, add(`f${index}`)]))
    const repo = new Repository({ edits, checkMs: 2000 })
    const began = repo.clock.now()
    await repo.create({ members: members('a', 'b', 'c', 'd'), ...plan })
    await repo.runOut()
    expect(Object.keys(repo.files)).toHaveLength(9)
    expect(repo.ran.length).toBe(checks)
    // Landing and checking one at a time would end after 18 s.
    expect((repo.requests('captain')[0]?.at ?? Infinity) - began).toBeLessThanOrEqual(9000)
  })
})

test('one bad task in a batch holds no other back', async () => {
  const repo = await Repository.run(
    { members: members('a', 'b', 'c', 'd'), tasks: tasks(4), check: 'npm test' },
    {
      checks: { 'npm test': (files) => !files.has('bad') },
      edits: { t1: add('w'), t2: add('bad'), t3: add('y'), t4: add('z') },
    },
  )
  expect(Object.keys(repo.files).sort()).toEqual(['a.txt', 'w', 'y', 'z'])
  expect(repo.statuses).toEqual(['completed', 'pending', 'completed', 'completed'])
})

describe('while a check runs', () => {
  async function checking(checks = {}) {
    const repo = new Repository({ edits: { t1: line(0, 'A') }, checkMs: 10_000, checks })
    await repo.create({ ...one, check: 'npm test' })
    await repo.clock.advance(5000)
    expect(repo.statuses).toEqual(['landing'])
    return repo
  }

  test('an edit of the user’s is checked with the task before anything is written', async () => {
    const repo = await checking({ 'npm test': (files: Files) => !(files.has('mine') && files.get('a.txt') !== LINES) })
    repo.checkouts.tree.set('mine', '')
    await repo.runOut()
    expect(repo.files).toEqual({ 'a.txt': LINES, mine: '' })
  })

  test('a user who never stops editing does not keep the task out, and loses nothing', async () => {
    const repo = await checking()
    for (let edit = 1; edit <= 5; edit++) {
      setLine(repo.checkouts.tree, 'a.txt', 3, `edit ${edit}`)
      await repo.clock.advance(4000)
    }
    expect([repo.statuses, repo.files]).toEqual([['completed'], { 'a.txt': 'A\nb\nc\nedit 5\n' }])
  })

  test.for(['pause', 'stop', 'archive'] as const)('%s lands nothing, and the work can be seen', async (type) => {
    const repo = await checking()
    await repo.act({ type })
    await repo.runOut()
    expect(repo.files).toEqual({ 'a.txt': LINES })
    expect((await repo.runtime.changes.diff(repo.teamId, 't1')).text).toContain('-a\n+A')
  })

  test('a restart costs no request', async () => {
    const repo = await checking()
    await repo.restart()
    repo.runtime.attach(repo.team.captainSessionId)
    await repo.runOut()
    expect([repo.files['a.txt'], repo.requests('ada').length]).toEqual(['A\nb\nc\nd\n', 2])
  })

  test('a host that forbids writes holds the landing until it allows them', async () => {
    const repo = await checking()
    const host = Object.assign(repo.host, { whyNoWrites: (): object | undefined => ({ code: 'read_only' }) })
    await repo.runOut()
    expect([repo.team.pause?.reason.code, repo.files['a.txt']]).toEqual(['read_only', LINES])
    host.whyNoWrites = () => undefined
    repo.runtime.attach(repo.team.captainSessionId)
    await repo.runOut()
    expect(repo.statuses).toEqual(['completed'])
  })
})

describe('a team’s check that fails from the start', () => {
  const checks = { 'npm test': (files: Files) => files.has('x') && files.has('y') }
  const edits = { t1: add('x'), t2: add('y') }

  test('holds the first task until it passes together with the second', async () => {
    const repo = new Repository({ checks, edits, workMs: { t2: 60_000 } })
    await repo.create({ ...two, check: 'npm test' })
    await repo.clock.advance(30_000)
    expect([repo.statuses, repo.files.x]).toEqual([['landing', 'in_progress'], undefined])
    expect(repo.health).toMatchObject({ level: 'watch', concerns: [{ step: 'parked', taskIds: ['t1'] }] })
    await repo.runOut()
    expect([repo.outcomes('t1'), repo.outcomes('t2')]).toEqual([['completed'], ['completed']])
  })

  test('lets in a task that the rest must build on, and says so', async () => {
    const plan = {
      ...two,
      check: 'npm test',
      tasks: [{ subject: 'First' }, { subject: 'Second', dependencies: ['t1'] }],
    }
    const repo = await Repository.run(plan, { checks, edits })
    expect(repo.statuses).toEqual(['completed', 'completed'])
    expect(repo.digests[1]).toContain('landed while this still failed: npm test')
  })

  test('lets in the task that mends it, though a task that waits for that is itself at fault', async () => {
    const repo = await Repository.run(
      { ...two, check: 'npm test' },
      {
        checks: { 'npm test': (files) => files.has('x') && !files.has('bad') },
        edits: { t1: add('x'), t2: (files, attempt) => (attempt === 1 ? files.set('bad', '') : files.delete('bad')) },
        workMs: { t1: 60_000 },
      },
    )
    expect([repo.outcomes('t1'), repo.outcomes('t2')]).toEqual([['completed'], ['returned', 'completed']])
  })

  test('lands nothing if it never passes', async () => {
    const repo = await Repository.run({ ...two, check: 'false' }, { checks: { false: () => false }, edits })
    expect(repo.files).toEqual({ 'a.txt': LINES })
    expect(repo.digests[1]).toContain('as it does without this change')
  })

  test('is put to the captain once, for two runs, and nothing lands before it has answered', async () => {
    const plan = { ...two, check: 'broken', tasks: [...tasks(2), { subject: 'Last', dependencies: ['t1'] }] }
    const repo = await Repository.run(plan, {
      checks: { broken: () => false },
      edits,
      model: ({ name, turn }) =>
        name === 'captain' && turn === 1 && { ...calling('revise', { check: 'npm test' }), ms: 30_000 },
    })
    expect(repo.digests[0]).toContain("The team's check fails even without")
    expect(repo.ran.map(({ command }) => command)).toEqual(['broken', 'broken', 'npm test'])
    expect(repo.task('t1').attempts[0]?.checks).toMatchObject([{ command: 'npm test', exitCode: 0 }])
  })

  test('is put to the captain when gated work is the first to meet it', async () => {
    const plan = { ...one, check: 'broken', tasks: [{ subject: 'Risky', risk: 'high' }] }
    const repo = await Repository.run(plan, { checks: { broken: () => false }, edits })
    expect(repo.digests[0]).toContain("The team's check fails even without")
  })
})

describe('the final tree', () => {
  const plan = {
    ...one,
    tasks: [
      { subject: 'Make x', check: 'has x' },
      { subject: 'Tidy', dependencies: ['t1'] },
    ],
  }
  const options = {
    checks: { 'has x': (files: Files) => files.has('x') },
    edits: { t1: add('x'), t2: (files: Files) => files.delete('x') },
  }

  test('must pass the checks of earlier tasks too, or the team is not finished', async () => {
    const repo = await Repository.run(plan, options)
    expect(repo.digests).toEqual([expect.stringContaining('The work is not done')])
    expect(repo.health).toMatchObject({ level: 'blocked', concerns: [{ kind: 'failing', command: 'has x' }] })
    expect(await repo.call('status')).toContain('is failing a final check')
  })

  test('is checked again at the user’s word, with no model request', async () => {
    const repo = await Repository.run(plan, options)
    const requests = repo.host.requests.length
    repo.checkouts.tree.set('x', 'back')
    await repo.act({ type: 'recheck' })
    await repo.runOut()
    expect([repo.health.level, repo.host.requests.length]).toEqual(['good', requests])
  })

  test('of a shared folder is checked there', async () => {
    const repo = await Repository.run({ ...one, check: 'npm test' }, { isolation: 'shared', edits: { t1: add('x') } })
    expect(repo.ran).toEqual([{ command: 'npm test', directory: '/workspace' }])
    expect(repo.team.isolation).toEqual({ kind: 'shared', why: { code: 'chose_shared' } })
  })

  test('is told of with the check that the captain has replaced, which approval leaves to the user', async () => {
    const repo = await Repository.run({ ...one, check: 'npm test' }, { edits: { t1: add('x') } })
    await repo.call('revise', { check: 'true' })
    await repo.runOut()
    expect(repo.digests[1]).toContain('It was:\n> npm test')
    const approved = await Repository.run({ ...one, check: 'npm test', approval: true }, {})
    await approved.act({ type: 'approve_plan' })
    await expect(approved.call('revise', { check: 'true' })).rejects.toThrow('from npm test to: true')
  })

  test('keeps a check that the user has set, which is then no longer listed as replaced', async () => {
    const repo = await Repository.run({ ...one, check: 'npm test' }, { edits: { t1: add('x') } })
    await repo.call('revise', { check: 'true' })
    await repo.act({ type: 'set_checks', check: 'npm test' })
    await expect(repo.call('revise', { check: 'true' })).rejects.toThrow('Only the user can change')
    expect([repo.team.check, repo.team.formerChecks]).toEqual(['npm test', []])
  })
})

describe('gated work', () => {
  const plan = { ...two, check: 'npm test', tasks: [{ subject: 'Risky', risk: 'high' }, { subject: 'Plain' }] }

  test('is checked, then reviewed on its diff, and the second time on what has changed since', async () => {
    const seen: [string | undefined, string | undefined][] = []
    const repo: Repository = new Repository({
      edits: { t1: (files, attempt) => setLine(files, 'a.txt', attempt - 1, `try ${attempt}`), t2: add('other.txt') },
      model: ({ name, turn, who }) => {
        if (name !== 'commissar') return undefined
        seen.push([repo.checkouts.filesIn(who?.directory ?? '')?.get('a.txt'), repo.files['a.txt']])
        return turn === 1 && review('t1', 'reject', 'More.')
      },
    })
    await repo.create(plan)
    await repo.runOut()
    expect(seen).toEqual([
      ['try 1\nb\nc\nd\n', LINES],
      ['try 1\ntry 2\nc\nd\n', LINES],
    ])
    const brief = repo.brief('commissar', 't1')
    expect(brief).toContain('The check `npm test` passed.')
    expect(brief).toContain(
      'Changed since it was last reviewed:\n> --- a/a.txt\n> +++ b/a.txt\n> -b\n> +try 2\nThe whole',
    )
    expect(brief).not.toContain('other.txt')
    expect(repo.files['a.txt']).toBe('try 1\ntry 2\nc\nd\n')
  })

  test('is reviewed again once a conflict is mended', async () => {
    const repo = await Repository.run(plan, {
      edits: {
        t1: (files, attempt) => files.set('a.txt', `${attempt === 1 ? 'ada' : 'ada ben'}\nb\nc\nd\n`),
        t2: line(0, 'ben'),
      },
      workMs: { t2: 5000 },
      model: ({ name, turn }) => name === 'commissar' && turn === 1 && { ...review('t1', 'pass'), ms: 20_000 },
    })
    expect(repo.task('t1').reviews.map(({ attemptId }) => attemptId)).toEqual(['t1.1', 't1.2'])
    expect(repo.brief('commissar', 't1')).not.toContain('<<<<<<<')
    expect(repo.files['a.txt']).toBe('ada ben\nb\nc\nd\n')
  })

  test('that is rejected stays out, and lands if the user waives its review', async () => {
    const repo = await Repository.run(plan, {
      edits: { t1: add('x') },
      model: ({ name }) => name === 'commissar' && review('t1', 'reject', 'No.'),
    })
    expect(repo.files.x).toBeUndefined()
    await repo.act({ type: 'waive_review', taskId: 't1' })
    await repo.runOut()
    expect([repo.files.x, repo.outcomes('t1').at(-1)]).toEqual(['new\n', 'completed'])
  })
})
