import { freeze } from 'immer'
import { refusal } from '../errors.ts'
import type { Message } from '../schema/seat.ts'
import type { Team } from '../schema/team.ts'
import { assertDocumentName, assertFileName } from './addresses.ts'
import { Listeners } from './listeners.ts'
import type { Commit, MailPage, SharedDocument, TeamStore } from './store.ts'
import { assertCommit, documentText, storedMail } from './validity.ts'

interface Kept {
  team: Team
  mail: Map<string, Message[]>
  results: Map<string, string>
}

/** Runs `write` after the caller's own code, as a store on disk would, and in the order of the calls. */
const later = (write: () => void): Promise<void> => Promise.resolve().then(write)

/** A store that lasts as long as the object does. It accepts and refuses what `FileStore` does. */
export class MemoryStore implements TeamStore {
  readonly #live = new Map<string, Kept>()
  readonly #archived = new Map<string, Kept>()
  readonly #documents = new Map<string, unknown>()
  readonly #leads = new Map<string, () => void>()
  readonly #listeners = new Listeners()

  list(): string[] {
    return [...this.#live.keys()].sort()
  }

  listArchived(): string[] {
    return [...this.#archived.values()]
      .reverse()
      .sort((a, b) => (b.team.archivedAt ?? 0) - (a.team.archivedAt ?? 0))
      .map(({ team }) => team.id)
  }

  read(teamId: string): Team {
    return this.#find(teamId).team
  }

  create(commit: Commit): Promise<void> {
    return later(() => {
      assertCommit(commit)
      const { team } = commit
      if (this.#live.has(team.id) || this.#archived.has(team.id)) throw refusal({ code: 'team_exists', id: team.id })
      this.#store({ team, mail: new Map(), results: new Map() }, commit)
    })
  }

  update(teamId: string, decide: (team: Team) => Commit | undefined): Promise<void> {
    return later(() => {
      const kept = this.#find(teamId)
      if (this.#archived.has(teamId)) throw refusal({ code: 'archived', id: teamId })
      const commit = decide(kept.team)
      if (!commit) return
      assertCommit(commit, kept.team)
      this.#store(kept, commit)
    })
  }

  async readMail(teamId: string, key: string, after: number, upTo: number): Promise<MailPage> {
    const { team, mail } = this.#find(teamId)
    const page: MailPage = { messages: [], damaged: [] }
    for (let seq = after + 1; seq <= Math.min(upTo, storedMail(team, key)); seq++) {
      const message = mail.get(key)?.[seq - 1]
      if (message) page.messages.push(message)
      else page.damaged.push(seq)
    }
    return page
  }

  async readResult(teamId: string, file: string): Promise<string> {
    assertFileName(file)
    const text = this.#find(teamId).results.get(file)
    if (text === undefined) throw refusal({ code: 'result_missing', id: teamId, path: file })
    return text
  }

  watch(teamId: string, changed: () => void): () => void {
    return this.#listeners.add(teamId, changed)
  }

  lead(teamId: string): (() => void) | undefined {
    this.#find(teamId)
    if (this.#leads.has(teamId)) return undefined
    const release = () => {
      if (this.#leads.get(teamId) === release) this.#leads.delete(teamId)
    }
    this.#leads.set(teamId, release)
    return release
  }

  document(name: string): SharedDocument {
    assertDocumentName(name)
    return {
      read: () => this.#documents.get(name),
      update: (change) =>
        later(() => {
          const content = change(this.#documents.get(name))
          if (content !== undefined) this.#documents.set(name, freeze(JSON.parse(documentText(name, content)), true))
        }),
    }
  }

  #find(teamId: string): Kept {
    const kept = this.#live.get(teamId) ?? this.#archived.get(teamId)
    if (!kept) throw refusal({ code: 'no_team', id: teamId })
    return kept
  }

  #store(kept: Kept, { team, mail, results }: Commit): void {
    for (const { key, message } of mail) {
      const mailbox = kept.mail.get(key) ?? []
      mailbox[message.seq - 1] = freeze(message, true)
      kept.mail.set(key, mailbox)
    }
    for (const { file, text } of results) kept.results.set(file, text)
    kept.team = team
    if (team.phase === 'archived') {
      this.#live.delete(team.id)
      this.#archived.set(team.id, kept)
    } else this.#live.set(team.id, kept)
    this.#listeners.tell(team.id)
  }
}
