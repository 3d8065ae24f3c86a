import { Refusal } from '@agent-team/team-routes'
import { WORDS } from '../words.ts'

type Cause = keyof typeof WORDS.en.routes

const ANSWERS: Record<Cause, [status: number, code: string]> = {
  untrustedHost: [403, 'origin'],
  otherSite: [403, 'origin'],
  noConnection: [503, 'unavailable'],
  login: [401, 'login'],
  token: [403, 'token'],
  outdated: [404, 'outdated'],
  noWorkspaces: [503, 'unavailable'],
  noConversation: [404, 'not_found'],
  notTopLevel: [409, 'conflict'],
  internal: [500, 'internal'],
}

export const refusal = (why: Cause, status = ANSWERS[why][0]): Refusal =>
  new Refusal(status, ANSWERS[why][1], { en: WORDS.en.routes[why], zh: WORDS.zh.routes[why] })
