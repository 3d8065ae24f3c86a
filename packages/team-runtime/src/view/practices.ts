import type { PageQuery, Practice } from '@agent-team/retro-engine'
import { roled } from './roled.ts'
import type { ViewSource } from './source.ts'
import type { PracticesQuery, PracticesView, PracticeView } from './types.ts'

const viewOf = (practice: Practice): PracticeView => ({ ...practice, ...roled(practice.role) })

/** Those with the given ids, or all. */
export const practiceViews = ({ learning }: ViewSource, ids?: ReadonlySet<string>): PracticeView[] =>
  learning.page({ where: ids && (({ id }) => ids.has(id)) }).practices.map(viewOf)

/** NFKC turns the full-width letters of a Chinese keyboard into plain ones. */
const fold = (text: string) => text.normalize('NFKC').toLowerCase()

function holding(words: string[]): PageQuery['where'] {
  /** For each role, the words that none of its names holds. A library has few roles. */
  const wanted = new Map<string | undefined, string[]>()
  return ({ text, role }) => {
    let rest = wanted.get(role)
    if (!rest) {
      const { role: id, roleTitle } = roled(role)
      const names = fold([id, roleTitle?.zh, roleTitle?.en].join(' '))
      rest = words.filter((word) => !names.includes(word))
      wanted.set(role, rest)
    }
    const folded = fold(text)
    return rest.every((word) => folded.includes(word))
  }
}

export function practicesPage({ learning }: ViewSource, { filter, offset, limit }: PracticesQuery): PracticesView {
  const words = fold(filter ?? '').match(/\S+/g)
  const { practices, total } = learning.page({ where: words ? holding(words) : undefined, offset, limit })
  return { practices: practices.map(viewOf), ...(limit !== undefined && { total }) }
}
