// A stand-in for the `dsh` binary of 0.2.2, which cannot be installed, written from its source.
// It installs a plugin and serves the web profile.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { addBuiltIns } from './built-in-tools.ts'
import { contextOf, Owner, services } from './context.ts'
import { HOME } from './session.ts'
import { addSubagents } from './subagents.ts'
import { listen, setConnection } from './web.ts'

interface Row {
  id?: string
  name?: string
  disabled?: boolean
  config?: object
  insert?: Row[]
}

interface Plugin {
  inject?: string[]
  apply(ctx: object, config?: object): void
}

const PROFILE = join(HOME, 'profiles/web')
const BUNDLED: Row = {
  id: 'agent-team-web',
  name: pathToFileURL(join(PROFILE, 'node_modules/dsh-agent-team-web/lib/index.js')).href,
}

const loaded = new Map<string | undefined, { row: string; owner: Owner }>()

/** Loads, reloads or unloads a plugin whose row has changed. An error here ends the process, as it can end DSH's boot. */
async function applyRow(row: Row): Promise<void> {
  const before = loaded.get(row.id)
  if (before?.row === JSON.stringify(row)) return
  await before?.owner.end()
  const owner = new Owner()
  loaded.set(row.id, { row: JSON.stringify(row), owner })
  if (row.disabled) return
  const plugin = (await import(row.name ?? '')) as Plugin
  const { inject = [] } = plugin
  if (inject.every((name) => services.has(name))) plugin.apply(contextOf(owner, inject), row.config)
}

async function applyPatch(): Promise<void> {
  const patch = JSON.parse(readFileSync(join(PROFILE, 'cordis.patch.yml'), 'utf8')) as Row[]
  setConnection(!patch.some(({ id, disabled }) => id === 'connection' && disabled))
  for (const row of [BUNDLED, ...patch.flatMap(({ insert = [] }) => insert)])
    await applyRow({ ...row, ...patch.find(({ id }) => id === row.id) })
}

const args = process.argv.slice(2)
if (args[0] === 'plugin') {
  mkdirSync(PROFILE, { recursive: true })
  writeFileSync(join(PROFILE, 'package.json'), '{}')
  writeFileSync(join(PROFILE, 'pnpm-workspace.yaml'), 'nodeLinker: hoisted\n')
  execFileSync('pnpm', args.slice(args.indexOf('add')), { cwd: PROFILE, stdio: 'inherit' })
} else {
  addBuiltIns()
  addSubagents()
  await applyPatch()
  console.log(`dsh web: ${await listen(Number(args[args.indexOf('--port') + 1]))}`)
  for (;;) await sleep(25).then(applyPatch)
}
