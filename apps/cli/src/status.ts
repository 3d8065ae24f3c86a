import { setTimeout as sleep } from 'node:timers/promises'
import { type TeamRuntime, Views } from '@agent-team/team-runtime'
import type { StateView } from '@agent-team/team-runtime/view'
import { chooseTeam } from './choose-team.ts'
import { print, printJson } from './terminal.ts'
import { openTeams, type Place, stateDirOf } from './workspace.ts'

const WATCH_MS = 500

export interface StatusOptions extends Place {
  json?: boolean
  watch?: boolean
}

function describe(runtime: TeamRuntime, { teams, unreadable }: StateView, place: Place): string {
  const parts = [
    ...teams.map(({ id }) => `${runtime.describe(id)}\nId: ${id}`),
    ...unreadable.map(({ teamId, code }) => `Team ${teamId} cannot be read (${code}). Run agent-team doctor.`),
  ]
  if (parts.length > 0) return parts.join('\n\n')
  return `No live team in ${stateDirOf(place)}. Archived: ${runtime.store.listArchived().length}.`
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
