import { presetRole, ROLE_TITLES } from '@agent-team/team-kernel/internal'

export interface Roled {
  role?: string
  /** In both languages, for a preset role. */
  roleTitle?: { zh: string; en: string }
}

/** A preset goes by its id, whichever of its names was used. */
export function roled(role: string | undefined): Roled {
  const preset = role === undefined ? undefined : presetRole(role)
  return preset ? { role: preset, roleTitle: ROLE_TITLES[preset] } : { role }
}
