import type { Task } from '@agent-team/team-kernel'
import { type Locale, WORDING } from '@agent-team/team-kernel/internal'
import type { FormerTerm } from './types.ts'

type Names = Record<FormerTerm['term'], string>

export const TERM_NAMES: Record<Locale, { present: Names; former: Names }> = {
  en: {
    present: { subject: 'Title', description: 'Description', acceptance: 'Acceptance', check: 'Check' },
    former: {
      subject: 'Former title',
      description: 'Former description',
      acceptance: 'Former acceptance',
      check: 'Former check',
    },
  },
  zh: {
    present: { subject: '标题', description: '说明', acceptance: '验收标准', check: '检查命令' },
    former: { subject: '原标题', description: '原说明', acceptance: '原验收标准', check: '原检查命令' },
  },
}

/** Each text that the captain has overwritten, oldest first. */
export const formerTermsOf = ({ formerTerms = [] }: Task): FormerTerm[] =>
  formerTerms.flatMap((terms) => WORDING.flatMap((term) => (terms[term] ? { term, text: terms[term] } : [])))
