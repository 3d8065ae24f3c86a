import { TeamError } from '@agent-team/team-kernel'
import { MODES, messageOf } from '@agent-team/team-kernel/internal'
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, type YAMLError } from 'yaml'
import { z } from 'zod'
import { memberArgs, taskArgs } from '../tools/plan-args.ts'
import { expandAliases } from './aliases.ts'
import { rehearse } from './rehearse.ts'
import { readLeniently } from './scalars.ts'
import type { Mistake, Template } from './template.ts'

/** With `replaces`, a file could cancel the tasks that the captain adds to it. */
const taskSchema = taskArgs.omit({ replaces: true })

const templateSchema = z.strictObject({
  description: z.string().optional(),
  mode: z.enum(MODES).optional(),
  members: z.array(memberArgs).optional(),
  tasks: z.array(taskSchema).min(1, 'is empty. Add a task, such as "- subject: Read the code"'),
})

const SHOWN = 10

/** What pasted text or a Chinese keyboard leaves on a line. YAML's own complaint would not name it. */
const PASTED: [RegExp, string][] = [
  [/^\s*```/, 'This is a Markdown fence. Remove both ``` lines.'],
  [/^\s*\/[/*]/, 'A comment begins with "#". Change or remove this one.'],
  [/^[ -]*(\w+:?)?[\u00a0\u3000]/, 'This line has a no-break or full-width space. Type a plain space instead.'],
  [/^[ -]*\w+：/, 'This line has a full-width colon. Type ": " instead.'],
]

/** Reads YAML, and so JSON too. Throws `invalid`, with a `file:line: what and how to fix it` line for each mistake found. */
export function parseTemplate(text: string, file: string): Template {
  const lineCounter = new LineCounter()
  // YAML counts a lone CR as a line break, and the library does not.
  const source = text.replace(/\r\n?/g, '\n')
  const document = parseDocument(source, { lineCounter, merge: true, prettyErrors: false })

  function refuseAny(mistakes: Mistake[]): void {
    if (mistakes.length === 0) return
    const sourceLines = source.split('\n')
    const all = mistakes
      .map(({ at, text }) => ({ offset: typeof at === 'number' ? at : offsetOf(document, at), text }))
      .sort((a, b) => a.offset - b.offset)
      .map(({ offset, text }) => {
        const { line } = lineCounter.linePos(offset)
        const cause = PASTED.find(([sign]) => sign.test(sourceLines[line - 1] ?? ''))?.[1]
        return `${file}:${line}: ${cause ?? text}`
      })
    // A mistake in an anchored value is found once for each use.
    const lines = [...new Set(all)]
    const more = lines.length > SHOWN ? [`And ${lines.length - SHOWN} more.`] : []
    throw new TeamError('invalid', [...lines.slice(0, SHOWN), ...more].join('\n'))
  }

  // Later syntax errors mostly follow from the first.
  refuseAny(document.errors.slice(0, 1).map((error) => syntaxMistake(error, file)))
  refuseAny(expandAliases(document))
  refuseAny(readLeniently(document, [templateSchema, memberArgs, taskSchema]))
  let data: unknown
  try {
    data = document.toJS()
  } catch (error) {
    refuseAny([{ at: 0, text: `${messageOf(error)}. Write the values out instead of using aliases.` }])
  }
  const parsed = templateSchema.safeParse(data, { reportInput: true })
  refuseAny(parsed.error ? parsed.error.issues.flatMap(shapeMistakes) : rehearse(parsed.data))
  return parsed.data as Template
}

const QUOTE = 'Put text that holds ": " or begins with a symbol in quotes.'
const SYNTAX_FIXES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  DUPLICATE_KEY: 'Remove one of the two, or begin a new list item with "- ".',
  BAD_DQ_ESCAPE: 'Double the backslash, or write paths with "/".',
  BAD_SCALAR_START: QUOTE,
}

function syntaxMistake({ code, message, pos: [at] }: YAMLError, file: string): Mistake {
  if (code === 'MULTIPLE_DOCS') return { at, text: 'A second document begins here. Give each template its own file.' }
  const usual = /\.json$/i.test(file)
    ? 'Check the commas, quotes and brackets here and on the line before.'
    : `Line up the fields of each item. ${QUOTE}`
  return { at, text: `${message}. ${SYNTAX_FIXES[code] ?? usual}` }
}

const EXPECTED: Record<string, string> = {
  string: 'text. Put it in quotes',
  boolean: 'true or false',
  array: 'a list, written as [a, b] or as lines that begin with "- "',
  object: 'a set of fields, such as "subject: Read the code" for a task or "role: engineer" for a member',
}

function shapeMistakes(issue: z.core.$ZodIssue): Mistake[] {
  const at = issue.path
  if (issue.code === 'unrecognized_keys') {
    const owner = at[0] === 'tasks' ? taskSchema : at[0] === 'members' ? memberArgs : templateSchema
    const fields = Object.keys(owner.shape).join(', ')
    return issue.keys.map((key) => ({
      at: [...at, key],
      text: `${JSON.stringify(key)} is not a field here. Use: ${fields}.`,
    }))
  }
  if (at.length === 0) return [{ at, text: 'This is not a template. Begin with "tasks:" and list the tasks under it.' }]
  const field = `"${String(at.findLast((part) => typeof part === 'string'))}"`
  const what = typeof at.at(-1) === 'number' ? `Each item of ${field}` : field
  if (issue.code === 'invalid_value') return [{ at, text: `${what} must be one of: ${issue.values.join(', ')}.` }]
  if (issue.code !== 'invalid_type') return [{ at, text: `${what} ${issue.message}.` }]
  if (issue.input === undefined) return [{ at, text: `${what} is missing. Add it.` }]
  return [{ at, text: `${what} must be ${EXPECTED[issue.expected] ?? `a ${issue.expected}`}.` }]
}

/** Where a field or item begins, or else the nearest thing that holds it. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  if (path.length === 0) return 0
  const holder = document.getIn(path.slice(0, -1), true)
  const node = isMap(holder)
    ? holder.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true)
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1))
}
