import { dirname, join } from 'node:path'
import { isOpen } from '../rules/tasks.ts'
import type { Commit } from '../store/store.ts'
import { appendLines, discard, makeFolder, move, replaceFile, syncFolder, withDraft } from './disk.ts'
import { appendEntry, encodeEntry } from './journal.ts'
import { FINAL_FILE, inboxOf, JOURNAL_FILE, mailboxOf, resultsOf, TEAM_FILE } from './layout.ts'
import { appendMail } from './mailbox.ts'
import type { StoredTeam } from './stored-team.ts'
import { encodeTeam, originals } from './team-file.ts'

/** Moving the folder is the commit, so a team is never half archived: the state that it then needs travels in it. */
async function archive(folder: string, destination: string, team: Buffer, landed: () => void): Promise<void> {
  await makeFolder(dirname(destination))
  await withDraft(join(folder, FINAL_FILE), team, async () => {
    await syncFolder(folder)
    await move(folder, destination, landed)
  })
  await syncFolder(dirname(folder))
  // Only tidying: readers prefer the final file for as long as it is there.
  await move(join(destination, FINAL_FILE), join(destination, TEAM_FILE)).catch(() => {})
}

/** Up to this size, writing the whole file takes no longer than adding a line. */
const SMALL_FILE = 128 * 1024
/** A journal is folded into the file once it has this share of the file's size, which keeps loading quick. */
const JOURNAL = { share: 0.1, leastBytes: 32 * 1024 }

/**
 * The commit as a line of the journal, unless the whole file is due. People and their tools read that file, so it is
 * whole whenever the team is not at work, and for a small team after every event.
 */
function entryFor({ team, events }: Commit, { team: before, file, journal }: StoredTeam): Buffer | undefined {
  const atWork = team.phase === 'running' && team.tasks.some(isOpen)
  if (!atWork || originals.has(before) || (events.length > 0 && file.bytes < SMALL_FILE)) return undefined
  const line = encodeEntry(file.revision, before, team)
  // Where it can, folding waits for an event, so that recording a request stays cheap.
  const room = Math.max(JOURNAL.leastBytes, JOURNAL.share * file.bytes) * (events.length > 0 ? 1 : 2)
  return journal.bytes + line.length < room ? line : undefined
}

/** The sizes of a team's file and journal, and the revision of that file. */
export type Written = { file: Omit<StoredTeam['file'], 'stamp'>; journalBytes: number }

/**
 * Writes a commit into `folder`, which ends up at `destination`. One rename or one line break makes it count, and
 * `landed` is called at that moment. Nothing fails after it.
 *
 * Unlike the shared documents, `team.json` is not written by write-file-atomic. That library renames on another thread,
 * so a reader could meet the new file before `landed` has cached it, and parse a whole team again. And it can only
 * rename its own draft, whereas archiving commits by moving the folder with the draft inside.
 */
export async function writeCommit(
  commit: Commit,
  folder: string,
  destination: string,
  landed: (written: Written) => void,
  before?: StoredTeam,
): Promise<void> {
  const { team, mail, results, events } = commit
  await makeFolder(folder)
  for (const { file, text } of results) {
    await makeFolder(resultsOf(folder))
    await replaceFile(join(resultsOf(folder), file), text)
  }
  for (const [key, letters] of Map.groupBy(mail, (letter) => letter.key)) {
    await makeFolder(inboxOf(folder))
    const messages = letters.map((letter) => letter.message)
    await appendMail(mailboxOf(folder, key), messages)
  }
  let history: Promise<void> | undefined
  const land = (written: Written) => {
    landed(written)
    // Nothing depends on the events, so they need not wait for the folder to be synced.
    if (events.length > 0)
      history = appendLines(join(destination, 'events.jsonl'), () => events, { sync: false }).catch(() => {})
  }
  const journal = join(destination, JOURNAL_FILE)
  const line = before && entryFor(commit, before)
  if (line) {
    const { bytes } = before.journal
    await appendEntry(journal, bytes, line, () => land({ file: before.file, journalBytes: bytes + line.length + 1 }))
  } else {
    const bytes = await encodeTeam(team)
    const replaced = () => land({ file: { bytes: bytes.length, revision: team.revision }, journalBytes: 0 })
    if (destination === folder) await replaceFile(join(folder, TEAM_FILE), bytes, replaced)
    else await archive(folder, destination, bytes, replaced)
    if (before?.journal.stamp) discard(journal)
  }
  await history
}
