import { presetRole, ROLE_TITLES } from '@agent-team/team-kernel/internal'
import type { Roled } from './types.ts'

/** A preset goes by its id, whichever of its names was used. */
export function roled(role: string | undefined): Roled {
  const preset = role === undefined ? undefined : presetRole(role)
  return preset ? { role: preset, roleTitle: ROLE_TITLES[preset] } : { role }
}
