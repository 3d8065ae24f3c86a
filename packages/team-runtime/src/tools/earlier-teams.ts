import { redact } from '@agent-team/retro-engine'
import { isTeamError, type Team, TeamError } from '@agent-team/team-kernel'
import { requireTask } from '@agent-team/team-kernel/internal'
import { closedLine, writeEarlierTeams } from '../words/earlier-teams.ts'
import { adoptionNote } from '../words/planning.ts'
import { lines } from '../words/quote.ts'
import type { Sources } from '../words/sources.ts'
import { statusPages, writeStatus } from '../words/status.ts'
import { requirePage, writeTaskPage } from '../words/task-page.ts'
import type { Call } from './call.ts'

const RECENT = 'recent'
const SHOWN_TEAMS = 4
const READ_ARCHIVES = 30

/** Secrets go before a text is cut or quoted, after which they could not be recognised. */
const withoutSecrets = ({ parts }: Call): Sources => ({
  ...parts,
  board: { text: async (teamId, stored) => redact(await parts.board.text(teamId, stored)) },
})

/** The live teams and the latest archived ones, those that worked last first. */
export function knownTeams({ parts: { roster, board } }: Call): Team[] {
  const readable = (id: string) => {
    try {
      return board.store.read(id)
    } catch (error) {
      if (isTeamError(error)) return []
      throw error
    }
  }
  // Archiving is a change, and says nothing of when the work was done.
  const workedAt = ({ tasks, createdAt }: Team) =>
    tasks.reduce((at, { updatedAt }) => Math.max(at, updatedAt), createdAt)
  return [...roster.liveTeams(), ...board.store.listArchived().slice(0, READ_ARCHIVES).flatMap(readable)].sort(
    (a, b) => workedAt(b) - workedAt(a),
  )
}

async function list(call: Call): Promise<string> {
  const { parts, identity } = call
  const all = knownTeams(call)
  const teams = all.filter(({ id }) => id !== identity?.teamId).slice(0, SHOWN_TEAMS)
  if (teams.length === 0) return call.who && 'This workspace has had no other team.'
  return lines(
    !identity && `This conversation has no team.${parts.roster.caveat()}`,
    !identity && (await redact(adoptionNote(parts.roster.unsettledTeams()))),
    await writeEarlierTeams(withoutSecrets(call), await redact(teams), all),
  )
}

async function look(call: Call, id: string, taskId: string | undefined, page: number): Promise<string> {
  const [{ store }, sources] = [call.parts.board, withoutSecrets(call)]
  if (![...store.list(), ...store.listArchived()].includes(id))
    throw new TeamError('not_found', `No team has that id. Give team "${RECENT}" for a list.`)
  const team = await redact(store.read(id))
  const task = taskId && requireTask(team, taskId)
  if (task) return lines(await writeTaskPage(sources, team, task, page), closedLine(knownTeams(call), team, task))
  requirePage(page, statusPages(team))
  return writeStatus(sources, { toolOf: () => undefined }, team, page, false)
}

/** The workspace's other teams, or one of them, or one of its tasks. Their secrets are not this conversation's. */
export async function earlierTeams(call: Call, id = RECENT, taskId?: string, page = 1): Promise<string> {
  if (id === RECENT && taskId) throw new TeamError('invalid', "With task_id, give team as that team's id.")
  return id === RECENT ? list(call) : look(call, id, taskId, page)
}
