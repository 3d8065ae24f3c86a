// The changes that have followed a team's file, one a line, so that a small change costs a small write.
import { constants, ftruncateSync, writeSync } from 'node:fs'
import { dirname } from 'node:path'
import { applyPatches, enablePatches, type Patch } from 'immer'
import { z } from 'zod'
import { messageOf } from '../errors.ts'
import type { Team } from '../schema/team.ts'
import { teamFault } from '../store/validity.ts'
import { discard, OWN_FILE, syncFolder, withHandle } from './disk.ts'
import { damagedFile, parseFile } from './json.ts'

enablePatches()

/** `base` is the revision of the team's file that it follows. */
const entry = z.object({ base: z.int(), revision: z.int(), patches: z.custom<Patch[]>(Array.isArray) })

const NEWLINE = 10

/** No patch may name these, so an object that has one is replaced whole. */
const RESERVED = ['__proto__', 'constructor', 'prototype']

const hasFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value) && !RESERVED.some((key) => Object.hasOwn(value, key))

/** Revisions share all that has not changed, so this looks at little more than the change. */
function collect(patches: Patch[], path: Patch['path'], before: unknown, after: unknown): void {
  if (after === undefined) patches.push({ op: 'remove', path })
  else if (Array.isArray(before) && Array.isArray(after) && after.length >= before.length) {
    for (const [index, item] of after.entries())
      if (item !== before[index]) collect(patches, [...path, index], before[index], item)
  } else if (hasFields(before) && hasFields(after)) {
    for (const key of Object.keys({ ...before, ...after }))
      if (after[key] !== before[key]) collect(patches, [...path, key], before[key], after[key])
  } else patches.push({ op: before === undefined ? 'add' : 'replace', path, value: after })
}

/** Without its line break. */
export function encodeEntry(base: number, before: Team, after: Team): Buffer {
  const patches: Patch[] = []
  collect(patches, [], before, { ...after, revision: before.revision })
  return Buffer.from(JSON.stringify({ base, revision: after.revision, patches }))
}

/**
 * Applies the whole lines of `bytes`, and says how many bytes those are. A journal that the team's file has overtaken
 * counts as empty: its writer died before it could remove it.
 */
export function replay(path: string, team: Team, base: number, bytes: Buffer): { team: Team; length: number } {
  const entries: z.infer<typeof entry>[] = []
  let length = 0
  for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, length)) {
    const { data } = entry.safeParse(parseFile(path, bytes.subarray(length, end)))
    if (!data) throw damagedFile(path, 'a line is no change of a team')
    entries.push(data)
    length = end + 1
  }
  const last = entries.at(-1)
  if (!last || last.revision < base) return { team, length: 0 }
  if (entries.some((each) => each.base !== base))
    throw damagedFile(path, `it follows revision ${last.base} of team.json, which now has revision ${base}`)
  const patches = entries.flatMap((each) => each.patches)
  let next: Team
  try {
    next = applyPatches(team, [...patches, { op: 'replace', path: ['revision'], value: last.revision }])
  } catch (error) {
    throw damagedFile(path, `it does not fit team.json: ${messageOf(error)}`)
  }
  const fault = teamFault(next, team.id)
  if (fault) throw damagedFile(path, fault)
  return { team: next, length }
}

/**
 * Adds a line after the first `length` bytes. Its line break is the commit, and is written once the rest is on the disk,
 * so no reader sees what may yet fail. `landed` is called at that moment, and nothing fails after it.
 */
export async function appendEntry(path: string, length: number, line: Buffer, landed: () => void): Promise<void> {
  // A reader may have an overtaken journal open, and must find no newer lines in it.
  if (length === 0) discard(path)
  await withHandle(path, OWN_FILE | constants.O_APPEND | (length === 0 ? constants.O_EXCL : 0), async (file) => {
    ftruncateSync(file.fd, length)
    await file.appendFile(line)
    await file.sync()
    writeSync(file.fd, '\n')
    landed()
    await file.sync().catch(() => {})
  })
  if (length === 0) await syncFolder(dirname(path))
}
