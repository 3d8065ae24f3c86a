import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { FileStore } from '@agent-team/team-kernel/node'
import { initRepository } from '@agent-team/testkit'
import { ROOT } from '../workspace.ts'

export const SAMPLE = join(ROOT, 'examples/sample-project')

export const storeOf = (workspace: string) => new FileStore(join(workspace, '.agent-team-web'))

export interface Playground {
  /** DSH's home, in place of the user's own. */
  home: string
  workspace: string
}

/** Its own repository keeps DSH from treating the copy as part of ours, and gives each member a checkout. */
function copySample(workspace: string): void {
  cpSync(SAMPLE, workspace, { recursive: true })
  try {
    initRepository(workspace)
  } catch (cause) {
    // The next start would take the copy for a finished one.
    rmSync(workspace, { recursive: true, force: true })
    throw new Error(
      `The sample could not be made a repository. Check that git is installed. ${(cause as Error).message}`,
      { cause },
    )
  }
}

/** The sample job needs an untouched project each time. A user's own conversations and edits are there next time. */
export function preparePlayground(parent: string, use: 'sample-job' | 'own-goals'): Playground {
  mkdirSync(parent, { recursive: true })
  const base = join(realpathSync(parent), use)
  const directory = use === 'sample-job' ? mkdtempSync(`${base}-`) : base
  const workspace = join(directory, 'split-bill')
  if (!existsSync(workspace)) copySample(workspace)
  return { home: join(directory, 'dsh-home'), workspace }
}
