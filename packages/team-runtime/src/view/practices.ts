import { roled } from './roled.ts'
import type { ViewSource } from './source.ts'
import type { PracticesQuery, PracticesView, PracticeView } from './types.ts'

export const practiceViews = ({ learning }: ViewSource): PracticeView[] =>
  learning.practices().map((practice) => ({ ...practice, ...roled(practice.role) }))

export function practicesPage(source: ViewSource, _query: PracticesQuery): PracticesView {
  return { practices: practiceViews(source) }
}
