/** About what a node shows of a title, in Latin letters. A Chinese character is as wide as two. */
const FITS = 44
/** Titles that agree for so many characters look alike in a node. */
const ALIKE = 14
/** The start of a title that is kept: its first word, or its first characters if it has no short one. */
const LEAD = /^\S{1,12}(?=\s)|^.{4}/su

const widthOf = (text: string) => text.length + (text.match(/\p{sc=Han}/gu)?.length ?? 0)

/** Where long titles start alike, a form of each that skips to where they part: “Audit… refund service”. */
export function shortTitles(titles: string[]): Map<string, string> {
  const groups = Map.groupBy(new Set(titles), (title) => title.slice(0, ALIKE))
  const short = new Map<string, string>()
  for (const group of groups.values()) {
    if (group.length < 2) continue
    let shared = ''
    for (const character of group[0] ?? '') {
      if (!group.every((title) => title.startsWith(character, shared.length))) break
      shared += character
    }
    // A Latin word is not cut in two.
    const skipped = shared.replace(/[^\s\p{sc=Han}，、：]+$/u, '')
    const lead = LEAD.exec(skipped)?.[0] ?? skipped
    if (skipped.length < lead.length + 4) continue
    for (const title of group)
      if (widthOf(title) > FITS && title !== skipped) short.set(title, `${lead}… ${title.slice(skipped.length)}`)
  }
  return short
}
