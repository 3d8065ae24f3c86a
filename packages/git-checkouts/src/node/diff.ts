import { StringDecoder } from 'node:string_decoder'
import type { Change, FileChange } from '../port.ts'
import type { Objects } from './objects.ts'
import { textOf } from './paths.ts'
import { eachRecord } from './program.ts'
import type { Store } from './store.ts'
import { type Delta, emptyTree, graft, sidesOf } from './trees.ts'

export async function filesOf(
  { git }: Objects,
  { from, to }: Change,
): Promise<{ files: FileChange[]; deltas: Delta[] }> {
  const files: FileChange[] = []
  const deltas: Delta[] = []
  if (from === to) return { files, deltas }
  let sides: Pick<Delta, 'before' | 'after'> | undefined
  let counted = 0
  // Git lists each file's status and path, and then each one's counts in the same order.
  await eachRecord(git, ['diff-tree', '-r', '-z', '--raw', '--numstat', '--no-renames', from, to], (record) => {
    if (sides) {
      const status = !sides.before ? 'added' : sides.after ? 'changed' : 'deleted'
      files.push({ path: textOf(record), status, added: 0, removed: 0 })
      deltas.push({ path: record, source: record, ...sides })
      sides = undefined
    } else if (record.startsWith(':')) {
      sides = sidesOf(record)
    } else {
      const [added, removed] = record.split('\t')
      const counts = added === '-' ? { binary: true } : { added: Number(added), removed: Number(removed) }
      Object.assign(files[counted++] ?? {}, counts)
    }
  })
  return { files, deltas }
}

export async function diffOf(
  { git }: Objects,
  { from, to }: Change,
  maxChars = Infinity,
): Promise<{ text: string; cut: boolean }> {
  const decoder = new StringDecoder()
  let text = ''
  await git(['diff-tree', '-r', '-p', '-M', '--no-ext-diff', '--no-textconv', from, to], {
    read: (chunk) => (text += decoder.write(chunk)).length > maxChars,
  })
  text += decoder.end()
  if (text.length <= maxChars) return { text, cut: false }
  return { text: text.slice(0, maxChars).replace(/[\ud800-\udbff]$/, ''), cut: true }
}

/** Paths start at the repository's top, for `git apply` passes over any others in silence. */
export async function patchOf({ objects, repository }: Store, { from, to }: Change): Promise<Buffer> {
  const empty = await emptyTree(objects)
  const trees = await Promise.all([from, to].map((tree) => graft(objects, empty, repository.prefix, tree)))
  const chunks: Buffer[] = []
  await objects.git(['diff-tree', '-r', '--binary', '-M', '--no-ext-diff', '--no-textconv', ...trees], {
    read: (chunk) => void chunks.push(chunk),
  })
  return Buffer.concat(chunks)
}
