import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { moveCommand, movePaths } from '../../src/landing/paths.ts'
import { localShell } from '../../src/node/index.ts'
import { mirrorOf } from '../../src/node/mirror.ts'

const root = mkdtempSync(join(realpathSync(tmpdir()), 'mirror-'))
afterAll(() => rmSync(root, { recursive: true }))
beforeEach(() => {
  vi.stubEnv('HOME', root)
  return () => vi.unstubAllEnvs()
})

function put(path: string, text = ''): void {
  mkdirSync(dirname(join(root, path)), { recursive: true })
  writeFileSync(join(root, path), text)
}
put('repo/.git/HEAD')
put('repo/app/f', 'user')
put('repo2/app/f', 'other')
put('my home/ada/app/f', 'checkout')
symlinkSync('repo', join(root, 'an alias'))
const [workspace, directory] = [join(root, 'an alias/app'), join(root, 'my home/ada/app')]

test.for([
  'cd ROOT/repo && cat app/f',
  'cat ROOT/repo/app/f',
  'cat ROOT/an\\ alias/app/f',
  "cat 'ROOT/an alias'/app/f",
  'cat ROOT/"an alias/app/f"',
  'cat ~/repo/app/f',
  'cat "$HOME/repo/app/f"',
  'cat "$HOME"/repo/app/f',
  'cd $\u007bHOME}/repo; cat app/f',
  'F=ROOT/repo2/../repo/app/f; cat "$F"',
])('%s reads the checkout', (spelled) => {
  const command = moveCommand(spelled.replace('ROOT', root), workspace, directory, mirrorOf(workspace))
  expect(execFileSync('sh', ['-c', command], { encoding: 'utf8' })).toBe('checkout')
})

test('a brief’s paths move too, and those to other places stay', () => {
  expect(movePaths('See ~/repo. Not ~/repo2/app or /usr', workspace, directory, mirrorOf(workspace))).toBe(
    `See ${dirname(directory)}. Not ~/repo2/app or /usr`,
  )
})

test('an environment that is activated in the user’s tree gives way to the checkout’s', async () => {
  const inTree = (top: string) => ({ PATH: `${top}/.venv/bin:/nowhere:bin`, VIRTUAL_ENV: `${top}/.venv` })
  const env = mirrorOf(workspace, { ...inTree(workspace), NODE_PATH: '/lib' }).environment('', directory)
  expect(env).toEqual(inTree(directory))
  const request = { captainSessionId: '', directory, timeoutMs: 60_000, signal: new AbortController().signal }
  expect((await localShell({ ...request, env, command: 'echo "$VIRTUAL_ENV"' })).output).toBe(`${directory}/.venv\n`)
})

test.for([
  { prefix: 'a', file: 'x.pth', text: `import os\n/elsewhere\n${workspace}/src\n`, env: { VIRTUAL_ENV: `${root}/a` } },
  { prefix: 'b', file: 'x.egg-link', text: `${workspace}/src\n../`, env: { PATH: `${root}/b/bin` } },
  {
    prefix: 'c/versions/3.12',
    file: '__editable___x_finder.py',
    text: `MAPPING = {'x.y': '${workspace}/src/x/y'}`,
    env: { PATH: `${root}/c/shims` },
  },
  {
    prefix: 'd',
    file: '_editable_impl_x.py',
    text: `F.map_module('x', '${workspace}/src/x/__init__.py')`,
    command: '~/d/bin/pytest',
  },
])('an editable install outside the repository, by $file, leads to the checkout', ({ env, command = '', ...site }) => {
  put(`${site.prefix}/lib/python3.12/site-packages/${site.file}`, site.text)
  const mirror = mirrorOf(workspace, { ...env, PYTHONPATH: '/own' })
  expect(mirror.environment(command, directory)).toEqual({ PYTHONPATH: `${directory}/src:/own` })
})
