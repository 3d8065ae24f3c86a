import { type Team, TeamError } from '@agent-team/team-kernel'
import type { MemberArgs, TaskArgs } from '../tools/plan-args.ts'

/** The part of a plan that does not depend on its goal. */
export interface Template {
  description?: string
  mode?: Team['mode']
  members?: MemberArgs[]
  tasks: Omit<TaskArgs, 'replaces'>[]
}

export interface TemplateSource {
  /** Never throws, and lists a file whether or not it has mistakes. */
  names(): string[]
  /** Throws `not_found` or `invalid`. `locale` is the language of a built-in template's subjects, English by default. */
  load(name: string, locale?: 'zh' | 'en'): Template
}

export const TEMPLATE_EXTENSION = /\.(ya?ml|json)$/i

/** `Code review`, `code_review` and `code-review.yml` name the same template. */
export const templateKey = (name: string): string =>
  name
    .normalize('NFC')
    .trim()
    .replace(TEMPLATE_EXTENSION, '')
    .toLowerCase()
    .replace(/[\s_-]+/g, '-')

export const unknownTemplate = (name: string, names: string[]): TeamError =>
  new TeamError('not_found', `There is no template ${JSON.stringify(name)}. Use one of: ${names.join(', ')}.`)

export interface Mistake {
  /** An offset in the file, or the path of a field. */
  at: number | readonly PropertyKey[]
  /** What is wrong, and the fix. */
  text: string
}
