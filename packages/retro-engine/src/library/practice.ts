import type { Level } from '@agent-team/team-kernel/internal'
import type { Showing } from '../history.ts'
import { searchTerms } from '../text/words.ts'
import { isConfirmed } from './advice.ts'
import { byTopic } from './catalog.ts'
import type { Entry, Source } from './file.ts'
import type { Verdict } from './lessons.ts'
import { hasRole } from './recall.ts'

export interface Practice {
  id: string
  text: string
  role?: string
  level?: Level
  /** Absent until someone has judged it. */
  verdict?: Verdict
  /** It goes to every plan and brief. */
  pinned?: 'user' | 'captain'
  sources: Pick<Source, 'teamId' | 'teamName' | 'taskId' | 'subject'>[]
  /** The latest tasks that were shown it, newest first, and how each went. */
  shown: Showing[]
}

export interface PracticeQuery {
  text?: string
  role?: string
  level?: Level
  /** Default 10. */
  limit?: number
}

export interface PageQuery {
  where?: (practice: Pick<Practice, 'id' | 'text' | 'role'>) => boolean
  offset?: number
  /** Without it, all. */
  limit?: number
}

export function practiceOf(
  { id, practice, role, level, verdict, pinned, sources }: Entry,
  showings: Showing[] = [],
): Practice {
  const tasks = new Map(
    sources.map(({ teamId, teamName, taskId, subject }) => [
      `${teamId} ${taskId}`,
      { teamId, ...(teamName && { teamName }), taskId, ...(subject && { subject }) },
    ]),
  )
  return {
    id,
    text: practice,
    ...(role && { role }),
    ...(level && { level }),
    ...(verdict !== 'pending' && { verdict }),
    ...(pinned && { pinned: pinned === 'captain' ? pinned : 'user' }),
    sources: [...tasks.values()],
    shown: showings,
  }
}

const standing = (entry: Entry) => (entry.verdict === 'useless' ? 0 : entry.pinned ? 3 : isConfirmed(entry) ? 2 : 1)

/** Pinned and confirmed ones first and retired ones last; within each, the newest first. */
export const byStanding = (entries: Entry[]): Entry[] =>
  entries.toReversed().sort((a, b) => standing(b) - standing(a) || (b.updatedAt ?? 0) - (a.updatedAt ?? 0))

export function search(entries: Entry[], { text, role, level, limit = 10 }: PracticeQuery): Entry[] {
  return (text?.trim() ? matching(entries, text.trim()) : byStanding(entries))
    .filter((entry) => !role || hasRole(entry, role))
    .filter((entry) => !level || [entry, ...entry.sources].some((holder) => holder.level === level))
    .slice(0, Math.max(0, limit))
}

function matching(entries: Entry[], text: string): Entry[] {
  const ranked = byTopic(entries)
    .find(searchTerms(text))
    .sort((a, b) => b.score * (1 + standing(b.entry)) - a.score * (1 + standing(a.entry)))
    .map(({ entry }) => entry)
  // An id, one Chinese character or a sign such as `--` is no search term.
  const literal = entries.filter(({ id, practice }) => id === text || practice.includes(text))
  return [...new Set([...ranked, ...literal])]
}
