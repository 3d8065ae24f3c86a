import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isTeamId } from '../store/addresses.ts'
import { ifPresent } from './disk.ts'

export const ARCHIVE = 'archive'
export const LOCKS = 'locks'
/** Holds the shared documents, since git can be kept from a folder but not from a file. No team has this name. */
export const LOCAL = '_local'
export const ORIGINALS = 'original-0.1.32'
export const LIBRARY_FILE = 'best-practices.json'
/** The documents that earlier releases kept in the state folder itself. */
export const EARLIER_DOCUMENTS = [LIBRARY_FILE, 'learning-history.json', 'retired-members.json']
export const TEAM_FILE = 'team.json'
export const JOURNAL_FILE = 'changes.jsonl'
export const FORMAT_1_FILE = 'team.format-1.json'
/** A team's final state, which takes the place of `team.json` from the moment its folder is in the archive. */
export const FINAL_FILE = 'archived.json'

export const inboxOf = (folder: string): string => join(folder, 'inbox')
export const mailboxOf = (folder: string, key: string): string => join(inboxOf(folder), `${key}.jsonl`)
export const resultsOf = (folder: string): string => join(folder, 'results')

export function foldersIn(parent: string): string[] {
  const entries = ifPresent(parent, (path) => readdirSync(path, { withFileTypes: true })) ?? []
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name)
}

export const teamFoldersIn = (parent: string): string[] => foldersIn(parent).filter(isTeamId)
