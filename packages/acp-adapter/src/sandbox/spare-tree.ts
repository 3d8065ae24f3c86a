// An agent with no sandbox of its own can edit the user's files by their path, past every check and with no undo.
import { execFile } from 'node:child_process'
import { homedir } from 'node:os'
import { promisify } from 'node:util'
import { topOf } from '@agent-team/git-checkouts/node'
import { placeIn, realPath } from '@agent-team/team-runtime/node'
import type { Command } from '../agent-process.ts'
import { locate } from '../locate.ts'

const AS_IT_IS = ['--dev-bind', '/', '/']

/** It must start inside itself too, or it would break the sandbox that an agent brings. That rules out macOS's. */
async function nestingBubblewrap(): Promise<string | undefined> {
  const [program] = (process.platform === 'linux' && locate(['bwrap'])) || []
  if (!program) return undefined
  const nested = [...AS_IT_IS, program, '--unshare-user', ...AS_IT_IS, '/bin/sh', '-c', ':']
  return promisify(execFile)(program, nested, { cwd: '/' }).then(
    () => program,
    () => undefined,
  )
}

let bubblewrap: Promise<string | undefined> | undefined

/** `command`, run in `directory` with the workspace's repository read-only and all else as it is, where that can be. */
export async function sparingTree(command: Command, workspace: string, directory: string): Promise<Command> {
  const top = topOf(realPath(workspace)) ?? realPath(workspace)
  // An agent keeps its conversations in the home folder.
  if ([homedir(), directory].some((needed) => placeIn(top, realPath(needed)) !== undefined)) return command
  const program = await (bubblewrap ??= nestingBubblewrap())
  return program ? [program, ...AS_IT_IS, '--ro-bind', top, top, '--', ...command] : command
}
