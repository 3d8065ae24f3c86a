// Builds and packs into release/: everything that is published, or with the argument `plugin` only the plugin.
import { mkdir, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { withLock } from '@agent-team/testkit'
import { turbo } from './turbo.ts'
import { ROOT, run, type WorkspacePackage, workspacePackages } from './workspace.ts'

const PLUGIN = 'apps/dsh-plugin'
const STAGING = join(ROOT, '.cache/pack')

async function build(packages: WorkspacePackage[]): Promise<void> {
  // turbo restores a cached build over what is there, which would leave another build's chunks among its own.
  for (const { path } of packages)
    for (const output of ['dist', 'lib']) await rm(join(ROOT, path, output), { recursive: true, force: true })
  const filters = packages.map(({ name }) => `--filter=${name}`)
  if (!(await turbo(['build', '--concurrency=2', ...filters], { show: 'on-failure' }))) process.exit(1)
}

async function pack({ path, folder, name }: WorkspacePackage): Promise<void> {
  const file = `${path === PLUGIN ? name : `agent-team-${folder}`}.tgz`
  // A reader must never see half a tarball.
  const staged = join(STAGING, file)
  // The plugin's `prepack` would build it again. That is for installs from a git URL, which run without turbo.
  await run('pnpm', ['pack', '--config.ignore-scripts=true', '--out', staged], { cwd: path, show: 'on-failure' })
  await rename(staged, join(ROOT, 'release', file))
  console.log(`Packed release/${file}`)
}

const only = process.argv.slice(2).join(' ')
const chosen = workspacePackages().filter((each) => (only === 'plugin' ? each.path === PLUGIN : !only && !each.private))
if (chosen.length === 0) {
  console.error('Nothing to pack. Usage: npm run pack [-- plugin]')
  process.exit(2)
}
await mkdir(join(ROOT, 'release'), { recursive: true })
// Two builds of a package would share its output directory.
await withLock(join(STAGING, 'pack.lock'), async () => {
  await build(chosen)
  for (const each of chosen) await pack(each)
})
