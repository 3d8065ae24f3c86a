// The entry of every `npm run` command. It may be started by Node 20 with nothing installed, so it is plain JavaScript
// without dependencies: it finds a Node that DSH runs on, installs the workspace and hands over to <command>.ts.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const COMMANDS = ['start', 'test', 'pack', 'preview', 'bench']
const NODE_MAJOR = 24
const ROOT = fileURLToPath(new URL('..', import.meta.url))
const windows = process.platform === 'win32'

function fail(message, code = 1) {
  console.error(message)
  process.exit(code)
}

/** Runs an installer with its output on stderr, and says whether it succeeded. */
function succeeds(program, args, options) {
  const { status, signal } = spawnSync(program, args, { stdio: ['ignore', 2, 2], ...options })
  if (signal) process.exit(128 + constants.signals[signal])
  return status === 0
}

/** Fills `.cache/tools/<name>` unless an earlier run did. Gives the directory, or nothing if `fill` failed. */
function tool(name, fill) {
  const directory = join(ROOT, '.cache/tools', name)
  const marker = join(directory, '.complete')
  if (existsSync(marker)) return directory
  rmSync(directory, { recursive: true, force: true })
  mkdirSync(directory, { recursive: true })
  if (!fill(directory)) return undefined
  writeFileSync(marker, '')
  return directory
}

function fromNpm(name, version) {
  const directory = tool(`${name}-${version}`, (cwd) => {
    console.error(`Installing ${name} ${version} from npm into .cache/tools`)
    // Only `node` has an install script: it picks the binary for this platform.
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, allowScripts: { node: true } }))
    const args = ['install', '--prefix', '.', '--no-audit', '--no-fund', '--loglevel=error', `${name}@${version}`]
    return succeeds('npm', args, { cwd, shell: windows })
  })
  return directory && join(directory, 'node_modules', name)
}

function nodeFromCondaForge() {
  const directory = tool(`node-${NODE_MAJOR}-conda-forge`, (target) => {
    if (!succeeds('micromamba', ['--version'], { stdio: 'ignore' })) return false
    console.error(`Installing Node ${NODE_MAJOR} from conda-forge into .cache/tools`)
    const source = ['--override-channels', '--channel', 'conda-forge', `nodejs=${NODE_MAJOR}`]
    return succeeds('micromamba', ['create', '--yes', '--quiet', '--prefix', join(target, 'env'), ...source])
  })
  return directory && join(directory, windows ? 'env/node.exe' : 'env/bin/node')
}

function nodeFromNpm() {
  const directory = fromNpm('node', NODE_MAJOR)
  return directory && join(directory, windows ? 'bin/node.exe' : 'bin/node')
}

function findNode() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  const runsDsh = major >= 24 || (major === 22 && minor >= 19)
  // Some distributions build Node without type stripping.
  if (runsDsh && process.features.typescript) return process.execPath
  const node = nodeFromCondaForge() ?? nodeFromNpm()
  if (node && existsSync(node)) return node
  return fail(`Node ${process.versions.node} cannot run this project. Install Node ${NODE_MAJOR} and try again.`)
}

const [command, ...args] = process.argv.slice(2)
if (!COMMANDS.includes(command)) fail(`Usage: node scripts/bootstrap.js ${COMMANDS.join('|')} [arguments]`, 2)

const node = findNode()
process.env.PATH = [dirname(node), process.env.PATH].join(delimiter)

// Not `packageManager`, which makes a user's pnpm fetch this one when it builds the plugin from a git URL. For the same
// reason the root's `pnpm` devDependency is only a link to the copy that is installed here.
const pinned = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).devEngines.packageManager.version
const pnpm = fromNpm('pnpm', pinned) ?? fail(`pnpm ${pinned} could not be installed. npm's error is above.`)
const install = ['install', '--prefer-offline', '--config.confirmModulesPurge=false']
if (existsSync(join(ROOT, 'node_modules/.modules.yaml'))) install.push('--loglevel=error')
if (!succeeds(node, [join(pnpm, 'bin/pnpm.cjs'), ...install], { cwd: ROOT })) {
  fail("The workspace could not be installed. pnpm's error is above.")
}

const child = spawn(node, [join(ROOT, `scripts/${command}.ts`), ...args], { stdio: 'inherit' })
// Staying until the command has cleaned up keeps the shell's prompt from coming back early.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
child.on('exit', (code, signal) => process.exit(code ?? 128 + constants.signals[signal]))
