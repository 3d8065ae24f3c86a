import { dirname, join } from 'node:path'
import type { Commit } from '../store/store.ts'
import { appendLines, makeFolder, move, replaceFile, syncFolder, withDraft } from './disk.ts'
import { FINAL_FILE, inboxOf, mailboxOf, resultsOf, TEAM_FILE } from './layout.ts'
import { appendMail } from './mailbox.ts'
import { encodeTeam } from './team-file.ts'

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

/**
 * Writes a commit into `folder`, which ends up at `destination`. One rename makes it count, and `landed` is called
 * at that moment with the size of the team's file. Nothing fails after it.
 *
 * Unlike the shared documents, `team.json` is not written by write-file-atomic. That library renames on another thread,
 * so a reader could meet the new file before `landed` has cached it, and parse a whole team again. And it can only
 * rename its own draft, whereas archiving commits by moving the folder with the draft inside.
 */
export async function writeCommit(
  { team, mail, results, events }: Commit,
  folder: string,
  destination: string,
  landed: (bytes: number) => void,
): Promise<void> {
  const bytes = await encodeTeam(team)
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
  const land = () => {
    landed(bytes.length)
    // Nothing depends on the events, so they need not wait for the folder to be synced.
    if (events.length > 0)
      history = appendLines(join(destination, 'events.jsonl'), () => events, { sync: false }).catch(() => {})
  }
  if (destination === folder) await replaceFile(join(folder, TEAM_FILE), bytes, land)
  else await archive(folder, destination, bytes, land)
  await history
}
