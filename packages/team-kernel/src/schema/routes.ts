import { z } from 'zod'
import { count, reason, time } from './values.ts'

export const route = z.object({
  provider: z.string().min(1),
  model: z.string().min(1),
  reasoningEffort: z.string().optional(),
})
export type Route = z.infer<typeof route>

/** Whom a fault reaches: all on one host, or of those all on one provider, or of those all on one model. */
const reach = z.object({ agent: z.string(), provider: z.string(), model: z.string() }).partial()
export type Reach = z.infer<typeof reach>

/** We were asked to slow down: nothing starts before `until`, and at most `cap` run until `expires`. */
export const throttle = reach.extend({ until: time, cap: count, expires: time })

/** A lasting fault, last seen `at`. From `retryAt` a member that has left may try again. `down` are the seats it stopped. */
export const outage = reach.extend({ cause: reason, since: time, at: time, retryAt: time, down: z.array(z.string()) })
export type Outage = z.infer<typeof outage>

/** A member went to a fallback model for this `cause`, or without one back to a model that works again. */
export const move = z.object({
  at: time,
  member: z.string(),
  from: z.string(),
  to: z.string(),
  cause: reason.optional(),
  taskId: z.string().optional(),
})
export type Move = z.infer<typeof move>

/** Of a million tokens. */
export const price = z.object({ input: count, cachedInput: count, output: count })
export type Price = z.infer<typeof price>

/** `models` are by `provider/model`. */
export const prices = z.object({ currency: z.string().regex(/^[A-Z]{3}$/), models: z.record(z.string(), price) })
export type Prices = z.infer<typeof prices>
