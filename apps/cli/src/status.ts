import { setTimeout as sleep } from 'node:timers/promises'
import { type TeamRuntime, Views } from '@agent-team/team-runtime'
import type { StateView, TeamView } from '@agent-team/team-runtime/view'
import { chooseTeam } from './choose-team.ts'
import { describeTeam } from './describe-team.ts'
import { print, printJson } from './terminal.ts'
import { wayOn } from './way-on.ts'
import { openTeams, type Place, stateDirOf } from './workspace.ts'

const WATCH_MS = 500
const SHOWN = { inFull: 3, inALine: 10 }

export interface StatusOptions extends Place {
  all?: boolean
  json?: boolean
  watch?: boolean
}

const isAtWork = ({ phase }: TeamView) => phase !== 'finished'

function teamLine({ id, name, phase, ending, progress: { done, total } }: TeamView, stranded: string[] = []): string {
  const standing = stranded.includes(id) ? 'led by no process' : (ending ?? phase)
  return `${id.slice(0, 8)}  ${standing}, ${done} of ${total} done  ${name}`
}

/** What matters most comes last, where a terminal leaves it in sight: unfinished teams, and of those the latest. */
function describe(runtime: TeamRuntime, { teams, unreadable, stranded }: StateView, options: StatusOptions): string {
  const ordered = teams.toSorted((a, b) => Number(isAtWork(a)) - Number(isAtWork(b)) || a.updatedAt - b.updatedAt)
  const inFull = options.all ? teams.length : Math.min(SHOWN.inFull, teams.filter(isAtWork).length || 1)
  const others = ordered.slice(0, -inFull)
  const unlisted = others.length - SHOWN.inALine
  const parts = [
    [
      ...(unlisted > 0 ? [`${unlisted} earlier teams are left out. Add --all to see them.`] : []),
      ...others.slice(-SHOWN.inALine).map((team) => teamLine(team, stranded)),
    ].join('\n'),
    ...ordered
      .slice(-inFull)
      .map(({ id }) =>
        [describeTeam(runtime, id), wayOn(runtime, id, options), `Id: ${id}`].filter(Boolean).join('\n'),
      ),
    ...unreadable.map(({ teamId, code }) => `Team ${teamId} cannot be read (${code}). Run agent-team doctor.`),
  ].filter(Boolean)
  if (parts.length > 0) return parts.join('\n\n')
  return `No live team in ${stateDirOf(options)}. Archived: ${runtime.store.listArchived().length}.`
}

export async function status(wanted: string | undefined, options: StatusOptions): Promise<void> {
  const runtime = openTeams(options)
  const views = new Views(runtime)
  const query = wanted === undefined ? {} : { teamId: chooseTeam(runtime.store, wanted).id }
  let etag: string | undefined
  for (;;) {
    const answer = views.state(query, etag)
    if (answer) {
      const { state } = answer
      // Does nothing unless the output is a terminal.
      if (options.watch && !options.json) console.clear()
      if (options.json) printJson(state)
      else print(describe(runtime, state, options) + (options.watch ? '\n' : ''))
      process.exitCode = state.unreadable.length > 0 ? 1 : 0
      etag = answer.etag
    }
    if (!options.watch) return
    await sleep(WATCH_MS)
  }
}
