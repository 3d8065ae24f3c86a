import { z } from 'zod'
import { FOR_MODELS, type Notice, type Reason, SLOT } from '../reasons.ts'

/** Epoch milliseconds. */
export const time = z.number()
export const count = z.number().nonnegative()

/** Fields of earlier formats that have no meaning here, kept as they were. */
export const legacy = z.record(z.string(), z.unknown()).optional()

function isCoded(value: unknown): boolean {
  const { code = '', ...slots } = { ...(value as object) } as Record<string, unknown>
  const isFilled = ([, slot = '']: string[]) => (slot === 'why' ? isCoded(slots.why) : slots[slot] !== undefined)
  return (
    Object.hasOwn(FOR_MODELS, String(code)) && [...FOR_MODELS[code as Notice['code']].matchAll(SLOT)].every(isFilled)
  )
}
export const reason = z.custom<Reason>(isCoded, 'expected a known code with its parameters')
export const notice = z.custom<Notice>(isCoded, 'expected a known code with its parameters')

/** Without the fields that are `undefined`, which would overwrite others and do not survive JSON. */
export const defined = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<T>

export const union = (...lists: (readonly string[] | undefined)[]) => [...new Set(lists.flatMap((list) => list ?? []))]

export const usage = z.object({ fresh: count, cached: count, output: count })
export type Usage = z.infer<typeof usage>

/** The part of a usage whose models are known, by `provider/model`. */
export const usageByModel = z.record(z.string(), usage).optional()

export function sumUsage(parts: readonly Usage[]): Usage {
  const sum = (key: keyof Usage) => parts.reduce((total, part) => total + part[key], 0)
  return { fresh: sum('fresh'), cached: sum('cached'), output: sum('output') }
}
export const noUsage = (): Usage => sumUsage([])

const fileName = z.string().regex(/^[\w-][\w.-]*$/)
/** All of a short text, or the start of a long one whose whole is in `results/<file>`. */
export const storedText = z.object({ head: z.string(), length: count, file: fileName.optional() })
export type StoredText = z.infer<typeof storedText>
