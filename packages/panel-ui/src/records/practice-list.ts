import type { PracticesView, PracticeView } from '@agent-team/team-runtime/view'

/** The first practices that fit a filter, in the host's order of the moment. */
export interface Page {
  filter: string
  practices: PracticeView[]
  total: number
}

/** A client may ignore the query and answer with the whole library. */
export function pageOf({ practices, total }: PracticesView, filter: string, limit: number): Page {
  if (total !== undefined) return { filter, practices, total }
  const words = filter.toLowerCase().split(/\s+/)
  const found = practices.filter(({ text, role, roleTitle }) => {
    const all = [text, role, roleTitle?.zh, roleTitle?.en].join(' ').toLowerCase()
    return words.every((word) => all.includes(word))
  })
  return { filter, practices: found.slice(0, limit), total: found.length }
}

export type Standing = Pick<PracticeView, 'verdict' | 'pinned'>

/** The practices on screen. A verdict re-sorts the host's list, but here nothing may move under the pointer. */
export interface PracticeList {
  page: Page
  rows: PracticeView[]
  /** The verdicts given here, for practices that they have pushed beyond the page. */
  given: ReadonlyMap<string, Standing>
}

export const listOf = (page: Page): PracticeList => ({ page, rows: page.practices, given: new Map() })

/** Each practice keeps its place, and new ones go to the end. Another filter makes another list. */
export function withPage({ page: before, rows, given }: PracticeList, page: Page): PracticeList {
  if (page.filter !== before.filter) return listOf(page)
  const fresh = new Map(page.practices.map((practice) => [practice.id, practice]))
  // Only a page that holds them all shows that one is gone.
  const staying = page.total > fresh.size ? rows : rows.filter(({ id }) => fresh.has(id))
  const kept = staying.map((row) => [row.id, { ...row, ...given.get(row.id) }] as const)
  return { page, rows: [...new Map([...kept, ...fresh]).values()], given }
}

export const withVerdict = ({ page, rows, given }: PracticeList, id: string, standing: Standing): PracticeList => ({
  page,
  rows: rows.map((row) => (row.id === id ? { ...row, ...standing } : row)),
  given: new Map(given).set(id, standing),
})
