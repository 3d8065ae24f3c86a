import type { Team } from '@agent-team/team-kernel'
import type { Locale } from '@agent-team/team-kernel/internal'
import { openFlags } from '../file-flags.ts'
import { LANDING_WORDS } from '../text/index.ts'
import { inline } from '../words/quote.ts'

const SHOWN_FILES = 5

/** A line of plain text for each task and kind of open flag. Lost work comes first. */
export function flagNotes(team: Team, locale: Locale): { taskId: string; text: string }[] {
  const w = LANDING_WORDS[locale]
  const files = (paths: string[]) =>
    w.fileList({ paths: paths.slice(0, SHOWN_FILES).map((path) => inline(path)), more: paths.length - SHOWN_FILES })
  const flags = openFlags(team).toSorted((a, b) => Number(b.kind === 'discarded') - Number(a.kind === 'discarded'))
  return [...Map.groupBy(flags, ({ taskId, kind }) => `${taskId} ${kind}`).values()].flatMap((group) => {
    const [first] = group
    const paths = group.map(({ path }) => path)
    return first ? { taskId: first.taskId, text: `${files(paths)} · ${w.flag[first.kind]}` } : []
  })
}
