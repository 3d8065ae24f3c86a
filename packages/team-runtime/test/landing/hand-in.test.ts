import { describe, expect, test, vi } from 'vitest'
import { Views } from '../../src/index.ts'
import { finish, members } from '../team/scene.ts'
import { type Edit, type Files, LINES, Repository } from './repository.ts'

const WARNING = 'would destroy uncommitted work in '
const plan = (...tasks: object[]) => ({ members: members('ada'), tasks })
const first = { key: 'first', subject: 'First' }
const second = { subject: 'Second', dependencies: ['first'] }

/** Makes each capture say more than the twin can know. */
function amendCaptures(repo: Repository, more: object): void {
  const capture = repo.checkouts.capture.bind(repo.checkouts)
  vi.spyOn(repo.checkouts, 'capture').mockImplementation(async (...args) => ({ ...(await capture(...args)), ...more }))
}

/** The user's files, without the hash in the names of those that were kept. */
const filesOf = ({ files }: Repository) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path.replace(/\.before-t\d.*/, '.kept'), text]))

describe('a change that discards uncommitted work', () => {
  const MINE = { 'a.txt': 'mine\n', notes: 'notes\n' }
  const reset: Edit = (files) => files.set('a.txt', LINES).set('fix', '').delete('notes')

  async function run(task: object, answer: (files: Files, count: number) => object | undefined, more = {}) {
    let count = 0
    const repo: Repository = new Repository({
      edits: { t1: reset },
      model: ({ news, who }) =>
        news.includes(WARNING) && finish('t1', answer(repo.checkouts.filesIn(who?.directory ?? '') as Files, ++count)),
    })
    for (const [path, text] of Object.entries(MINE)) repo.checkouts.tree.set(path, text)
    amendCaptures(repo, more)
    await repo.create(plan({ subject: 'Fix', ...task }))
    await repo.runOut()
    return { repo, count }
  }

  test('is held up until that is restored, however often it is handed in', async () => {
    const { repo, count } = await run({}, (files, count) => {
      if (count < 3) return { keep: ['notes'] }
      for (const [path, text] of Object.entries(MINE)) files.set(path, text)
      return undefined
    })
    expect(repo.told('ada')).toContain(`${WARNING}a.txt, notes. Put that back with \`git --work-tree=. restore`)
    expect([count, repo.statuses, repo.files]).toEqual([3, ['completed'], { ...MINE, fix: '' }])
  })

  const named = { description: 'Delete `notes`.', writes: ['a.txt'] }
  test.for([
    ['its author says so within the write scope', { writes: ['*'] }, {}, 1],
    ['its author says so of files that the task mentions', named, {}, 1],
    ['its author says so after moving HEAD, whatever the task names', named, { rewound: true }, 1],
  ] as const)('lands if %s', async ([, task, more, questions]) => {
    const { repo, count } = await run(task, () => ({ discard: ['a.txt', './notes'] }), more)
    expect([count, filesOf(repo)]).toMatchObject([questions, { 'a.txt': LINES, fix: '', 'notes.kept': 'notes\n' }])
    expect(repo.files.notes).toBeUndefined()
    expect(repo.digests[0]?.includes("t1: notes has lost the user's uncommitted work")).toBe(questions > 0)
  })

  test('asks nothing about deleting a file that the task declares, but keeps it', async () => {
    const repo = new Repository({ edits: { t1: (files) => files.delete('notes') } })
    repo.checkouts.tree.set('notes', 'notes\n')
    await repo.create(plan({ subject: 'Tidy', writes: ['notes'] }))
    await repo.runOut()
    expect([repo.requests('ada').length, filesOf(repo)]).toEqual([2, { 'a.txt': LINES, 'notes.kept': 'notes\n' }])
  })

  test('is not taken for gone when the user puts their work back', async () => {
    const { repo } = await run({ writes: ['*'] }, () => ({ discard: ['a.txt', 'notes'] }))
    repo.checkouts.tree.set('a.txt', `${LINES}mine\n`).set('notes', 'notes\n')
    await repo.act({ type: 'recheck' })
    await repo.runOut()
    expect(repo.task('t1').landed).not.toHaveProperty('gone')
  })

  test.for([
    ['is written anew without them', `${LINES}fix\n`, true],
    ['lacks one of them', `${LINES}my one\nmy two\n`, true],
    ['has another in the place of one', `${LINES}my one\nmy two\nfix\n`, true],
    ['has one of them edited', `${LINES}my one\nmy two\nour three\n`, false],
    ['has words added to each', `${LINES}my one!\nmy two!\nmy three!\n`, false],
  ] as const)("is looked for in the user's lines of a file that %s", async ([, result, isAsked]) => {
    const repo = new Repository({
      edits: { t1: (files) => files.set('a.txt', result) },
      model: ({ news }) => news.includes(`${WARNING}a.txt`) && finish('t1', { discard: ['a.txt'] }),
    })
    repo.checkouts.tree.set('a.txt', `${LINES}my one\nmy two\nmy three\n`)
    await repo.create(plan({ subject: 'Fix', writes: ['a.txt'] }))
    await repo.runOut()
    expect([repo.requests('ada').length, repo.files['a.txt']]).toEqual([isAsked ? 3 : 2, result])
    expect(repo.digests[0]?.includes("a.txt has lost the user's uncommitted work")).toBe(isAsked)
    expect(repo.told('ada').includes('> my three')).toBe(isAsked)
    expect(filesOf(repo)['a.txt.kept']).toBe(isAsked ? `${LINES}my one\nmy two\nmy three\n` : undefined)
    const told = [repo.runtime.describe(repo.teamId), await new Views(repo.runtime).report(repo.teamId, 'en')]
    for (const text of told) expect(/t1\W+a\.txt · Drops uncommitted work/.test(text)).toBe(isAsked)
  })

  test.for(['moved to another file', 'of an earlier team'])('is not seen in a line %s', async (kind) => {
    const moves = kind.startsWith('moved')
    let second = false
    const repo = new Repository({
      edits: {
        t1(files) {
          if (!second) return files.set('a.txt', `${LINES}one\ntwo\nthree\n`)
          if (moves) return files.set('a.txt', `${LINES}import b\n`).set('b.txt', 'one\ntwo\nthree\n')
          return files.set('a.txt', `${LINES}one\ntwo\n`).set('b.txt', '')
        },
      },
    })
    if (moves) repo.checkouts.tree.set('a.txt', `${LINES}one\ntwo\nthree\n`)
    else await repo.create(plan({ subject: 'Add' })).then(() => repo.runOut())
    second = true
    await repo.create(plan({ subject: 'Tidy' }))
    await repo.runOut()
    expect([repo.statuses, Object.keys(repo.files)]).toEqual([['completed'], ['a.txt', 'b.txt']])
  })

  test("does not land on its author's word alone", async () => {
    const { repo } = await run({}, (_, count) => (count < 3 ? { discard: ['a.txt', 'notes'] } : { status: 'failed' }))
    expect(repo.told('ada')).toContain('ask the captain to name those files')
    expect([repo.statuses, repo.files]).toEqual([['failed'], MINE])
  })

  test.for([
    ['one of the files that a task made', ['x', 'y'], ['x'], false, false],
    ['the only one', ['x'], ['x'], false, false],
    ['all of them', ['x', 'y'], ['x', 'y'], false, true],
    ['one that the user has edited since', ['x', 'y'], ['x'], true, true],
  ] as const)('by deleting %s', async ([, made, deleted, userEdits, isAsked]) => {
    const repo: Repository = new Repository({
      edits: {
        t1: (files) => made.map((path) => files.set(path, `${path}\n`)),
        t2: (files) => deleted.map((path) => files.delete(path)),
      },
      model: ({ news }) => news.includes(WARNING) && finish('t2', { discard: deleted }),
    })
    const write = repo.checkouts.write.bind(repo.checkouts)
    vi.spyOn(repo.checkouts, 'write').mockImplementationOnce(async (...args) => {
      const result = await write(...args)
      if (userEdits) repo.checkouts.tree.set('x', 'mine\n')
      return result
    })
    await repo.create(plan(first, { ...second, writes: ['*'] }))
    await repo.runOut()
    expect([repo.told('ada').includes(WARNING), repo.statuses]).toEqual([isAsked, ['completed', 'completed']])
    expect(repo.task('t1').landed?.gone === true).toBe(isAsked)
  })
})

describe('the mending of a conflict', () => {
  const DROPPED = 'you dropped what '
  const BASE = 'get(url, 5)\n'

  test.for([
    ['keeps only its own lines', `${BASE}def mine\n`, `${BASE}def own\n`, `${BASE}def own\n`, 'def mine'],
    ['keeps both', `${BASE}def mine\n`, `${BASE}def own\n`, `${BASE}def own\ndef mine\n`, undefined],
    ['overrules a value', 'get(url, 10)\n', 'get(url, 20)\n', 'get(url, 20)\n', 'get(url, 10)'],
    ['joins two edits of a line', 'get(url, 10)\n', 'get(link, 5)\n', 'get(link, 10)\n', undefined],
    ['renames in a new line', 'get(url, 6)\nget(b)\n', 'load(url, 5)\n', 'load(url, 6)\nload(b)\n', undefined],
    ['overrules Chinese', '超时十秒\n', '超时五秒\n', '超时五秒\n', '超时十秒'],
  ] as const)("with the user's edit, if it %s", async ([, users, own, mended, lost]) => {
    let asked = 0
    const repo: Repository = new Repository({
      files: { a: BASE },
      edits: {
        t1(files, attempt) {
          files.set('a', attempt === 1 ? own : mended)
          if (attempt === 1) repo.checkouts.tree.set('a', users)
        },
      },
      model: ({ news }) =>
        news.includes(DROPPED) && finish('t1', ++asked < 3 ? { discard: ['a'] } : { status: 'failed' }),
    })
    await repo.create(plan({ subject: 'Edit', writes: ['a'] }))
    await repo.runOut()
    expect(repo.outcomes('t1')).toEqual(['returned', lost ? 'failed' : 'completed'])
    expect(repo.files.a).toBe(lost ? users : mended)
    expect(/the user wrote there:\n> (.*)/.exec(repo.told('ada'))?.[1]).toBe(lost)
  })

  test("may drop another task's lines once its author says so, and everyone is told", async () => {
    const repo = await Repository.run(
      { members: members('ada', 'bob'), tasks: [{ subject: 'One' }, { subject: 'Two', risk: 'high' }] },
      {
        files: { a: BASE },
        edits: {
          t1: (files) => files.set('a', 'get(url, 10)\nretry()\n'),
          t2: (files) => files.set('a', 'get(url, 20)\n'),
        },
        workMs: { t2: 5000 },
        model: ({ news }) => news.includes(`${DROPPED}another task`) && finish('t2', { discard: ['a'] }),
      },
    )
    const views = new Views(repo.runtime)
    const fate = () => views.state({ teamId: repo.teamId })?.state.teams[0]?.tasks[0]?.change?.fate
    expect(repo.told('ada') + repo.told('bob')).toContain('another task (t1) wrote there:\n> get(url, 10)\n> retry()\n')
    expect([repo.statuses, repo.files.a, fate()]).toEqual([['completed', 'completed'], 'get(url, 20)\n', 'gone'])
    for (const told of [repo.brief('commissar', 't2'), repo.digests[0]])
      expect(told).toContain('a has lost what t1 had landed there')
    expect(await views.report(repo.teamId, 'en')).toContain('What another task had landed in it was discarded')

    await expect(repo.act({ type: 'undo', taskId: 't1' })).rejects.toThrow('Undo t2 first')
    await repo.act({ type: 'undo', taskId: 't2' })
    expect([repo.files.a, fate()]).toEqual(['get(url, 10)\nretry()\n', 'landed'])
  })
})

test('work that the user sent back and that changes nothing is asked about once, and flagged', async () => {
  const repo = await Repository.run(plan({ subject: 'Edit' }), {
    edits: { t1: (files) => files.set('x', 'x\n'), t2: () => {} },
    model: ({ news }) => news.includes('no change, though the task is to change x') && finish('t2'),
  })
  await repo.act({ type: 'send_back', comments: [{ taskId: 't1', text: 'Say more.' }] })
  await repo.runOut()
  expect(repo.requests('ada')).toHaveLength(5)
  expect(repo.digests.at(-1)).toContain('t2: x was to be changed, but the task changed nothing')
})

test.for([
  [{}, 'Your checkout has no change'],
  [{ stashed: true }, 'You have stashed changes'],
] as const)('a task that was to change files and has not is asked once, and flagged: %o', async ([more, question]) => {
  const repo = new Repository({
    edits: { t1: () => {} },
    model: ({ news }) => news.includes(question) && finish('t1'),
  })
  amendCaptures(repo, more)
  await repo.create(plan({ subject: 'Edit', writes: ['src'] }))
  await repo.runOut()
  expect(repo.requests('ada')).toHaveLength(3)
  expect(repo.digests[0]).toContain('t1: src was to be changed, but the task changed nothing')
})

test('a change outside the workspace is put to its author once, and named to the captain', async () => {
  const repo = new Repository({
    edits: { t1: (files) => files.set('x', '') },
    model: ({ news }) => news.includes('cannot reach the user') && finish('t1'),
  })
  amendCaptures(repo, { ignored: [{ path: '../lib/x', built: false }] })
  await repo.create(plan({ subject: 'Both' }))
  await repo.runOut()
  expect(repo.requests('ada')).toHaveLength(3)
  expect(repo.digests[0]).toContain('left out, as it is outside the workspace: ../lib/x')
})

test('a conflict without markers is explained, and its author is asked once if it stays untouched', async () => {
  const repo: Repository = new Repository({
    files: { 'a.txt': LINES, logo: '\0base' },
    edits: {
      t1: (files, attempt) => {
        if (attempt > 1) return
        files.set('logo', '\0member').delete('a.txt')
        repo.checkouts.tree.set('logo', '\0user').set('a.txt', 'user\n')
      },
    },
    model: ({ news }) => news.includes('You have not touched a.txt, logo') && finish('t1'),
  })
  await repo.create(plan({ subject: 'Logo' }))
  await repo.runOut()
  const told = repo.requests('ada').find(({ news }) => news.includes('did not land'))?.news
  expect(told).toContain('The earlier work deleted a.txt')
  expect(told).toContain(`--source=${repo.task('t1').attempts[0]?.work?.to} `)
  expect(told).not.toContain('remove the markers')
  expect([repo.requests('ada').length, repo.statuses]).toEqual([5, ['completed']])
})

test('a check does not find an ignored file that the task deletes', async () => {
  const repo = new Repository({
    files: { 'local.cfg': 'c\n' },
    edits: { t1: (files) => files.delete('local.cfg') },
    checks: { test: (files) => files.has('local.cfg') },
    limits: { maxCheckFailures: 1 },
  })
  repo.checkouts.isIgnored = (path) => path === 'local.cfg'
  await repo.create({ ...plan({ subject: 'Tidy', writes: ['local.cfg'] }), check: 'test' })
  await repo.runOut()
  expect([repo.files, repo.task('t1').attempts[0]?.cause]).toEqual([{ 'local.cfg': 'c\n' }, { code: 'check_failed' }])
})
