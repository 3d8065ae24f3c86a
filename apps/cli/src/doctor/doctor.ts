import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { whyNoLocks } from '@agent-team/team-kernel/node'
import { findAgents } from '../agents.ts'
import { printJson } from '../terminal.ts'
import type { Place } from '../workspace.ts'
import { checkCheckouts, checkSandbox } from './checkouts.ts'
import { checkDsh } from './dsh.ts'
import { printFindings, problem } from './finding.ts'
import { checkProfiles } from './profiles.ts'
import { checkState } from './state.ts'

export interface DoctorOptions extends Place {
  dsh?: string
  json?: boolean
  removeStrays?: boolean
}

export async function doctor(options: DoctorOptions): Promise<void> {
  const given = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : '~/.dsh'
  const home = /^~([/\\]|$)/.test(given) ? join(homedir(), given.slice(1)) : resolve(given)
  const findings = [
    await checkDsh(options.dsh),
    ...checkProfiles(home),
    ...findAgents(options),
    checkSandbox(options),
    ...(await checkState(options)),
    ...(await checkCheckouts(options, options.removeStrays)),
  ]
  const noLocks = whyNoLocks()
  if (noLocks) findings.push(problem('No team can be stored on this system.', noLocks))
  if (options.json) printJson({ findings })
  else printFindings(findings)
  if (findings.some(({ level }) => level === 'problem')) process.exitCode = 1
}
