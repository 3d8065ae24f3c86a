import type { Locale, Refusal } from '@agent-team/team-kernel/internal'
import { AGENT_ONLY } from './catalogue.ts'
import { CATALOGUES, type Naming, seatName, spaced, taskName } from './naming.ts'

const entry = (table: Record<string, string>, key: unknown) =>
  typeof key === 'string' && Object.hasOwn(table, key) ? table[key] : undefined

function sentenceOf(code: unknown, locale: Locale): string | undefined {
  const { reasons, agentOnly } = CATALOGUES[locale]
  return AGENT_ONLY.some((listed) => listed === code) ? agentOnly : entry(reasons, code)
}

/** The innermost part of a path such as `edit[0].writes[2]` that a form has a label for. */
function fieldName(path: string, locale: Locale): string {
  const { fields, someField } = CATALOGUES[locale]
  return path.split(/\W+/).reduce((label, part) => entry(fields, part) ?? label, someField)
}

function slotText(slot: string, value: string, locale: Locale, naming: Naming): string {
  switch (slot) {
    case 'task':
    case 'key':
      return taskName(value, naming)
    case 'tasks':
      return value
        .split(/, | -> | → /)
        .map((id) => taskName(id, naming))
        .join(CATALOGUES[locale].comma)
    case 'name':
      return seatName(value, locale, naming)
    case 'role':
      return naming.role?.(value) ?? value
    case 'commands':
    case 'former':
      return naming.command?.(value) ?? `“${value}”`
    case 'field':
      return fieldName(value, locale)
    default:
      return value
  }
}

/** A cause or a refusal, for a person. */
export function reasonText(reason: Refusal, locale: Locale, naming: Naming = {}): string {
  if (reason.code === 'text') return String(reason.text)
  // A stored reason may be from a later version.
  const sentence = sentenceOf(reason.code, locale) ?? reason.code
  const filled = sentence.replace(/\{(\w+)\}/g, (_, slot: string) => {
    const value = (reason as Record<string, string | number | Refusal>)[slot] ?? ''
    return typeof value === 'object' ? reasonText(value, locale, naming) : slotText(slot, String(value), locale, naming)
  })
  return spaced(filled, locale)
}

/** For a `TeamError`, or its `{ code, message, reason }` from over a wire. Any other error keeps its own message. */
export function errorText(error: unknown, locale: Locale, naming?: Naming): string {
  const { code, message, reason } = Object(error) as { code?: unknown; message?: unknown; reason?: Refusal }
  if (reason && sentenceOf(reason.code, locale)) return reasonText(reason, locale, naming)
  return entry(CATALOGUES[locale].errors, code) ?? String(message ?? error)
}
