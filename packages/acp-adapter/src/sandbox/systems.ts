// The sandbox of each system. Both let a command read every file and reach the network, as DSH's does.
import { spawnSync } from 'node:child_process'
import { tmpdir } from 'node:os'
import { placeIn, realPath } from '@agent-team/team-runtime/node'
import type { Command } from '../agent-process.ts'
import { locate } from '../locate.ts'

/** Real paths. */
export interface Bounds {
  writable: string[]
  /** To be read and never written, even if they lie in the temporary directory. */
  guarded: string[]
}

/** Gives the words that go before a command. */
export type Sandbox = (bounds: Bounds) => Command

const BUBBLEWRAP = [
  ['--ro-bind', '/', '/', '--dev', '/dev'],
  ['--tmpfs', '/tmp', '--setenv', 'TMPDIR', '/tmp'],
  // With processes of its own, it can neither read our environment nor leave anything running.
  ['--unshare-pid', '--proc', '/proc', '--die-with-parent'],
  // With its capabilities, root could mount the files again for writing.
  ['--cap-drop', 'ALL'],
]

const bubblewrap =
  (program: string): Sandbox =>
  ({ writable, guarded }) => [
    program,
    ...BUBBLEWRAP.flat(),
    ...guarded.flatMap((path) => (placeIn('/tmp', path) ? ['--ro-bind-try', path, path] : [])),
    ...writable.flatMap((path) => ['--bind', path, path]),
    '--',
  ]

/** A later rule wins. Paths go in as parameters, so that none is read as a rule. */
const seatbelt: Sandbox = ({ writable, guarded }) => {
  const rules = [
    ...['/dev/fd', realPath('/tmp'), realPath(tmpdir())].map((path) => ['allow', path]),
    ...guarded.map((path) => ['deny', path]),
    ...writable.map((path) => ['allow', path]),
  ]
  const profile = [
    '(version 1) (allow default) (deny file-write*)',
    '(allow file-write* (regex #"^/dev/(null|zero|ptmx|ttys[0-9]+|stdout|stderr)$"))',
    ...rules.map(([verdict], index) => `(${verdict} file-write* (subpath (param "P${index}")))`),
  ]
  const parameters = rules.flatMap(([, path], index) => ['-D', `P${index}=${path}`])
  return ['/usr/bin/sandbox-exec', ...parameters, '-p', profile.join(' ')]
}

function candidate(): Sandbox {
  if (process.platform === 'darwin') return seatbelt
  if (process.platform !== 'linux') throw new Error('This system has no sandbox for checks. WSL 2 on Windows has one.')
  const [program] = locate(['bwrap']) ?? []
  if (program) return bubblewrap(program)
  throw new Error('The sandbox for checks needs bubblewrap. Install it, as with: sudo apt install bubblewrap')
}

/** One that has just run a command. Throws, with the remedy, where there is none. */
export function findSandbox(): Sandbox {
  const sandbox = candidate()
  const [program, ...args] = sandbox({ writable: [], guarded: [] })
  const { status, stderr, error } = spawnSync(program, [...args, '/bin/sh', '-c', ':'], { encoding: 'utf8', cwd: '/' })
  if (status === 0) return sandbox
  const remedy =
    process.platform === 'linux'
      ? 'bubblewrap must be allowed to make user namespaces, which a container or AppArmor may forbid.'
      : 'It cannot be started from inside another sandbox.'
  throw new Error(`The sandbox for checks does not start (${error?.message ?? stderr.trim()}). ${remedy}`)
}
