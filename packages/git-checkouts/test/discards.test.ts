import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { ADA, commitAll, git, lines, pathsOf, put, World } from './world.ts'

const TEXT = lines(1, 2, 3, 4, 5, 6, 7, 8)

describe("a capture names the user's uncommitted work that it discards", () => {
  function dirty() {
    const world = new World({ 'app/a': 'first', 'app/clean': '1', '.gitignore': 'data\ndist\n' })
    world.git('tag', 'v1')
    world.put({ 'app/a': 'second' })
    commitAll(world.top)
    world.open({ workspace: join(world.top, 'app') })
    world.put({ a: 'mine', notes: 'mine', 'data/mine.csv': 'mine', 'dist/old.js': '' })
    return world
  }

  it.each([
    ['reset --hard HEAD~1', ['a', 'notes'], true],
    ['checkout v1', ['a', 'notes'], true],
    ['restore --source=HEAD~1 .', ['a', 'notes'], undefined],
    ['clean -fdx', ['data/mine.csv'], undefined],
  ])('after `git %s`, until that is restored from its snapshot', async (command, discarded, rewound) => {
    const world = dirty()
    const there = await world.start()
    git(there, ...command.split(' '))
    const capture = () => world.checkouts.capture(ADA, { include: ['data', 'dist'] })
    const change = await capture()
    expect([change.discarded, change.rewound]).toEqual([discarded, rewound])
    git(there, '--work-tree=.', 'restore', `--source=${change.from}`, '--', ...discarded)
    expect(pathsOf(await capture()).filter((path) => path !== 'dist/old.js')).toEqual([])
  })

  it('but no edit, rename, commit of the member or deletion of a committed file', async () => {
    const world = new World({ edited: '1', clean: '1', crlf: 'a\n', deleted: '1' })
    world.put({ edited: 'mine', crlf: 'a\r\n', deleted: 'mine', old: TEXT, empty: '' })
    const there = await world.start()
    put(there, { edited: 'more', clean: null, crlf: null, deleted: null })
    put(there, { old: null, new: `${TEXT}9\n`, empty: null, moved: '' })
    git(there, 'checkout', '-b', 'side')
    commitAll(there)
    for (const packed of [false, true]) {
      if (packed) git(there, 'gc', '-q')
      const { discarded, rewound } = await world.checkouts.capture(ADA)
      expect([discarded, rewound]).toEqual([['deleted'], undefined])
    }
  })
})

it('a stash is reported for as long as the checkout has it', async () => {
  const world = new World({ a: '1' })
  const there = await world.start()
  put(there, { a: '2' })
  git(there, 'stash')
  expect(await world.checkouts.capture(ADA)).toMatchObject({ files: [], stashed: true })
  await world.start()
  expect((await world.checkouts.capture(ADA)).stashed).toBeUndefined()
})

it('a capture gives the committed version of each uncommitted file that it touches', async () => {
  const world = new World({ dirty: 'old\n', clean: '1\n', crlf: 'a\n' })
  world.put({ dirty: 'old\nmine\n', crlf: 'a\r\n', grown: 'a\n', image: '\0mine', old: TEXT })
  const there = await world.start()
  put(there, { dirty: 'new\n', clean: '2\n', crlf: 'a\n', added: '' })
  put(there, { grown: 'a\nb\n', image: '\0new', old: null, renamed: TEXT })
  const { uncommitted = [], discarded } = await world.checkouts.capture(ADA)
  const untracked = ['grown', 'image', 'old'].map((path) => ({ path }))
  expect([uncommitted, discarded]).toEqual([[{ path: 'dirty', committed: expect.anything() }, ...untracked], []])
  const { lines } = await world.checkouts.lines({ after: uncommitted[0]?.committed }, { offset: 0, limit: 9 })
  expect(lines.map(({ text }) => text)).toEqual(['old'])
})

it('a file is unedited if git only converts its line ends or keeps it in LFS', async () => {
  const hash = createHash('sha256').update('\0image').digest('hex')
  const pointer = lines('version https://git-lfs.github.com/spec/v1', `oid sha256:${hash}`, 'size 6')
  const world = new World({ crlf: 'a\n', edited: pointer, lfs: pointer })
  const from = await world.checkouts.snapshot()
  world.put({ crlf: 'a\r\n', edited: '\0other', lfs: '\0image' })
  const files = await world.checkouts.compare({ from, to: await world.checkouts.snapshot() })
  const verdicts = files.map(async ({ before, after }) => before && after && world.checkouts.isUnedited(before, after))
  expect(await Promise.all(verdicts)).toEqual([true, false, true])
})
