import type { Task } from '@agent-team/team-kernel'
import type { FormerTerm } from './types.ts'

const WORDING = ['description', 'acceptance', 'check'] as const

/** Each text that the captain has overwritten, oldest first. */
export const formerTermsOf = ({ formerTerms = [] }: Task): FormerTerm[] =>
  formerTerms.flatMap((terms) => WORDING.flatMap((term) => (terms[term] ? { term, text: terms[term] } : [])))
