import type { Message } from '../schema/seat.ts'
import type { Team, TeamEvent } from '../schema/team.ts'

/** One atomic change. Mail and results are written first; they exist only once `team`, which counts and names them, does. */
export interface Commit {
  team: Team
  mail: { key: string; message: Message }[]
  results: { file: string; text: string }[]
  events: TeamEvent[]
}

export interface MailPage {
  messages: Message[]
  /** Places in the range whose record is missing or unreadable. The file keeps it for repair. */
  damaged: number[]
}

/**
 * Where teams are kept. Teams that come out are frozen, and the same object for as long as nothing changed.
 * Every fault is a `TeamError` and leaves the old state whole.
 */
export interface TeamStore {
  /** Ids of the live teams, damaged ones too. Reads no team. */
  list(): string[]
  /** Ids of the archived teams, most recently archived first. Reads no team. */
  listArchived(): string[]
  /** A live or archived team as it is now. Throws `not_found`, `damaged`, `newer_format` or `old_format`. */
  read(teamId: string): Team
  /** Differs whenever a live team has changed, and costs less than reading it. Nothing if it is not there. */
  stampOf?(teamId: string): string | undefined
  create(commit: Commit): Promise<void>
  /**
   * Calls `decide` once, under the team's lock, with its current state, and stores what that returns, if anything.
   * Calls from one process run in the order made. A team whose phase becomes `archived` moves to the archive;
   * an archived one is refused with `archived`.
   */
  update(teamId: string, decide: (team: Team) => Commit | undefined): Promise<void>
  /** Messages `after + 1` to `upTo` of one mailbox. */
  readMail(teamId: string, key: string, after: number, upTo: number): Promise<MailPage>
  readResult(teamId: string, file: string): Promise<string>
  /** Calls back soon after a commit by anyone, perhaps more than once. Returns the way to stop. */
  watch(teamId: string, changed: () => void): () => void
  /** Takes the sole right to drive a team, which ends with the process. Returns its release, or nothing if it is taken. */
  lead(teamId: string): (() => void) | undefined
  /** A JSON file shared by the workspace's teams, such as `best-practices.json`. */
  document(name: string): SharedDocument
}

export interface SharedDocument {
  /** The parsed content, the same object while unchanged; `undefined` when there is none. Throws `damaged`. */
  read(): unknown
  /** Replaces the content, under its lock, with what `change` returns; `undefined` leaves it alone. */
  update(change: (content: unknown) => unknown): Promise<void>
}
