import { hash, randomBytes, timingSafeEqual } from 'node:crypto'

export const newToken = (): string => randomBytes(24).toString('hex')

const digest = (text: string) => hash('sha256', text, 'buffer')

/** The time that it takes says nothing of the token. */
export const isToken = (given: unknown, token: string): boolean =>
  typeof given === 'string' && timingSafeEqual(digest(given), digest(token))
