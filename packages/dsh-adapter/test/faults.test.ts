import { expect, test } from 'vitest'
import { faultOf, faultOfError, turnEndOf } from '../src/dsh/faults.ts'

test.for([
  ['ACTIVATION_LIMIT_REACHED', 'capacity'],
  ['NO_ADAPTER', 'member'],
  ['AUTH', 'fatal'],
  ['ACCOUNT_QUOTA', 'fatal'],
  ['ACCOUNT_TOKEN_INVALID', 'fatal'],
  ['ACCOUNT_SIGN_IN_REQUIRED', 'fatal'],
  ['CLIENT_UPGRADE_REQUIRED', 'member'],
  ['UNSUPPORTED_CONTENT', 'context'],
  ['HTTP_402', 'fatal'],
  ['HTTP_404', 'member'],
  ['HTTP_408', 'transient'],
  ['SERVER', 'transient'],
  ['A_CODE_OF_A_LATER_LINE', 'transient'],
])('an error with the code %s is a %s fault', ([code, kind]) => {
  expect(faultOfError(Object.assign(new Error('No.'), { code }))).toMatchObject({ kind, message: `No. (${code})` })
})

test.for([
  ['AUTH', 401, 'key'],
  ['AUTH', 403, 'access'],
  ['MISSING_CREDENTIAL', undefined, 'key'],
  ['QUOTA', 403, 'balance'],
  ['HTTP_402', undefined, 'balance'],
  ['NO_PROVIDER', undefined, undefined],
] as const)('the code %s with HTTP %s says that the account lacks: %s', ([code, status, lacks]) => {
  expect(faultOf({ message: 'No.', code, status }).lacks).toBe(lacks)
})

test.for([
  ['A_CODE_OF_A_LATER_LINE', 401, 'fatal'],
  ['A_CODE_OF_A_LATER_LINE', 402, 'fatal'],
  ['A_CODE_OF_A_LATER_LINE', 403, 'fatal'],
  ['A_CODE_OF_A_LATER_LINE', 404, 'member'],
  ['INVALID_REQUEST', 413, 'context'],
  ['UNKNOWN', 429, 'rate_limit'],
  ['SERVER', 503, 'transient'],
  ['QUOTA', 429, 'fatal'],
] as const)('the code %s with HTTP %i is a %s fault', ([code, status, kind]) => {
  const failure = { message: 'No.', code, status }
  expect(faultOf(failure).kind).toBe(kind)
  expect(faultOfError(Object.assign(new Error('No.'), { code, failure })).kind).toBe(kind)
})

test.for([
  ['PI_AI_ERROR', '402 Payment Required', 'fatal'],
  ['PI_AI_ERROR', '404: {"message":"No such model"}', 'member'],
  ['INVALID_REQUEST', 'OpenAI API error (413): Too large', 'context'],
  ['PI_AI_ERROR', 'Unexpected token at position 402', 'transient'],
])('the code %s with no status and the message %j is a %s fault', ([code, message = '', kind]) => {
  expect(faultOf({ code, message }).kind).toBe(kind)
})

test("a rate limit keeps the provider's delay", () => {
  const fault = faultOf({ message: 'Slow down.', code: 'RATE_LIMIT', providerRetryAfterMs: 50_000 })
  expect(fault).toMatchObject({ kind: 'rate_limit', retryAfterMs: 50_000 })
})

test('only a completed turn counts as done', () => {
  const ends = ['completed', 'max-tokens', 'blocked', 'unheard-of'].map((kind) => turnEndOf({ kind }, 'Words.').kind)
  expect(ends).toEqual(['done', 'failed', 'failed', 'lost'])
})
