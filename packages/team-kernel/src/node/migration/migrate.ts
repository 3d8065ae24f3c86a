import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'

import { CAPTAIN } from '../../schema/seat.ts'
import { isTeamId } from '../../store/addresses.ts'
import { firstIssue, teamFault } from '../../store/validity.ts'
import { writeCommit } from '../commit.ts'
import { ifPresent, makeFolder, move, replaceFile, storageError, withFile } from '../disk.ts'
import { damagedFile, parseFile } from '../json.ts'
import { ARCHIVE, foldersIn, LIBRARY_FILE, mailboxOf, ORIGINALS, TEAM_FILE } from '../layout.ts'
import { Locks } from '../locks.ts'
import { headOf, isOldTeam } from '../team-file.ts'
import { oldMailboxKey, oldTeam } from './old-format.ts'
import { convertMailbox, type Mailbox } from './old-mail.ts'
import { convertTeam } from './old-team.ts'

/** One lock is enough, for the store does not write to a team until it has been migrated. No team has this name. */
const LOCK = '_migration'

export interface MigrationReport {
  /** Ids of the teams that this call migrated. */
  migrated: string[]
  /** What could not be carried over. It is still on disk. */
  failed: { path: string; message: string }[]
}

const bytesOf = (path: string): Buffer | undefined => ifPresent(path, () => readFileSync(path))

async function keepOriginal(folder: string, path: string, bytes: Buffer): Promise<void> {
  const copy = join(folder, ORIGINALS, relative(folder, path))
  await makeFolder(dirname(copy))
  await replaceFile(copy, bytes)
}

/** Ids were once made of the name, so a live team and an archived one could share theirs. The archived one yields. */
async function vacate(stateDir: string, folder: string): Promise<string> {
  const id = basename(folder)
  if (!existsSync(join(stateDir, id, TEAM_FILE))) return folder
  const vacant = join(dirname(folder), `${Array.from(id).slice(0, 50).join('')}-earlier`)
  await move(folder, vacant)
  return vacant
}

function readOldTeam(folder: string) {
  const path = join(folder, TEAM_FILE)
  const bytes = bytesOf(path)
  const content = bytes && parseFile(path, bytes)
  if (!bytes || !isOldTeam(content)) return undefined
  const { data: old, error } = oldTeam.safeParse(content)
  if (error) throw damagedFile(path, firstIssue(error))
  const keys = [CAPTAIN, ...old.members.map((member) => oldMailboxKey(member.name))]
  if (new Set(keys).size < keys.length) throw damagedFile(path, 'members: two names share one mailbox')
  if (!isTeamId(basename(folder))) throw damagedFile(path, "id: the folder's name cannot be a team's")
  return { old, bytes, keys }
}

/** Replacing `team.json` is the last step and the one that counts. Each step before it can be repeated. */
async function migrateTeam(stateDir: string, found: string, report: MigrationReport): Promise<void> {
  const source = readOldTeam(found)
  if (!source) return
  const archived = dirname(found) !== stateDir
  const folder = archived ? await vacate(stateDir, found) : found
  const id = basename(folder)
  const path = join(folder, TEAM_FILE)

  const mailboxes = new Map<string, Mailbox & { original: Buffer }>()
  for (const key of source.keys) {
    const original = bytesOf(mailboxOf(folder, key))
    if (original) mailboxes.set(key, { ...convertMailbox(original), original })
  }
  const commit = convertTeam(archived ? { ...source.old, id } : source.old, mailboxes, archived)
  const fault = teamFault(commit.team, id)
  if (fault) throw damagedFile(path, fault)

  await keepOriginal(folder, path, source.bytes)
  for (const [key, { original, bytes, unreadable }] of mailboxes) {
    const mailbox = mailboxOf(folder, key)
    if (!existsSync(mailboxOf(join(folder, ORIGINALS), key))) await keepOriginal(folder, mailbox, original)
    await replaceFile(mailbox, bytes)
    if (unreadable === 0) continue
    const message = `${mailbox} has unreadable lines (${unreadable}). They are kept at its top and are not delivered.`
    report.failed.push({ path: mailbox, message })
  }
  await writeCommit(commit, folder, folder, () => report.migrated.push(id))
}

/** The library converts itself when it is next written. */
async function keepPractices(stateDir: string, locks: Locks, path: string): Promise<void> {
  const isOld = () => /^[^{[]*\[/.test(withFile(path, headOf) ?? '')
  if (existsSync(join(stateDir, ORIGINALS, basename(path))) || !isOld()) return
  await locks.hold(basename(path), async () => {
    if (isOld()) await keepOriginal(stateDir, path, readFileSync(path))
  })
}

/**
 * Converts the teams that agent-team-web 0.1.32 left in `stateDir`, and keeps their original files. It never
 * rejects, and writes nothing when there is nothing to convert.
 */
export async function migrateWorkspace(stateDir: string): Promise<MigrationReport> {
  const root = resolve(stateDir)
  const locks = new Locks(root)
  const report: MigrationReport = { migrated: [], failed: [] }
  const attempt = async (path: string, work: () => Promise<void>) => {
    try {
      await work()
    } catch (error) {
      report.failed.push({ path, message: storageError('write', path, error).message })
    }
  }
  const migrateFolder = async (folder: string) => {
    const head = withFile(join(folder, TEAM_FILE), headOf)
    if (head === undefined || /"formatVersion"\s*:/.test(head)) return
    await locks.hold(LOCK, () => migrateTeam(root, folder, report))
  }

  const practices = join(root, LIBRARY_FILE)
  await attempt(practices, () => keepPractices(root, locks, practices))
  for (const parent of [root, join(root, ARCHIVE)]) {
    await attempt(parent, async () => {
      for (const name of foldersIn(parent).filter((each) => !each.startsWith('.'))) {
        await attempt(join(parent, name, TEAM_FILE), () => migrateFolder(join(parent, name)))
      }
    })
  }
  return report
}
