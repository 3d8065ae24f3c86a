import type { z } from 'zod'
import { forModel, REFUSALS, type Refusal } from './reasons.ts'

type Group = keyof typeof REFUSALS
export type ErrorCode = Group | 'no_team' | 'newer_format' | 'old_format' | 'locked'

/** A refusal or a storage fault. The message tells a model what was wrong and what to do next. */
export class TeamError extends Error {
  override readonly name = 'TeamError'
  readonly code: ErrorCode
  /** The same as data, to be worded for a person. */
  readonly reason: Refusal | undefined
  /** Where in the input the mistake is, as far as that is known. */
  path: PropertyKey[] = []

  constructor(code: ErrorCode, message: string, options?: ErrorOptions & { reason?: Refusal }) {
    super(message, options)
    this.code = code
    this.reason = options?.reason
  }
}

export function refusal(reason: Refusal, options?: ErrorOptions): TeamError {
  const code = (Object.keys(REFUSALS) as Group[]).find((group) => reason.code in REFUSALS[group])
  return new TeamError(code ?? 'invalid', forModel(reason), { ...options, reason })
}

/** Goes by name, because a bundled copy of the class fails `instanceof`. */
export function isTeamError(error: unknown, code?: ErrorCode): error is TeamError {
  return error instanceof Error && error.name === 'TeamError' && (!code || (error as TeamError).code === code)
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Runs `act` on a part of the input, and marks a refusal with that place. */
export function at<T>(path: PropertyKey[], act: () => T): T {
  try {
    return act()
  } catch (error) {
    if (isTeamError(error)) error.path.unshift(...path)
    throw error
  }
}

function mistakeOf(issue: z.core.$ZodIssue): Refusal {
  const parts = issue.path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${String(part)}`))
  const field = parts.join('').replace(/^\./, '') || 'input'
  const ofText = 'origin' in issue && issue.origin === 'string'
  if (ofText && issue.code === 'too_small') return { code: 'blank', field }
  if (ofText && issue.code === 'too_big') return { code: 'too_long', field, count: Number(issue.maximum) }
  if (issue.code === 'custom' && issue.params) return { ...issue.params, field } as Refusal
  return { code: 'bad_field', field, problem: issue.message }
}

/** Parses input, or refuses it for its first mistake. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const { data, error } = schema.safeParse(input)
  const [issue] = error?.issues ?? []
  if (issue) throw Object.assign(refusal(mistakeOf(issue)), { path: issue.path })
  return data as T
}
