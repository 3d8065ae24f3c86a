import type { Locale } from '@agent-team/team-kernel/internal'
import { MAX_BODY_BYTES } from '../wire.ts'

export type Wording = Record<Locale, string>

/** Of a language tag, or of the first in an `Accept-Language`. */
export const localeOf = (tag: string): Locale => (/^zh\b/i.test(tag) ? 'zh' : 'en')

/** A request that is turned away before it reaches a team. */
export class Refusal extends Error {
  readonly status: number
  readonly code: string
  readonly wording: Wording

  constructor(status: number, code: string, wording: Wording) {
    super(wording.en)
    this.status = status
    this.code = code
    this.wording = wording
  }
}

export const tooLarge = (): Refusal =>
  new Refusal(413, 'too_large', {
    en: `A request may hold ${MAX_BODY_BYTES} bytes.`,
    zh: `请求不能超过 ${MAX_BODY_BYTES} 字节。`,
  })

export const notJson = (): Refusal =>
  new Refusal(400, 'invalid', { en: 'The body is not JSON.', zh: '请求内容不是 JSON。' })

export const wrongMethod = (): Refusal =>
  new Refusal(405, 'method', { en: 'This route does not take that method.', zh: '此接口不支持该请求方法。' })

export const noRoute = (): Refusal =>
  new Refusal(404, 'not_found', { en: 'There is no such route.', zh: '没有此接口。' })
