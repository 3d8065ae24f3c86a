import { mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { type GitCheckouts, topOf } from '@agent-team/git-checkouts/node'
import type { ShellRequest, ShellResult } from '@agent-team/team-runtime'
import { counterparts, localShell, placeIn, realPath, shellLine } from '@agent-team/team-runtime/node'
import { findSandbox } from './systems.ts'
import { preamble, toolVariables } from './tools.ts'

const REFUSED = /read-only file system|EROFS|operation not permitted|EPERM/i
const EXPLANATION = 'This command ran in a sandbox, where it can write only its checkout and the temporary directory.'

/** DSH's rule for the commands that it starts. */
const SECRET = /KEY|PASSWORD|SECRET|TOKEN|^DSH_/i
/** Git fails on a count whose keys are gone, and cargo on a target folder that it cannot write. */
const UNUSABLE = /^(GIT_CONFIG_(COUNT|VALUE_\d+)|CARGO_TARGET_DIR)$/

const isWithheld = (name: string): boolean => SECRET.test(name) || UNUSABLE.test(name)

/**
 * A host's `run` for code that members wrote. A command can write only its checkout, temporary space, and caches that
 * are kept with the workspace's checkouts. Throws, with the remedy, where the system has no sandbox.
 */
export function sandboxedShell(checkouts: GitCheckouts): (request: ShellRequest) => Promise<ShellResult> {
  const sandbox = findSandbox()
  const workspace = realPath(checkouts.workspace)
  const top = topOf(workspace) ?? workspace
  const caches = checkouts.folderOf('caches')
  const kept = dirname(caches)
  const guarded = [top, kept, realPath(homedir())]

  return async (request) => {
    // Not asked of the checkout itself, whose links and `.git` are a member's to change.
    const checkout = counterparts(workspace, request.directory)(top)
    if (!checkout || !placeIn(kept, checkout)) throw new Error(`${request.directory} is no checkout of ${workspace}.`)
    // Beside the checkout, so that it goes with that and is no part of a change.
    const packages = join(dirname(checkout), '.packages')
    for (const folder of [caches, packages]) mkdirSync(folder, { recursive: true, mode: 0o700 })

    const env = { ...process.env, ...request.env }
    const script = [...preamble(request.command, caches, env), request.command].join('\n')
    const withheld = Object.keys(env).flatMap((name) => (isWithheld(name) ? ['-u', name] : []))
    const confined = sandbox({ writable: [checkout, caches, packages], guarded })
    const result = await localShell({
      ...request,
      command: `exec ${shellLine('/usr/bin/env', ...withheld, ...confined, '/bin/sh', '-c', script)}`,
      env: { ...request.env, ...toolVariables(caches, packages, env) },
    })
    const wasRefused = result.exitCode !== 0 && REFUSED.test(result.output)
    return wasRefused ? { ...result, output: `${result.output.trimEnd()}\n${EXPLANATION}` } : result
  }
}
