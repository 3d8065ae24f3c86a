import { WORDS } from '../words.ts'

type Cause = keyof typeof WORDS.en.routes

const ANSWERS: Record<Cause, [status: number, code: string]> = {
  untrustedHost: [403, 'origin'],
  otherSite: [403, 'origin'],
  noConnection: [503, 'unavailable'],
  login: [401, 'login'],
  token: [403, 'token'],
  tooLarge: [413, 'too_large'],
  notJson: [400, 'invalid'],
  method: [405, 'method'],
  noRoute: [404, 'not_found'],
  outdated: [404, 'outdated'],
  noWorkspaces: [503, 'unavailable'],
  noConversation: [404, 'not_found'],
  notTopLevel: [409, 'conflict'],
  internal: [500, 'internal'],
}

/** A request that is turned away before it reaches a team. */
export class Refusal extends Error {
  readonly why: Cause
  readonly status: number
  readonly code: string

  constructor(why: Cause, status = ANSWERS[why][0]) {
    super(WORDS.en.routes[why])
    this.why = why
    this.status = status
    this.code = ANSWERS[why][1]
  }
}
