import { TeamError } from '@agent-team/team-kernel'
import { parseInput } from '@agent-team/team-kernel/internal'
import { z } from 'zod'

/** The part of JSON Schema that every host can show to a model, with our own marks. */
export interface Shape {
  type?: string
  description?: string
  properties?: Record<string, Shape>
  required?: string[]
  items?: Shape
  enum?: string[]
  /** Accepted, but not worth its tokens in every request. */
  unlisted?: boolean
  /** Its fields are listed elsewhere, all but these. */
  listsOnly?: string[]
  /** An empty list here may be meant. */
  keepsEmpty?: boolean
}

export const shapeOf = (schema: z.ZodType): Shape => z.toJSONSchema(schema, { io: 'input' }) as Shape

/** What the model is shown. */
export function advertise({ type, description, properties, required, items, enum: values, listsOnly }: Shape): Shape {
  const listed = Object.entries(properties ?? {}).filter(
    ([name, { unlisted }]) => !unlisted && (!listsOnly || listsOnly.includes(name)),
  )
  const needed = required?.filter((name) => listed.some(([other]) => other === name))
  return {
    type,
    ...(description && { description }),
    ...(values && { enum: values }),
    ...(items && { items: advertise(items) }),
    ...(properties &&
      !(listsOnly?.length === 0) && {
        properties: Object.fromEntries(listed.map(([name, shape]) => [name, advertise(shape)])),
      }),
    ...(needed?.length && { required: needed }),
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const isFiller = (value: unknown): boolean =>
  value === null ||
  value === undefined ||
  value === 0 ||
  (typeof value === 'string' && value.trim() === '') ||
  (typeof value === 'object' && Object.keys(value).length === 0)

function fromJson(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value
  try {
    return JSON.parse(value)
  } catch {
    return value
  }
}

function asText(value: unknown, { enum: values }: Shape): unknown {
  const entries = isRecord(value) ? Object.entries(value).filter(([key]) => key !== 'type') : []
  const [key = '', inner] = entries[0] ?? []
  const wrapped = entries.length === 1 && ['text', 'content', 'value'].includes(key) && typeof inner === 'string'
  const text = wrapped ? inner : typeof value === 'number' ? String(value) : value
  if (typeof text !== 'string') return text
  return values?.find((each) => each.toLowerCase() === text.trim().toLowerCase()) ?? text
}

/** The first place of each kind of mistake. They are told together, for every refusal costs a request. */
type Mistakes = Map<string, string>

const TOLD_MISTAKES = 6

function note(mistakes: Mistakes, text: string): void {
  const kind = text.replaceAll(/\[\d+]/g, '')
  if (!mistakes.has(kind) && mistakes.size < TOLD_MISTAKES) mistakes.set(kind, text)
}

function tidyFields(given: Record<string, unknown>, shape: Shape, place: string, mistakes: Mistakes): object {
  const { properties = {}, required = [] } = shape
  const fields = Object.entries(given).flatMap(([name, raw]): [string, unknown][] => {
    const field = Object.hasOwn(properties, name) ? properties[name] : undefined
    const value = field && !isFiller(raw) ? tidy(raw, field, `${place}${name}`, mistakes) : raw
    if (isFiller(value)) return field?.keepsEmpty && Array.isArray(value) ? [[name, value]] : []
    if (field) return [[name, value]]
    const valid = Object.keys(properties).filter((each) => !properties[each]?.unlisted)
    const next = valid.length > 0 ? `Use only: ${valid.join(', ')}` : 'This tool takes none'
    note(mistakes, `There is no field ${JSON.stringify(place + name.slice(0, 60))}. ${next}.`)
    return []
  })
  for (const missing of required.filter((name) => !fields.some(([other]) => other === name)))
    note(mistakes, `${place}${missing} is missing or blank. Give it a value.`)
  return Object.fromEntries(fields)
}

/** Mends the harmless ways in which models get arguments wrong. The rest is left for the schema to refuse. */
function tidy(value: unknown, shape: Shape, place: string, mistakes: Mistakes): unknown {
  if (shape.type === 'string') return asText(value, shape)
  if (shape.type === 'number') return typeof value === 'string' && /^\s*\d+(\.\d+)?\s*$/.test(value) ? +value : value
  if (shape.type === 'boolean') return value === 'true' || value === 'false' ? value === 'true' : value
  const parsed = fromJson(value)
  if (shape.type === 'object')
    return isRecord(parsed) ? tidyFields(parsed, shape, place && `${place}.`, mistakes) : parsed
  const items = (Array.isArray(parsed) ? parsed : [parsed]).filter((item) => !isFiller(item))
  return items.map((item, index) => tidy(item, shape.items ?? {}, `${place}[${index}]`, mistakes))
}

export function readArguments<T>(schema: z.ZodType<T>, shape: Shape, given: unknown): T {
  const mistakes: Mistakes = new Map()
  const tidied = tidy(isFiller(given) ? {} : given, shape, '', mistakes)
  if (mistakes.size > 0) throw new TeamError('invalid', [...mistakes.values()].join('\n'))
  return parseInput(schema, tidied)
}
