// Other agents call their makers by default, so they run only where no network but loopback exists.
import { spawnSync } from 'node:child_process'
import type { Command } from '../cache.ts'

/** A shell command that succeeds only if the kernel lists the loopback interface and no other. */
export const LOOPBACK_CHECK = `[ "$(sed -n 's/^ *\\([^ :]*\\):.*/\\1/p' /proc/net/dev 2>/dev/null)" = lo ]`

const OPTIONS = ['--dev-bind', '/', '/', '--unshare-net', '--die-with-parent']

/** The command that runs `command` in a new network namespace with only loopback. It sees the same files. */
export const withOnlyLoopback = (command: Command): Command => ['bwrap', ...OPTIONS, '--', ...command]

const succeeds = ([program, ...args]: Command) => spawnSync(program, args).status === 0

export const hasOnlyLoopback = (): boolean => succeeds(['sh', '-c', LOOPBACK_CHECK])

/** Codex's sandbox is made inside our namespace, so one level is not enough. */
export const canNestNamespaces = (): boolean =>
  succeeds(withOnlyLoopback(withOnlyLoopback(['sh', '-c', LOOPBACK_CHECK])))
