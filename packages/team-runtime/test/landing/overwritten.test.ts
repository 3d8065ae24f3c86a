// Each change is handed in once, and an author who is stopped gives up.
import { describe, expect, test } from 'vitest'
import { finish, members } from '../team/scene.ts'
import { type Edit, type Files, Repository } from './repository.ts'

type Texts = Record<string, string | null>

const rows = (count: number, row: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => `${row(at)}\n`).join('')
const BASE = rows(12, (at) => `const setting${at} = load(${at})`)
const MINE = 'season(carrots, onions)\nwhisk(vigorously)\n'
const sum = (name: string, sign: string) =>
  `export function ${name}(left: number, right: number) {\n  return left ${sign} right\n}\n`
const [ADD, SUBTRACT] = [sum('add', '+'), sum('subtract', '-')]

function put(files: Files, texts: Texts): void {
  for (const [path, text] of Object.entries(texts))
    if (text === null) files.delete(path)
    else files.set(path, text)
}

interface Job {
  committed?: Record<string, string>
  dirty?: Texts
  /** One task after another. */
  changes: Texts[]
  /** What the user edits during the first attempt, and what the second then makes of the conflict. */
  conflict?: { users: Texts; mended: Texts }
}

/** What the last task's author is told at its hand-in. */
async function doubtIn({ committed = {}, dirty = {}, changes, conflict }: Job): Promise<string | undefined> {
  const last = `t${changes.length}`
  const editOf =
    (change: Texts): Edit =>
    (files, attempt) => {
      put(files, attempt > 1 ? (conflict?.mended ?? {}) : change)
      if (attempt === 1) put(repo.checkouts.tree, conflict?.users ?? {})
    }
  const repo: Repository = new Repository({
    files: committed,
    edits: Object.fromEntries(changes.map((change, at) => [`t${at + 1}`, editOf(change)])),
    model: ({ news }) => news.includes(`${last} is still open`) && finish(last, { status: 'failed' }),
  })
  repo.checkouts.isIgnored = (path) => path === '.env'
  put(repo.checkouts.tree, dirty)
  const writes = '.env' in dirty ? ['.env'] : undefined
  const tasks = changes.map((_, at) => ({
    key: `k${at}`,
    subject: `Step ${at}`,
    dependencies: at ? [`k${at - 1}`] : [],
    writes,
  }))
  await repo.create({ members: members('ada'), tasks })
  await repo.runOut()
  const doubt = repo.requests('ada').find(({ news }) => news.includes('is still open'))?.news
  expect(repo.statuses).toEqual([...changes.slice(1).map(() => 'completed'), doubt ? 'failed' : 'completed'])
  return doubt
}

/** One file: committed, as the user has it, and after each task. */
const file = (committed: string | undefined, dirty: string, ...changes: (string | null)[]): Job => ({
  committed: committed === undefined ? {} : { a: committed },
  dirty: { a: dirty },
  changes: changes.map((a) => ({ a })),
})

const many = (text: string, last: string) => ({
  ...Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`f${at}`, `${text}\n`])),
  z: last,
})
const GONE = 'Gone from a:\n> season(carrots, onions)'
const UNREAD = 'a is binary or too large to compare'

describe('a member is stopped if it', () => {
  test.for<[string, Job, string]>([
    ['puts a value back', file('wait = 5\n', 'wait = 30\n', 'wait = 5\nfix()\n'), 'taken it out:\n> wait = 5'],
    ['puts deleted lines back', file(MINE + BASE, BASE, `${MINE}${BASE}fix()\n`), 'taken it out:\n> season('],
    [
      'writes a function like theirs in its place',
      file(ADD, ADD + SUBTRACT, ADD + sum('times', '*')),
      'function subtract',
    ],
    ['does so in an untracked file', file(undefined, ADD + SUBTRACT, ADD + sum('times', '*')), 'function subtract'],
    [
      'changes the line ends as it drops one',
      file(ADD, (ADD + SUBTRACT).replaceAll('\n', '\r\n'), `${ADD}fix()\n`),
      'function subtract',
    ],
    [
      'drops lines that an earlier task formatted',
      file(BASE, BASE + MINE, BASE + MINE.replaceAll(')', ');'), BASE),
      GONE,
    ],
    [
      'replaces their file with one like it',
      { dirty: { a: 'database_password = hunter2\n' }, changes: [{ a: null, b: 'database_password = change\n' }] },
      'Gone from a',
    ],
    [
      'moves a line in the form that they replaced',
      { ...file(`${BASE}sum = a + b\n`, `${BASE}sum = a - b\n`), changes: [{ a: BASE, b: 'sum = a + b\n', c: '' }] },
      'taken it out:\n> sum = a + b',
    ],
    ['replaces a binary file', file(undefined, '\0mine', '\0other'), UNREAD],
    ['changes the end of a long line', file(undefined, `${'x'.repeat(3000)} mine\n`, `${'x'.repeat(3000)}\n`), UNREAD],
    [
      'drops lines in the last of many files',
      { dirty: many('import old thing', BASE + MINE), changes: [many('import old thing.js', BASE)] },
      'Gone from z',
    ],
    [
      'drops lines that an earlier task indented',
      file(BASE, BASE + MINE, BASE + MINE.replace(/^(?=.)/gm, '  '), `${BASE}fix()\n`),
      GONE,
    ],
    [
      'drops lines that an earlier task moved',
      { ...file(BASE, BASE + MINE), changes: [{ a: `${BASE}use(b)\n`, b: MINE }, { b: 'fix()\n' }] },
      'Gone from b',
    ],
    [
      'deletes a file that an earlier task renamed',
      {
        dirty: { a: '\0mine' },
        changes: [
          { a: null, b: '\0mine' },
          { b: null, c: '' },
        ],
      },
      'work in b',
    ],
    [
      'deletes again a file that they have edited since',
      { committed: { a: BASE }, changes: [{ a: null }], conflict: { users: { a: BASE + MINE }, mended: { a: null } } },
      GONE,
    ],
    [
      'keeps its edit of a line that they deleted',
      {
        committed: { a: `${BASE}track(user)\n` },
        changes: [{ a: `${BASE}track(user, 2)\n` }],
        conflict: { users: { a: BASE }, mended: { a: `${BASE}track(user, 2)\n` } },
      },
      'taken it out:\n> track(user)',
    ],
  ])('%s', async ([, job, told]) => {
    expect(await doubtIn(job)).toContain(told)
  })

  test('deletes an ignored file that its task declares, whose lines are not quoted', async () => {
    const doubt = await doubtIn({ dirty: { '.env': 'KEY=secret\n' }, changes: [{ '.env': null }] })
    expect([doubt?.includes('work in .env'), doubt?.includes('secret')]).toEqual([true, false])
  })
})

describe('a member is not stopped if it', () => {
  const EDITED = MINE.replace('onions', 'leeks')
  test.for<[string, Job]>([
    [
      'adds a line like one that they deleted',
      file(`${BASE}const extra = load(1)\n`, BASE, `${BASE}const other = load(1)\n`),
    ],
    [
      'moves their binary file',
      { committed: { a: '\0old' }, dirty: { a: '\0mine' }, changes: [{ a: null, b: '\0mine' }] },
    ],
    [
      'adds to a file in which they edited a long line',
      file(`${'x'.repeat(3000)}\n`, `${'y'.repeat(3000)}\n`, `fix()\n${'y'.repeat(3000)}\n`),
    ],
    [
      'drops a committed line that a task formatted, beside their edit',
      file(BASE + MINE, `mine\n${BASE}${MINE}`, `mine\n${BASE}${MINE.replaceAll(')', ');')}`, `mine\n${BASE}`),
    ],
    [
      'restores lines of a file that tasks replaced',
      { committed: { a: BASE }, changes: [{ b: MINE }, { a: null }, { b: null, a: MINE }, { a: MINE + BASE }] },
    ],
    ['splits their file', { dirty: { a: BASE + MINE }, changes: [{ a: null, b: BASE, c: MINE }] }],
    [
      'renames, in their line too, what committed files use',
      {
        committed: { a: BASE, b: 'export fetchAll\n' },
        dirty: { a: `${BASE}const all = fetchAll(setting1)\n` },
        changes: [{ a: `${BASE}const all = get(setting1)\n`, b: 'export get\n' }],
      },
    ],
    [
      'drops committed lines of a file that an earlier task renamed',
      { committed: { a: BASE + MINE }, changes: [{ a: null, b: BASE + MINE }, { b: BASE }] },
    ],
    [
      'drops committed lines that an earlier task moved',
      { committed: { a: BASE + MINE }, changes: [{ a: BASE, b: MINE }, { b: 'fix()\n' }] },
    ],
    [
      'puts back what an earlier task deleted',
      { committed: { a: MINE + BASE }, changes: [{ a: BASE, b: '' }, { a: `${MINE}${BASE}fix()\n` }] },
    ],
    [
      'puts back a file that an earlier task renamed',
      { committed: { a: BASE }, changes: [{ a: null, b: BASE }, { a: BASE }] },
    ],
    [
      'deletes a committed file that only a task has edited',
      { committed: { a: BASE }, changes: [{ a: BASE + MINE }, { a: null }] },
    ],
    ['replaces a binary file that a task made', { changes: [{ a: '\0one' }, { a: '\0two' }] }],
    [
      'takes their side of a conflict along to another file',
      {
        committed: { a: BASE + MINE },
        changes: [{ a: BASE, b: MINE }],
        conflict: { users: { a: BASE + EDITED }, mended: { a: BASE, b: EDITED } },
      },
    ],
  ])('%s', async ([, job]) => {
    expect(await doubtIn(job)).toBeUndefined()
  })
})
