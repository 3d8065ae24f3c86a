import { createHash } from 'node:crypto'
import { z } from 'zod'

const library = z.object({ formatVersion: z.literal(1).optional(), practices: z.array(z.unknown()) })
/** Entries are carried over whole, valid or not. These fields only tell them and their versions apart. */
const identity = z
  .object({
    id: z.string().optional().catch(undefined),
    practice: z.string().optional().catch(undefined),
    updatedAt: z.number().catch(0),
  })
  .catch({ updatedAt: 0 })
const versions = z.record(z.string(), z.object({ hash: z.string(), updatedAt: z.number() })).catch({})

export interface Merge {
  content: unknown
  /** The version of each committed entry that `content` accounts for. Absent when that is as it was. */
  taken?: z.infer<typeof versions>
}

const hashOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16)

/** The entries of a library in a format that is known here. 0.1.32 wrote the bare list. */
export const entriesOf = (content: unknown): unknown[] | undefined =>
  Array.isArray(content) ? content : library.safeParse(content).data?.practices

/**
 * Takes into the working library each entry of the committed one that is new or has changed since it was last taken,
 * unless it went back in time, as on an older branch. Nothing is removed, for a branch may simply lack an entry.
 * A file of an unknown shape is the result as it stands, for its reader to report.
 */
export function mergeLibraries(working: unknown, committed: unknown, lastTaken: unknown): Merge {
  if (committed === undefined) return { content: working }
  const offered = entriesOf(committed)
  if (!offered) return { content: committed }
  const own = working === undefined ? [] : entriesOf(working)
  if (!own) return { content: working }

  const taken = working === undefined ? {} : { ...versions.parse(lastTaken) }
  const known = own.map((entry) => identity.parse(entry))
  const practices = [...own]
  const repeats = new Map<unknown, number>()
  let changed = false
  for (const entry of offered) {
    const { id, practice, updatedAt } = identity.parse(entry)
    const hash = hashOf(entry)
    // People edit the file, so an id may be missing or stand twice.
    const name = id ?? practice ?? hash
    const repeat = repeats.get(name) ?? 0
    repeats.set(name, repeat + 1)
    const key = hashOf([name, repeat])
    const last = taken[key]
    if (last && (last.hash === hash || last.updatedAt > updatedAt)) continue
    taken[key] = { hash, updatedAt }
    changed = true
    let twin = known.findIndex((each) => practice && each.practice === practice)
    if (twin < 0 && id && repeat === 0) twin = known.findIndex((each) => each.id === id)
    if (twin < 0) practices.push(entry)
    else if (last || (known[twin]?.updatedAt ?? 0) <= updatedAt) practices[twin] = entry
  }
  if (!changed) return { content: working }
  if (working === undefined) return { content: committed, taken }
  return { content: Array.isArray(working) ? practices : { ...(working as object), practices }, taken }
}
