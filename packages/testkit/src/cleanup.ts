import { spawn } from 'node:child_process'
import { mkdtempSync, realpathSync } from 'node:fs'
import type { Socket } from 'node:net'
import { homedir, tmpdir } from 'node:os'
import { join } from 'node:path'

const windows = process.platform === 'win32'

/**
 * Runs a shell command once this process has gone, and returns a way to call that off. A test runner kills its
 * workers without running their exit handlers, so the command waits in a shell of its own for our pipe to close.
 */
export function afterOurExit(command: string, argument: string): () => void {
  if (windows) return () => {}
  const shell = spawn('sh', ['-c', `read _; ${command}`, 'sh', argument], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  shell.unref()
  ;(shell.stdin as Socket).unref()
  return () => shell.kill('SIGKILL')
}

const scratchRoots = new Map<string, string>()

function scratchIn(parent: string, name: string): string {
  let root = scratchRoots.get(parent)
  if (!root) {
    root = mkdtempSync(join(realpathSync(parent), 'agent-team-'))
    scratchRoots.set(parent, root)
    // The pause lets the processes that still write there be killed first.
    if (!process.env.AGENT_TEAM_KEEP_SCRATCH) afterOurExit('sleep 1; rm -rf -- "$1"', root)
  }
  return mkdtempSync(join(root, `${name}-`))
}

const GUARDED = windows || tmpdir().startsWith('/var/tmp') ? homedir() : '/var/tmp'
/** A team would take a workspace below this project for a part of its repository. */
const TEMPORARY = join(tmpdir(), '/').startsWith(join(import.meta.dirname, '../../../')) ? GUARDED : tmpdir()

/** A new empty directory, removed when this process ends unless `AGENT_TEAM_KEEP_SCRATCH` is set. */
export const scratchDir = (name = 'dir'): string => scratchIn(TEMPORARY, name)

/** The same outside the temporary directory, which DSH's sandbox hides, or lets every command write. */
export const guardedDir = (name = 'dir'): string => scratchIn(GUARDED, name)
