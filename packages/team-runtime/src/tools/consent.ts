import { type Actor, isTeamError } from '@agent-team/team-kernel'
import type { Refusal } from '@agent-team/team-kernel/internal'
import type { Call } from './call.ts'

/** The refusals that the user can overrule. */
const ASKABLE: Refusal['code'][] = ['users_pause', 'users_cancel', 'users_plan']

/** Acts as the caller. Where only the user may decide, the host asks them, and a no holds until they next write. */
export async function withConsent<T>(
  call: Call,
  act: (actor: Actor) => Promise<T>,
  allowed: Refusal[] = [],
): Promise<T> {
  const { parts, sessionId, context } = call
  const turn = parts.liveTurns.turnOf(sessionId)
  try {
    return await act({ sessionId, allowed })
  } catch (error) {
    const reason = isTeamError(error) ? error.reason : undefined
    if (!reason || !ASKABLE.includes(reason.code) || !context.confirm || turn?.declined) throw error
    if (await context.confirm(reason).catch(() => false)) return withConsent(call, act, [...allowed, reason])
    if (turn) turn.declined = true
    throw error
  }
}
