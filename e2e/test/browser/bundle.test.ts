import { execFileSync } from 'node:child_process'
import { gzipSync } from 'node:zlib'
import { PLUGIN_TARBALL } from '@agent-team/testkit'
import { expect, it } from 'vitest'

const tar = (...args: string[]) =>
  execFileSync('tar', ['-zf', PLUGIN_TARBALL, ...args], { maxBuffer: 2 ** 25 }).toString()
const fileIn = (name: string) => tar('-xO', `package/lib/${name}`)
const chunksIn = (text: string) => [...new Set(text.match(/chunk-[\w-]+\.js/g))].sort()

it('packs a client bundle of under 200 kB gzipped, without the graph and the diff', () => {
  const client = fileIn('client.js')
  expect(gzipSync(client).length).toBeLessThan(200_000)
  expect(chunksIn(client).join()).toMatch(/diff-lines.*task-graph/)
})

it('packs every chunk that is asked for, and asks the page only for React, which every line of DSH provides', () => {
  const chunks = chunksIn(tar('-t'))
  const code = ['client.js', ...chunks].map(fileIn).join('\n')
  expect(chunksIn(code)).toEqual(chunks)
  const required = [...code.matchAll(/(?<![\w.])require\(["'`]([^.].*?)["'`]\)/g)].map(([, name]) => name)
  expect(required).toContain('react')
  expect(['react', 'react/jsx-runtime', 'react-dom']).toEqual(expect.arrayContaining([...new Set(required)]))
})

it('has the licences of what the chunks hold, and of nothing that the diff component has built in unseen', () => {
  for (const name of ['react-diff-view', 'lodash', 'diff'])
    expect(fileIn('client.js.notices.txt')).toContain(`Name: ${name}\n`)
  expect(chunksIn(tar('-t')).map(fileIn).join()).not.toContain('diff_cleanupSemantic')
})
