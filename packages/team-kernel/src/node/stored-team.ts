// A team on disk is its file, and the journal of what has changed since that was written.
import { existsSync, fstatSync, readFileSync, readSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Team } from '../schema/team.ts'
import { withFile } from './disk.ts'
import { replay } from './journal.ts'
import { JOURNAL_FILE } from './layout.ts'
import { decodeTeam, originals, stampOf } from './team-file.ts'

export interface StoredTeam {
  team: Team
  file: { stamp: string; bytes: number; revision: number }
  /** `bytes` are those of its committed lines. */
  journal: { stamp: string; bytes: number }
}

/** The two files, open. */
export interface TeamFiles {
  path: string
  fd: number
  journalFd?: number
}

const journalBeside = (path: string) => join(dirname(path), JOURNAL_FILE)

/** The journal is opened first. If the team's file is replaced in between, the new one holds all that the journal did. */
export function withTeamFiles<T>(path: string, read: (files: TeamFiles) => T): T | undefined {
  const open = (journalFd?: number) => withFile(path, (fd) => read({ path, fd, journalFd }))
  const journal = journalBeside(path)
  return (existsSync(journal) ? withFile(journal, open) : undefined) ?? open()
}

export function stampsOf({ fd, journalFd }: TeamFiles): { file: string; journal: string } {
  const stats = journalFd === undefined ? undefined : fstatSync(journalFd)
  return { file: stampOf(fd), journal: stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : '' }
}

function loadFile({ path, fd }: TeamFiles, id: string, stamp: string): StoredTeam {
  const bytes = readFileSync(fd)
  const team = decodeTeam(path, id, bytes)
  return { team, file: { stamp, bytes: bytes.length, revision: team.revision }, journal: { stamp: '', bytes: 0 } }
}

/** Of a team that is `known`, only the lines that have been added since are read. */
export function loadTeam(files: TeamFiles, id: string, known: StoredTeam | undefined): StoredTeam {
  const stamps = stampsOf(files)
  const sameFile = known?.file.stamp === stamps.file
  if (sameFile && known.journal.stamp === stamps.journal) return known
  const { journalFd } = files
  const size = journalFd === undefined ? 0 : fstatSync(journalFd).size
  const goesOn = sameFile && (known.journal.bytes === 0 || size > known.journal.bytes)
  const { team, file, journal } = goesOn ? known : loadFile(files, id, stamps.file)
  const added = Buffer.alloc(size - journal.bytes)
  // An earlier release knows of no journal, so one beside its file is from before the user went back to it.
  const length =
    journalFd === undefined || originals.has(team) ? 0 : readSync(journalFd, added, { position: journal.bytes })
  const next = replay(journalBeside(files.path), team, file.revision, added.subarray(0, length))
  return { team: next.team, file, journal: { stamp: stamps.journal, bytes: journal.bytes + next.length } }
}
