import type { Team } from '@agent-team/team-kernel'
import type { Hosts } from '../loop/hosts.ts'
import type { FileParts } from './parts.ts'

type Parts = Pick<FileParts, 'checkouts'> & { hosts: Hosts; isolation: 'auto' | 'shared' }

/** How the members of a team made now would work. Nothing for a runtime that knows no workspace. */
export async function isolationFor({ checkouts, hosts, isolation }: Parts): Promise<Team['isolation']> {
  if (!checkouts) return undefined
  if (isolation === 'shared') return { kind: 'shared', why: { code: 'chose_shared' } }
  const why = hosts.capabilities(undefined).directory ? await checkouts.whyNot() : ({ code: 'no_checkouts' } as const)
  return why ? { kind: 'shared', why } : { kind: 'checkouts' }
}
