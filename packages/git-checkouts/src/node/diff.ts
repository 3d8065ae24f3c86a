import { StringDecoder } from 'node:string_decoder'
import type { Change, ComparedFile, FileChange, Version } from '../port.ts'
import type { Objects } from './objects.ts'
import { readable, textOf } from './paths.ts'
import { eachRecord } from './program.ts'
import type { Store } from './store.ts'
import { type Delta, type Entry, emptyTree, graft, LINK, PROGRAM, sidesOf } from './trees.ts'

export async function filesOf(
  { git }: Objects,
  { from, to }: Change,
  { renames = false } = {},
): Promise<{ files: FileChange[]; deltas: Delta[] }> {
  const files: FileChange[] = []
  const deltas: Delta[] = []
  if (from === to) return { files, deltas }
  let fields: string[] = []
  let counted = 0
  // Git lists each file's status and path, and then each one's counts in the same order. A renamed file has two paths.
  const args = ['diff-tree', '-r', '-z', '--raw', '--numstat', renames ? '-M' : '--no-renames', from, to]
  await eachRecord(git, args, (record) => {
    fields.push(record)
    const [head = '', source = ''] = fields
    if (head.startsWith(':')) {
      if (fields.length < (head.includes(' R') ? 3 : 2)) return
      const sides = sidesOf(head)
      const status = !sides.before ? 'added' : sides.after ? 'changed' : 'deleted'
      files.push({ path: textOf(record), status, added: 0, removed: 0 })
      deltas.push({ path: record, source, ...sides })
    } else {
      if (deltas[counted]?.source !== deltas[counted]?.path && fields.length < 3) return
      const [added, removed] = head.split('\t')
      const counts = added === '-' ? { binary: true } : { added: Number(added), removed: Number(removed) }
      Object.assign(files[counted++] ?? {}, counts)
    }
    fields = []
  })
  return { files, deltas }
}

const versionOf = (entry: Entry | undefined): Version | undefined =>
  entry && { id: entry.id, kind: entry.mode === LINK ? 'link' : entry.mode === PROGRAM ? 'program' : 'file' }

export async function comparedFiles(objects: Objects, change: Change): Promise<ComparedFile[]> {
  const { files, deltas } = await filesOf(objects, change, { renames: true })
  return deltas.map(({ path, source, before, after }, at) => ({
    ...(files[at] as FileChange),
    path: readable(path).text,
    renamedFrom: source === path ? undefined : readable(source).text,
    before: versionOf(before),
    after: versionOf(after),
  }))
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
