import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { isBuiltin } from 'node:module'
import type { AddressInfo } from 'node:net'
import { join, posix } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { PLUGIN_TARBALL, REPOSITORY, scratchDir } from '@agent-team/testkit'
import { publint } from 'publint'
import { expect, onTestFinished, test } from 'vitest'
import { manual } from './manual.ts'
import { newUser } from './user.ts'

const LIBRARIES = [
  'team-kernel',
  'scheduler',
  'retro-engine',
  'git-checkouts',
  'team-runtime',
  'team-routes',
  'acp-adapter',
  'panel-ui',
  'dsh-adapter',
]
const PACKAGES = [...LIBRARIES, 'cli']
const TSC = join(REPOSITORY, 'node_modules/.bin/tsc')
const ATTW = fileURLToPath(new URL('dist/index.js', import.meta.resolve('@arethetypeswrong/cli/package.json')))

const tarballOf = (name: string) => join(REPOSITORY, `release/agent-team-${name}.tgz`)
/** One file of a tarball, or all of them in a row. */
const fileIn = (tarball: string, file?: string) =>
  execFileSync('tar', ['-xzOf', tarball, ...(file ? [`package/${file}`] : [])], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  })

/** A project with the tarballs in it. Our scope's registry is a stand-in that has nothing and notes each request. */
async function newProject() {
  const asked: (string | undefined)[] = []
  const registry = createServer(({ url }, response) => {
    asked.push(url)
    response.writeHead(404).end()
  }).listen(0, '127.0.0.1')
  await once(registry, 'listening')
  onTestFinished(() => void registry.close())

  const user = await newUser()
  user.takeRelease()
  writeFileSync(join(user.folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }))
  cpSync(new URL(import.meta.resolve('./consumer.ts')), join(user.folder, 'consumer.ts'))
  cpSync(new URL(import.meta.resolve('./git-consumer.ts')), join(user.folder, 'git-consumer.ts'))
  const prefix = scratchDir('global')
  const env = {
    'npm_config_@agent-team:registry': `http://127.0.0.1:${(registry.address() as AddressInfo).port}`,
    npm_config_prefix: prefix,
  }
  return { folder: user.folder, prefix, asked, run: (script: string) => user.run(script, { env }) }
}

test('four libraries run a job and the command line reports it, with no registry asked for any of them', async () => {
  const { run, folder, prefix, asked } = await newProject()
  await run(manual('libraries'))
  expect(await run('node consumer.ts')).toMatch(/All tasks have ended.*Hello, world\./s)

  await run(manual('commandLine'))
  expect(await run(`'${prefix}/bin/agent-team' report`)).toMatch(/Greeting.*Hello, world\./s)

  await run('git init -q project')
  expect(await run('node git-consumer.ts')).toContain('changed hello.txt')
  expect(await run(`'${prefix}/bin/agent-team' diff -C project`)).toContain('+Hello, world.')

  const ui = spawn(process.execPath, [`${prefix}/bin/agent-team`, 'ui'], { cwd: folder })
  onTestFinished(() => void ui.kill())
  const [address] = await once(createInterface(ui.stdout), 'line')
  expect(await (await fetch(new URL('/page.js', String(address)))).text()).toContain('atp-panel')
  expect(asked).toEqual([])
})

test('git-checkouts works with none of the other tarballs', async () => {
  const { run, folder, asked } = await newProject()
  await run('npm install ./release/agent-team-git-checkouts.tgz; git init -q project; echo one > project/a.txt')
  const program = `import { GitCheckouts } from '@agent-team/git-checkouts/node'
    const checkouts = new GitCheckouts({ workspace: process.cwd() + '/project' })
    const checkout = { group: 'team', name: 'ada' }
    await checkouts.prepare(checkout, { start: await checkouts.snapshot() })
    console.log(checkouts.directoryOf(checkout))`
  writeFileSync(join(folder, 'alone.js'), program)
  expect(await run('cat "$(node alone.js)/a.txt"')).toBe('one\n')
  expect(asked).toEqual([])
})

test.each([
  ['team-runtime', ['index', 'testing/index', 'text/index']],
  ['git-checkouts', ['index']],
  ['team-routes', ['wire', 'client/index']],
])('the entries of %s that run in a browser import nothing of Node', (name, entries) => {
  const importsOf = (file: string): string[] =>
    [...fileIn(tarballOf(name), file).matchAll(/^(?:import|export) (?:.* from )?"(.+)";$/gm)].flatMap(
      ([, path = '']) => (path.startsWith('.') ? importsOf(posix.join(file, '..', path)) : path),
    )
  const imports = entries.flatMap((entry) => importsOf(`dist/${entry}.js`))
  expect(imports.filter((path) => isBuiltin(path) || /\/node$|fs-native|git-checkouts/.test(path))).toEqual([])
  expect(imports.includes('zod')).toBe(name === 'team-runtime')
})

test('every entry of every library loads, and its types pass a strict compiler', async () => {
  const { run, folder, asked } = await newProject()
  await run(manual('allPackages'))
  expect(asked).toEqual([])

  const entries = LIBRARIES.flatMap((library) => {
    const { name, exports } = JSON.parse(fileIn(tarballOf(library), 'package.json')) as {
      name: string
      exports: object
    }
    return Object.keys(exports).map((entry) => name + entry.slice(1))
  })
  writeFileSync(join(folder, 'entries.ts'), entries.map((entry, n) => `export * as e${n} from '${entry}'\n`).join(''))
  await run('npm install --save-dev @types/node@22 @types/react@18')
  await run('node entries.ts')
  const strict = '--noEmit --strict --skipLibCheck false --module nodenext --target es2023 --types node'
  expect(await run(`'${TSC}' ${strict} entries.ts consumer.ts git-consumer.ts`)).toBe('')
})

test.each(PACKAGES)('publint has no remark on %s', async (name) => {
  const tarball = new Uint8Array(readFileSync(tarballOf(name))).buffer
  const { messages } = await publint({ pack: { tarball } })
  // Only the `browser` field can leave a dependency out with no file to stand in for it.
  expect(messages.filter(({ code }) => code !== 'USE_EXPORTS_OR_IMPORTS_BROWSER')).toEqual([])
})

test.each(LIBRARIES)('the types of %s resolve for Node and for bundlers', async (name) => {
  const { run } = await newUser()
  const report = await run(`node '${ATTW}' '${tarballOf(name)}' --profile esm-only --no-definitely-typed`)
  expect(report).not.toContain('does not contain types')
})

test('every tarball carries the licence and a README of its own', () => {
  for (const tarball of [PLUGIN_TARBALL, ...PACKAGES.map(tarballOf)]) {
    const { name } = JSON.parse(fileIn(tarball, 'package.json')) as { name: string }
    expect(fileIn(tarball, 'LICENSE')).toBe(readFileSync(join(REPOSITORY, 'LICENSE'), 'utf8'))
    expect(fileIn(tarball, 'README.md')).toContain(`# ${name}\n`)
  }
})

/** The packages for which a notices file has the text of a licence. */
const licensedIn = (notices: string) =>
  notices
    .split(/^Name: /m)
    .filter((notice) => notice.includes('License Text:'))
    .map((notice) => notice.split('\n')[0])

test.each([
  ['the plugin', PLUGIN_TARBALL, 'lib/index.js.notices.txt'],
  ['the command line', tarballOf('cli'), 'dist/notices.txt'],
])('%s carries the licence of every package that it bundles for Node', (_, tarball, notices) => {
  // The bundler heads each module with its path.
  const modules = fileIn(tarball).matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)/gm)
  const bundled = [...new Set([...modules].map(([, name]) => name))]
  expect(bundled).toContain('immer')
  expect(licensedIn(fileIn(tarball, notices))).toEqual(expect.arrayContaining(bundled))
})

test.each([
  ['the plugin', PLUGIN_TARBALL, 'lib/client.js.notices.txt'],
  ['the command line', tarballOf('cli'), 'dist/page.notices.txt'],
])("%s carries the licences of the page's bundle", (_, tarball, notices) => {
  expect(licensedIn(fileIn(tarball, notices))).toEqual(
    expect.arrayContaining(['@xyflow/react', '@dagrejs/dagre', 'lucide-react', 'd3-zoom']),
  )
})
