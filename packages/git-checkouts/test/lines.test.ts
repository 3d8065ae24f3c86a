import { chmodSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { type Checkouts, type ComparedFile, MemoryCheckouts } from '../src/index.ts'
import { type Files, put, World } from './world.ts'

type Texts = Record<string, string | null>

const ALL = { offset: 0, limit: 100 }
const numbers = (count: number) => Array.from({ length: count }, (_, at) => `${at + 1}\n`).join('')

async function compared(checkouts: Checkouts, edit: () => void) {
  const from = await checkouts.snapshot()
  edit()
  const files = await checkouts.compare({ from, to: await checkouts.snapshot() })
  return { checkouts, files, file: (name: string) => files.find(({ path }) => path === name) as ComparedFile }
}

function inGit(before: Files, after: Files, more?: (root: string) => void) {
  const { checkouts } = new World(before)
  return compared(checkouts, () => {
    put(checkouts.workspace, after)
    more?.(checkouts.workspace)
  })
}

function inMemory(before: Record<string, string>, after: Texts) {
  const checkouts = new MemoryCheckouts(before)
  return compared(checkouts, () => {
    for (const [path, text] of Object.entries(after))
      if (text === null) checkouts.tree.delete(path)
      else checkouts.tree.set(path, text)
  })
}

describe.for([inGit, inMemory].map((open) => ({ name: open.name, open })))('$name', ({ open }) => {
  it('lists a renamed file once, beside deleted and binary ones', async () => {
    const { files } = await open({ a: numbers(9), gone: 'x\n' }, { a: null, b: numbers(9), gone: null, z: 'PNG\0' })
    expect(files).toMatchObject([
      { path: 'b', renamedFrom: 'a', status: 'changed', added: 0, removed: 0 },
      { path: 'gone', status: 'deleted', removed: 1 },
      { path: 'z', status: 'added', binary: true },
    ])
  })

  it('numbers the lines, and keeps how they end and what looks like a diff', async () => {
    const { checkouts, file } = await open({ a: '-- x\r\n\nend' }, { a: '++ x\n\n@@ -9 +9 @@\nend' })
    expect((await checkouts.lines(file('a'), ALL)).lines).toEqual([
      { before: 1, text: '-- x', end: 'crlf' },
      { after: 1, text: '++ x' },
      { before: 2, after: 2, text: '' },
      { after: 3, text: '@@ -9 +9 @@' },
      { before: 3, after: 4, text: 'end', end: 'none' },
    ])
  })

  it('gives a stretch of a long diff, and the start of a long line', async () => {
    const { checkouts, file } = await open(
      { a: '' },
      { many: numbers(20_000), long: `a${'😀'.repeat(300_000)}\nnext\n` },
    )
    expect(await checkouts.lines(file('many'), { offset: 19_998, limit: 1 })).toEqual({
      lines: [{ after: 19_999, text: '19999' }],
      total: 20_000,
    })
    expect((await checkouts.lines(file('long'), ALL)).lines).toEqual([
      { after: 1, text: `a${'😀'.repeat(999)}`, cut: true },
      { after: 2, text: 'next' },
    ])
  })

  it('follows a line to the other side, unless it was added or removed', async () => {
    const after = numbers(40).replace('\n10\n', '\nx\ny\n').replace('\n30\n31\n', '\n')
    const { checkouts, file } = await open({ a: numbers(40) }, { a: after })
    const follow = (side: 'before' | 'after', ...lines: number[]) =>
      Promise.all(lines.map((line) => checkouts.follow(file('a'), { side, line })))
    expect(await follow('before', 1, 10, 11, 20, 31, 40)).toEqual([1, undefined, 12, 21, undefined, 39])
    expect(await follow('after', 9, 11, 21, 39)).toEqual([9, undefined, 20, 40])
  })
})

it('tells modes, links, odd names and text that is not UTF-8', async () => {
  const odd = ':(glob)*\t"\n 中'
  const { checkouts, files, file } = await inGit(
    { run: 'x\n' },
    { [odd]: 'é\n', link: { link: '/etc/hostname' } },
    (root) => {
      chmodSync(join(root, 'run'), 0o755)
      writeFileSync(Buffer.from(join(root, 'caf\xe9'), 'latin1'), Buffer.from('th\xe9\n', 'latin1'))
    },
  )
  const textOf = async (path: string) => (await checkouts.lines(file(path), ALL)).lines
  expect(files.map(({ path, after }) => [path, after?.kind])).toEqual([
    [odd, 'file'],
    ['caf\\xE9', 'file'],
    ['link', 'link'],
    ['run', 'program'],
  ])
  expect(await textOf(odd)).toEqual([{ after: 1, text: 'é' }])
  expect(await textOf('caf\\xE9')).toEqual([{ after: 1, text: 'th\\xE9', notUtf8: true }])
  expect(await textOf('link')).toEqual([{ after: 1, text: '/etc/hostname', end: 'none' }])
  expect(await textOf('run')).toEqual([])
  await expect(checkouts.lines({ after: { id: '--output=x', kind: 'file' } }, ALL)).rejects.toThrow('is not a snapshot')
})
