import type { Task, Team } from '@agent-team/team-kernel'
import { isEcho } from '../text/gist.ts'
import type { Entry } from './file.ts'

/** The team's tasks whose retrospective has a note that went into a retired practice, or that repeats one. */
export function withRetiredNotes(team: Team, entries: Entry[]): Task[] {
  const taught = Map.groupBy(
    entries.flatMap(({ sources, practice, verdict }) =>
      sources
        .filter(({ teamId }) => teamId === team.id)
        .map(({ taskId, wording = practice }) => ({ taskId, texts: [wording, practice], verdict })),
    ),
    ({ taskId }) => taskId,
  )
  const shown = new Set(team.tasks.flatMap(({ attempts }) => attempts.flatMap(({ practices = [] }) => practices)))
  const retiredSince = entries.filter(({ id, verdict }) => verdict === 'useless' && shown.has(id))
  return team.tasks.filter(({ id, retro }) => {
    const note = retro?.retroNote
    if (!note) return false
    const own = taught.get(id) ?? []
    const exact = own.find(({ texts }) => texts.includes(note))
    if (exact) return exact.verdict === 'useless'
    // Someone may have reworded the entry in the file.
    const reworded = own.length > 0 && own.every(({ verdict }) => verdict === 'useless')
    return reworded || retiredSince.some(({ practice }) => isEcho(note, practice))
  })
}
