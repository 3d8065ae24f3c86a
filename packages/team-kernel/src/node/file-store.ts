import { existsSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { refusal } from '../errors.ts'
import type { Team } from '../schema/team.ts'
import { assertDocumentName, assertFileName, isTeamId } from '../store/addresses.ts'
import { Listeners } from '../store/listeners.ts'
import type { Commit, MailPage, SharedDocument, TeamStore } from '../store/store.ts'
import { assertCommit, storedMail } from '../store/validity.ts'
import { ArchiveOrder } from './archive-order.ts'
import { type Written, writeCommit } from './commit.ts'
import { discard, isMissing, makeFolder, replaceFile, storageError } from './disk.ts'
import { DocumentFiles } from './document-files.ts'
import { shieldFromGit, unmark } from './git-shield.ts'
import {
  ARCHIVE,
  EARLIER_DOCUMENTS,
  FINAL_FILE,
  FORMAT_1_FILE,
  JOURNAL_FILE,
  LIBRARY_FILE,
  mailboxOf,
  resultsOf,
  TEAM_FILE,
  teamFoldersIn,
} from './layout.ts'
import { LibraryFiles } from './library-files.ts'
import { Locks } from './locks.ts'
import { mailPage } from './mailbox.ts'
import { loadTeam, type StoredTeam, stampsOf, type TeamFiles, withTeamFiles } from './stored-team.ts'
import { TeamCache } from './team-cache.ts'
import { originals } from './team-file.ts'

/** Polling works on every kind of disk, and holds no handle that would keep Windows from moving the folder. */
const WATCH_MS = 200

export interface FileStoreOptions {
  /** How long a write waits for another process before it fails with `locked`. The default is 10 seconds. */
  lockWaitMs?: number
}

/** Teams in a folder that any number of processes may share. Reading creates nothing. */
export class FileStore implements TeamStore {
  readonly #stateDir: string
  readonly #locks: Locks
  readonly #archiveOrder: ArchiveOrder
  readonly #live = new TeamCache(64)
  readonly #archived = new TeamCache(4)
  readonly #documents = new Map<string, DocumentFiles>()
  readonly #listeners = new Listeners()

  constructor(stateDir: string, options: FileStoreOptions = {}) {
    this.#stateDir = resolve(stateDir)
    this.#locks = new Locks(this.#stateDir, options.lockWaitMs)
    this.#archiveOrder = new ArchiveOrder(join(this.#stateDir, ARCHIVE))
  }

  list(): string[] {
    const ids = teamFoldersIn(this.#stateDir).filter((id) => this.#isLive(id))
    this.#live.keepOnly(ids)
    return ids.sort()
  }

  listArchived(): string[] {
    return this.#archiveOrder.list()
  }

  read(teamId: string): Team {
    return this.#load(teamId).team
  }

  stampOf(teamId: string): string | undefined {
    const [file, journal] = [TEAM_FILE, JOURNAL_FILE].map((name) =>
      statSync(join(this.#folders(teamId)[0], name), { throwIfNoEntry: false }),
    )
    return file && `${file.ino} ${file.size} ${file.mtimeMs} ${journal?.size}`
  }

  async create(commit: Commit): Promise<void> {
    // Making a large team and validating it are each a long stretch of work, and need not be one.
    await sleep()
    assertCommit(commit)
    const { id } = commit.team
    await this.#write(id, async () => {
      const [live, archived] = this.#folders(id)
      if (existsSync(live) || existsSync(archived)) throw refusal({ code: 'team_exists', id })
      try {
        await makeFolder(live)
        shieldFromGit(this.#stateDir, id)
        await this.#commit(commit)
      } catch (error) {
        discard(live)
        throw storageError('write', live, error)
      }
    })
  }

  update(teamId: string, decide: (team: Team) => Commit | undefined): Promise<void> {
    // Asked before locking too, so that no lock file is made for a team that is not there.
    const assertLive = () => {
      if (!this.#isLive(teamId)) throw refusal({ code: 'archived', id: this.read(teamId).id })
    }
    const work = async () => {
      assertLive()
      const stored = this.#load(teamId)
      const { team } = stored
      if (team.phase === 'archived') throw refusal({ code: 'archived', id: teamId })
      const commit = decide(team)
      if (!commit) return
      assertCommit(commit, team)
      await this.#keepOriginal(team)
      await this.#commit(commit, stored)
    }
    return this.#write(teamId, work, assertLive)
  }

  async readMail(teamId: string, key: string, after: number, upTo: number): Promise<MailPage> {
    const last = Math.min(upTo, storedMail(this.read(teamId), key))
    if (last <= after) return { messages: [], damaged: [] }
    const mailbox = await this.#readPart(teamId, (folder) => mailboxOf(folder, key))
    return mailPage(mailbox ?? Buffer.alloc(0), after, last)
  }

  async readResult(teamId: string, file: string): Promise<string> {
    assertFileName(file)
    const result = await this.#readPart(teamId, (folder) => join(resultsOf(folder), file))
    if (!result) throw refusal({ code: 'result_missing', id: teamId, path: file })
    return result.toString()
  }

  watch(teamId: string, changed: () => void): () => void {
    const stamp = () => JSON.stringify(this.#stamps(teamId))
    let seen = stamp()
    const stop = this.#listeners.add(teamId, () => {
      seen = stamp()
      changed()
    })
    const timer = setInterval(() => {
      if (stamp() !== seen) this.#listeners.tell(teamId)
    }, WATCH_MS).unref()
    return () => {
      clearInterval(timer)
      stop()
    }
  }

  lead(teamId: string): (() => void) | undefined {
    if (this.#isLive(teamId)) return this.#locks.lead(teamId)
    // An archived team cannot change, so leading it needs no lock.
    this.read(teamId)
    return () => {}
  }

  document(name: string): SharedDocument {
    assertDocumentName(name)
    const files = this.#filesOf(name)
    return { read: () => files.read(), update: (change) => this.#write(name, () => files.update(change)) }
  }

  /** Puts a copy of the practice library where it can be committed, and resolves to its path. */
  async shareLibrary(content: unknown): Promise<string> {
    await this.#write(LIBRARY_FILE, () => (this.#filesOf(LIBRARY_FILE) as LibraryFiles).share(content))
    return join(this.#stateDir, LIBRARY_FILE)
  }

  #filesOf(name: string): DocumentFiles {
    const files =
      this.#documents.get(name) ?? new (name === LIBRARY_FILE ? LibraryFiles : DocumentFiles)(this.#stateDir, name)
    this.#documents.set(name, files)
    return files
  }

  /** Any write also brings in the documents of an earlier release, which lie where git would clean them away. */
  async #write(lock: string, work: () => Promise<void>, precheck?: () => void): Promise<void> {
    await this.#locks.hold(lock, work, precheck)
    for (const name of EARLIER_DOCUMENTS) {
      const files = this.#filesOf(name)
      // One that cannot be brought in is still read where it is, and its reader reports what is wrong.
      if (files.isLeftBehind()) await this.#locks.hold(name, () => files.bringIn()).catch(() => {})
    }
  }

  /** Every path of a team comes from here. Look in this order, and a team that is being archived is never missed. */
  #folders(teamId: string): [live: string, archived: string] {
    if (!isTeamId(teamId)) throw refusal({ code: 'no_team', id: teamId })
    return [join(this.#stateDir, teamId), join(this.#stateDir, ARCHIVE, teamId)]
  }

  #isLive(teamId: string): boolean {
    return existsSync(join(this.#folders(teamId)[0], TEAM_FILE))
  }

  #withTeamFiles<T>(teamId: string, read: (files: TeamFiles, cache: TeamCache) => T): T | undefined {
    const [live, archived] = this.#folders(teamId)
    const from = (path: string, cache: TeamCache) => withTeamFiles(path, (files) => read(files, cache))
    return (
      from(join(live, TEAM_FILE), this.#live) ??
      from(join(archived, FINAL_FILE), this.#archived) ??
      from(join(archived, TEAM_FILE), this.#archived)
    )
  }

  #load(teamId: string): StoredTeam {
    const stored = this.#withTeamFiles(teamId, (files, cache) => {
      const loaded = loadTeam(files, teamId, cache.get(teamId))
      this.#live.delete(teamId)
      cache.set(loaded)
      return loaded
    })
    if (!stored) throw refusal({ code: 'no_team', id: teamId })
    return stored
  }

  #stamps(teamId: string): ReturnType<typeof stampsOf> | undefined {
    try {
      return this.#withTeamFiles(teamId, stampsOf)
    } catch {
      // To a watcher this is one more change. Its own read tells it what is wrong.
      return undefined
    }
  }

  async #readPart(teamId: string, pathIn: (folder: string) => string): Promise<Buffer | undefined> {
    for (const path of this.#folders(teamId).map(pathIn)) {
      try {
        return await readFile(path)
      } catch (error) {
        if (!isMissing(error)) throw storageError('read', path, error)
      }
    }
    return undefined
  }

  /** An earlier release cannot read what the next commit writes, so the way back is kept. */
  async #keepOriginal(team: Team): Promise<void> {
    const [bytes, [folder]] = [originals.get(team), this.#folders(team.id)]
    if (!bytes) return
    await replaceFile(join(folder, FORMAT_1_FILE), bytes).catch((error) => {
      throw storageError('write', folder, error)
    })
  }

  async #commit(commit: Commit, before?: StoredTeam): Promise<void> {
    const { team } = commit
    const [live, archived] = this.#folders(team.id)
    const archiving = team.phase === 'archived'
    const cache = archiving ? this.#archived : this.#live
    const landed = ({ file, journalBytes: bytes }: Written) => {
      this.#live.delete(team.id)
      const stamps = this.#stamps(team.id)
      if (stamps) cache.set({ team, file: { ...file, stamp: stamps.file }, journal: { stamp: stamps.journal, bytes } })
    }
    await writeCommit(commit, live, archiving ? archived : live, landed, before).catch((error) => {
      throw storageError('write', live, error)
    })
    if (archiving) {
      this.#locks.retire(team.id)
      // One marker covers the whole archive.
      shieldFromGit(this.#stateDir)
      unmark(archived)
    }
    this.#listeners.tell(team.id)
  }
}
