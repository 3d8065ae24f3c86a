import type { Fault, TurnEnd } from '@agent-team/team-kernel'
import { faultFor, messageOf } from '@agent-team/team-kernel/internal'
import type { Failure, TurnEndReason } from './types.ts'

const LACKS: Record<string, Fault['lacks']> = {
  ACCOUNT_QUOTA: 'balance',
  ACCOUNT_SIGN_IN_REQUIRED: 'key',
  ACCOUNT_TOKEN_INVALID: 'key',
  AUTH: 'key',
  INVALID_CREDENTIAL: 'key',
  MISSING_CREDENTIAL: 'key',
  NO_CREDENTIAL_STORE: 'key',
  QUOTA: 'balance',
}

const LACKS_BY_STATUS: Record<number, Fault['lacks']> = { 401: 'key', 402: 'balance', 403: 'access' }

/** DSH's codes that a plain retry does not mend. Its others name a passing fault, or say no more than the status. */
const CODES: Partial<Record<Fault['kind'], string[]>> = {
  rate_limit: ['RATE_LIMIT'],
  capacity: ['ACTIVATION_LIMIT_REACHED'],
  // Something in the conversation cannot be sent, and a fresh one is without it.
  context: [
    'CONTEXT_WINDOW_EXCEEDED',
    'IMAGE_OFFLOAD_REQUIRED',
    'INVALID_REPLAY_STATE',
    'MODEL_SWITCH_COMPACTION_FAILED',
    'UNSUPPORTED_CONTENT',
  ],
  // The route is at fault, and another may work.
  member: [
    'CLIENT_UPGRADE_REQUIRED',
    'INVALID_ADAPTER',
    'INVALID_CATALOG',
    'INVALID_CONFIG',
    'INVALID_MODEL_CONTEXT',
    'INVALID_MODEL_INFO',
    'INVALID_MODEL_MAX_TOKENS',
    'INVALID_MODEL_REASONING',
    'MODEL_UNSUPPORTED',
    'NO_ADAPTER',
    'UNKNOWN_MODEL',
    'UNSUPPORTED_OPTION',
    'UNSUPPORTED_REASONING_EFFORT',
  ],
  // Only the user can mend the account, the key or the profile.
  fatal: [
    ...Object.keys(LACKS),
    'CONTINUATION_UNAVAILABLE',
    'NO_PROVIDER',
    'PERSISTENCE_UNAVAILABLE',
    'UNSUPPORTED_CAPABILITY',
    'WORKING_DIRECTORY_UNAVAILABLE',
  ],
}

const STATUSES: Record<number, Fault['kind']> = {
  401: 'fatal',
  402: 'fatal',
  403: 'fatal',
  404: 'member',
  413: 'context',
  429: 'rate_limit',
}

/** DSH's adapter for other providers gives the status only at the start of the message: `402 …` or `Name (402): …`. */
const statusOf = ({ status, code = '', message }: Failure): number =>
  status ?? Number((/^HTTP_(\d+)$/.exec(code) ?? /^(?:[^:(]*\()?(4\d\d)\b/.exec(message))?.[1])

function kindOf(failure: Failure): Fault['kind'] {
  const byCode = (Object.keys(CODES) as Fault['kind'][]).find((kind) => CODES[kind]?.includes(failure.code ?? ''))
  return byCode ?? STATUSES[statusOf(failure)] ?? 'transient'
}

/** `AUTH` stands for a 403 as well as a 401. */
function lacksOf(failure: Failure): Fault['lacks'] {
  const [byCode, byStatus] = [LACKS[failure.code ?? ''], LACKS_BY_STATUS[statusOf(failure)]]
  return failure.code === 'AUTH' ? (byStatus ?? byCode) : (byCode ?? byStatus)
}

export const codeOf = (error: unknown): string | undefined => (error as Partial<Failure> | undefined)?.code

export function faultOf(failure: Failure): Fault {
  const { message, code, providerRetryAfterMs } = failure
  const lacks = lacksOf(failure)
  return {
    kind: kindOf(failure),
    ...(lacks && { lacks }),
    message: code ? `${message} (${code})` : message,
    ...(providerRetryAfterMs !== undefined && { retryAfterMs: providerRetryAfterMs }),
  }
}

/** An error of a model call has its status under `failure`. */
export const faultOfError = (error: unknown): Fault =>
  faultOf({ ...(error as { failure?: Failure } | undefined)?.failure, message: messageOf(error), code: codeOf(error) })

const failed = (code: 'output_limit' | 'step_refused'): TurnEnd => ({
  kind: 'failed',
  fault: faultFor('transient', { code }),
})

/** The end of a turn that nobody aborted. */
export function turnEndOf({ kind, error }: TurnEndReason, prose: string): TurnEnd {
  if (kind === 'completed') return { kind: 'done', ...(prose && { prose }) }
  if (error) return { kind: 'failed', fault: faultOf(error) }
  if (kind === 'max-tokens') return failed('output_limit')
  if (kind === 'blocked') return failed('step_refused')
  return { kind: 'lost' }
}
