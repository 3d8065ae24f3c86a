import { type Document, isScalar, isSeq, type Scalar, visit } from 'yaml'
import { z } from 'zod'
import type { Mistake } from './template.ts'

type Field = z.core.JSONSchema.JSONSchema

const YES = /^(true|yes|on)$/i
const NO = /^(false|no|off)$/i

/**
 * YAML types a value by its looks; this retypes each by its field, so `key: 1.10` is text and `milestone: yes` is true.
 * An empty field counts as left out. Returns the places where YAML would drop part of what was typed.
 */
export function readLeniently(document: Document, shapes: z.ZodObject[]): Mistake[] {
  const fields = new Map(
    shapes.flatMap((shape) => Object.entries(z.toJSONSchema(shape, { io: 'input' }).properties ?? {})),
  ) as Map<unknown, Field>
  const mistakes: Mistake[] = []

  visit(document, {
    Pair(_, pair) {
      const field = isScalar(pair.key) ? fields.get(pair.key.value) : undefined
      const { value } = pair
      if (!field) return undefined
      if (!isScalar(value)) {
        if (isSeq(value)) for (const item of value.items) if (isScalar(item) && item.value !== null) retype(item, {})
        return undefined
      }
      const cut = lostText(value)
      if (cut) mistakes.push(cut)
      if (value.value === null || value.value === '') return visit.REMOVE
      retype(value, field)
      // One item needs no brackets. With a comma or a space it may be meant as several, and stays a mistake.
      if (field.type === 'array' && !/[\s,，、;]/.test(value.source ?? ''))
        pair.value = document.createNode([value.value])
      return undefined
    },
    Scalar(key, scalar) {
      const cut = typeof key === 'number' && lostText(scalar)
      if (cut) mistakes.push(cut)
    },
  })
  return mistakes
}

function retype(scalar: Scalar, field: Field): void {
  const typed = scalar.source ?? String(scalar.value)
  const word = typed.normalize('NFKC').trim()
  if (field.type === 'boolean') scalar.value = YES.test(word) ? true : NO.test(word) ? false : typed
  else if (field.type === 'number' || field.type === 'integer') scalar.value = /^\d+$/.test(word) ? Number(word) : typed
  else scalar.value = field.enum?.find((choice) => String(choice).toLowerCase() === word.toLowerCase()) ?? typed
}

/** `check: ! grep -q x` would lose its `!`, and `subject: Fix #12` its number. */
function lostText({ tag, type, comment, range }: Scalar): Mistake | undefined {
  const at = range?.[0] ?? 0
  if (tag?.startsWith('!')) return { at, text: 'YAML reads a leading "!" as a tag. Put the text in quotes.' }
  if (type === 'PLAIN' && comment && /^\d/.test(comment))
    return { at, text: 'YAML reads "#" and what follows as a comment. Put the text in quotes, or a space after "#".' }
  return undefined
}
