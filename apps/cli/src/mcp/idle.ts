// What a wait says when it has nothing to deliver.
import type { Team } from '@agent-team/team-kernel'
import {
  activeMembers,
  captainOf,
  findSeat,
  isCommissar,
  isFinished,
  type Seated,
} from '@agent-team/team-kernel/internal'
import type { McpHost } from './host.ts'
import { CREATE, paused, WAIT } from './words.ts'

const AGAIN = `Call ${WAIT} again.`
export const NO_TEAM = `You have no team. Start one with ${CREATE}.`

/** Why the captain need not wait at all. */
export function captainsRest(team: Team | undefined): string | undefined {
  if (!team) return NO_TEAM
  if (team.pause) return paused(team.pause, captainOf(team))
  const talking = activeMembers(team).some(({ turn, mail }) => turn || mail.stored > mail.read)
  return isFinished(team) && !talking ? 'All tasks have ended, and there is nothing more to wait for.' : undefined
}

export function captainsIdle(host: McpHost, team: Team): string {
  const absent = host.absentees(team).filter((name) => {
    const member = findSeat(team, name)?.member
    return !(member && isCommissar(member)) || team.tasks.some(({ status }) => status === 'in_review')
  })
  const done = team.tasks.filter(({ status }) => status === 'completed').length
  const missing =
    absent.length > 0
      ? ` Not here: ${absent.join(', ')}. If work waits for them, reassign it, or ask the user to start an agent with \`agent-team mcp --as <name>\` and tell it to work.`
      : ''
  return `Nothing yet: ${done} of ${team.tasks.length} tasks are complete.${missing} ${AGAIN}`
}

export const WORK_IS_OVER = 'The team has no more work for you. Stop waiting, and tell the user.'

export function noSeat(team: Team | undefined, name: string): string {
  if (!team) return 'No captain has created a team yet.'
  const names = activeMembers(team).map((member) => member.name)
  return `Team "${team.name}" has no member ${JSON.stringify(name)} yet. Its members: ${names.join(', ') || 'none'}.`
}

export function membersIdle(host: McpHost, team: Team | undefined, who: Seated | undefined, name: string): string {
  if (team && isFinished(team)) return WORK_IS_OVER
  if (!team || !who) return `${noSeat(team, name)} ${AGAIN}`
  if (!host.attendance.isTaken('captain')) return `The captain is away, so no work is handed out. Tell the user.`
  return `Nothing for you yet${team.pause ? ': the team is paused' : ''}. ${AGAIN}`
}
