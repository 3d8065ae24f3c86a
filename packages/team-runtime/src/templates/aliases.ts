import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type YAMLMap,
} from 'yaml'
import type { Mistake } from './template.ts'

/** Room for 2,000 tasks, each with the longest description and acceptance and over a hundred list items. */
const EXPANDED = { chars: 100_000_000, charsPerValue: 100, depth: 32 }

/**
 * Puts each anchored value in its aliases' places. The library's own guard counts an anchor's uses, which says nothing
 * of the size that they come to, and it searches the whole document for each alias.
 */
export function expandAliases(document: Document): Mistake[] {
  const anchors = new Map<string, Node>()
  const mistakes: Mistake[] = []
  let room = EXPANDED.chars

  /** Measuring is charged too, so a bomb costs no more than the room that is left. */
  function fits(node: unknown, depth: number): boolean {
    if (isPair(node)) return fits(node.key, depth) && fits(node.value, depth)
    room -= EXPANDED.charsPerValue + (isScalar(node) ? (node.source?.length ?? 0) : 0)
    if (room < 0 || depth > EXPANDED.depth) return false
    return !isCollection(node) || node.items.every((item) => fits(item, depth + 1))
  }

  function expand(node: unknown): unknown {
    if (isAlias(node)) {
      const at = node.range?.[0] ?? 0
      const anchored = anchors.get(node.source)
      if (!anchored) mistakes.push({ at, text: 'YAML reads a leading "*" as an alias. Put the text in quotes.' })
      if (!anchored || mistakes.length > 0) return node
      // A scalar is copied, because it is retyped by the field that it stands in.
      if (fits(anchored, 0)) return isScalar(anchored) ? anchored.clone() : anchored
      mistakes.push({ at, text: 'The aliases up to here expand to more than a plan can hold. Use fewer of them.' })
    } else if (isPair(node)) {
      node.key = expand(node.key)
      node.value = expand(node.value)
    } else if (isNode(node)) {
      if (isCollection(node)) node.items = node.items.map(expand)
      if (isMap(node)) flattenMerges(node)
      if (node.anchor) anchors.set(node.anchor, node)
    }
    return node
  }

  expand(document.contents)
  return mistakes
}

/** Keeps a chain of tasks, each of which merges the one before, from growing with every link. */
function flattenMerges(map: YAMLMap): void {
  const keyOf = ({ key }: { key: unknown }) => (isScalar(key) ? key.value : key)
  const merges = map.items.filter((pair) => typeof keyOf(pair) === 'symbol')
  const sources = merges.flatMap(({ value }) => (isSeq(value) ? value.items : [value]))
  // The library names the mistake of merging anything else.
  if (merges.length === 0 || !sources.every(isMap)) return
  const own = map.items.filter((pair) => typeof keyOf(pair) !== 'symbol')
  const fields = new Map<unknown, (typeof own)[number]>()
  for (const pair of [...own, ...sources.flatMap(({ items }) => items)]) {
    const first = fields.get(keyOf(pair))?.value
    // An empty field counts as left out.
    if (!first || (isScalar(first) && (first.value ?? '') === '')) fields.set(keyOf(pair), pair)
  }
  map.items = [...fields.values()]
}
