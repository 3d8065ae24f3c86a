import type { Fault, Reason } from '@agent-team/team-kernel'
import { faultFor, messageOf } from '@agent-team/team-kernel/internal'
import { HostError } from '@agent-team/team-runtime'

const AUTH_REQUIRED = -32000
const MESSAGE_CHARS = 600

export const agentError = (kind: Fault['kind'], reason: Reason): HostError => new HostError(faultFor(kind, reason))

export const loggedOut = (agent: string): HostError =>
  new HostError({ ...faultFor('fatal', { code: 'agent_logged_out', agent }), lacks: 'key' })

/** The protocol has a code only for a missing login. What a provider said is passed on in words. */
const SIGNS: [RegExp, Pick<Fault, 'kind' | 'lacks'>][] = [
  [
    /\b401\b|unauthori[sz]ed|(?:invalid|incorrect).{0,10}api.?key|authentication fail/i,
    { kind: 'fatal', lacks: 'key' },
  ],
  [/\b402\b|insufficient.(?:balance|quota)|usage.?limit|credit balance/i, { kind: 'fatal', lacks: 'balance' }],
  [/\b429\b|rate.?limit|too many requests/i, { kind: 'rate_limit' }],
  [/context.?(?:window|length|overflow)/i, { kind: 'context' }],
]

/** For an agent's answer to a request, or a fault that already has its kind. */
export function faultOfAgent(agent: string, error: unknown): Fault {
  if (error instanceof HostError) return error.fault
  const { code, data } = (error ?? {}) as { code?: unknown; data?: unknown }
  if (code === AUTH_REQUIRED) return loggedOut(agent).fault
  const more = data === undefined ? '' : ` ${typeof data === 'string' ? data : JSON.stringify(data)}`
  const message = `${agent}: ${messageOf(error)}${more}`.slice(0, MESSAGE_CHARS).toWellFormed()
  return { kind: 'transient', ...SIGNS.find(([sign]) => sign.test(message))?.[1], message }
}
