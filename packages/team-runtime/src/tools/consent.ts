import { type Actor, isTeamError, type Team, TeamError } from '@agent-team/team-kernel'
import { forModel, type Refusal, refusal, union } from '@agent-team/team-kernel/internal'
import type { Call } from './call.ts'

/** The refusals that the user can overrule. */
const ASKABLE: Refusal['code'][] = ['users_pause', 'users_cancel', 'users_plan', 'users_check', 'users_other_check']

/** After so many, the user is asked nothing more until they write. A first one may lead the captain to a better request. */
const MOST_REFUSALS = 2

/** Changes with whatever the user does to the team. A notice that was delivered may be cleared at any time. */
const usersMark = ({ phase, pause, captain }: Team) =>
  JSON.stringify([
    phase,
    pause,
    captain.notices.filter(({ notice, delivered }) => notice.code === 'user_acted' && !delivered),
  ])

/**
 * Nothing if the user could not be asked. One who acts on the team in place of answering has answered, and the captain
 * must not wait on the question.
 */
async function ask({ parts, context, who, team }: Call, reason: Refusal): Promise<boolean | undefined> {
  const { store } = parts.board
  const withdrawal = new AbortController()
  const { promise: withdrawn, reject } = Promise.withResolvers<never>()
  const stop = store.watch(who.teamId, () => {
    if (usersMark(store.read(who.teamId)) === usersMark(team)) return
    reject(new TeamError('stale', 'Not done: the user has acted on the team themselves. You are told how next.'))
    withdrawal.abort()
  })
  const answer = async () => (await context.confirm?.(reason, withdrawal.signal)) === true
  const name = parts.liveTurns.turnOf(who.sessionId)?.doing?.tool ?? ''
  parts.liveTurns.observe(who.sessionId, { kind: 'tool', name, asksUser: true })
  try {
    return await Promise.race([withdrawn, answer().catch(() => undefined)])
  } finally {
    stop()
    parts.liveTurns.observe(who.sessionId, name ? { kind: 'tool', name } : { kind: 'tool_done', fruitless: true })
  }
}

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
    if (!reason || !ASKABLE.includes(reason.code) || !context.confirm) throw error
    const [declined, request] = [turn?.declined ?? [], forModel(reason)]
    const mayAsk = declined.length < MOST_REFUSALS
    const agreed = declined.includes(request) ? false : mayAsk ? await ask(call, reason) : undefined
    if (agreed) return withConsent(call, act, [...allowed, reason])
    if (agreed === undefined) throw error
    if (turn) turn.declined = union(declined, [request])
    throw refusal({ code: 'users_declined' })
  }
}
