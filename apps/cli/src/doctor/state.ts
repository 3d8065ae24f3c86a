import { accessSync, constants, existsSync } from 'node:fs'
import { isTeamError, type TeamStore } from '@agent-team/team-kernel'
import { captainOf, messageOf, seated } from '@agent-team/team-kernel/internal'
import type { TeamRuntime } from '@agent-team/team-runtime'
import { openTeams, type Place, stateDirOf } from '../workspace.ts'
import { type Finding, note, ok, problem } from './finding.ts'

const RESTORE = 'Correct the file or restore it from a backup.'

function faultOfTeam(error: unknown): Finding {
  const text = messageOf(error)
  if (isTeamError(error, 'old_format'))
    return note(text, 'Start DSH with the plugin here. The original files are kept.')
  if (isTeamError(error, 'newer_format')) return problem(text, 'Install the release that wrote it, or a later one.')
  if (isTeamError(error, 'storage')) return problem(text, 'Check the owner and permissions of that path.')
  return problem(text, `${RESTORE} Or move the team's folder out of the state folder; other teams are not affected.`)
}

async function checkTeam({ store, changes }: TeamRuntime, teamId: string): Promise<Finding[]> {
  const team = store.read(teamId)
  const findings: Finding[] = []
  if (team.writing && changes.isCutShort(teamId)) {
    const text = `Team ${teamId}: a write to your files was cut short, so they may hold half of a change.`
    findings.push(problem(text, `agent-team diff --team ${teamId} finishes it, and so does the team when it goes on.`))
  }
  for (const { key, seat } of [captainOf(team), ...team.members.map(seated)]) {
    const { damaged } = await store.readMail(teamId, key, 0, seat.mail.stored)
    const text = `Team ${teamId}: inbox/${key}.jsonl has lost ${damaged.length} of its ${seat.mail.stored} messages.`
    if (damaged.length > 0) findings.push(problem(text, `${RESTORE} The team goes on without them.`))
  }
  for (const { id, attempts } of team.tasks)
    for (const file of attempts.flatMap(({ output }) => output?.file ?? []))
      await store.readResult(teamId, file).catch(() => {
        const text = `Team ${teamId}: results/${file}, an output of ${id}, cannot be read.`
        findings.push(problem(text, `Restore the file, or have the captain reopen ${id}.`))
      })
  return findings
}

function checkRetired(store: TeamStore): Finding[] {
  const mend = 'Correct it or delete it. It only keeps the members of archived teams from being woken.'
  try {
    const ids = store.document('retired-members.json').read() ?? []
    return Array.isArray(ids) ? [] : [problem('retired-members.json does not hold a list.', mend)]
  } catch (error) {
    return [problem(messageOf(error), mend)]
  }
}

export async function checkState(place: Place): Promise<Finding[]> {
  const stateDir = stateDirOf(place)
  if (!existsSync(stateDir)) return [ok(`${stateDir} does not exist yet. The first team makes it.`)]
  const runtime = openTeams(place)
  const { store, learning } = runtime
  let live: string[], archived: string[]
  try {
    accessSync(stateDir, constants.R_OK | constants.W_OK)
    live = store.list()
    archived = store.listArchived()
  } catch (error) {
    return [problem(messageOf(error), `Make ${stateDir} a folder that you can read and write.`)]
  }
  const findings = [
    ...checkRetired(store),
    ...learning.problems().map((text) => problem(text, `${RESTORE} Teams work meanwhile, without what it holds.`)),
  ]
  for (const id of [...live, ...archived])
    findings.push(...(await checkTeam(runtime, id).catch((error) => [faultOfTeam(error)])))
  return findings.length > 0
    ? findings
    : [ok(`${stateDir} is whole: ${live.length} live, ${archived.length} archived.`)]
}
