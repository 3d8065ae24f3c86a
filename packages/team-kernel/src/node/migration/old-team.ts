import { emptySeat } from '../../commands/members.ts'
import { emptyTeam } from '../../commands/plan.ts'
import { startEdit } from '../../edit.ts'
import { DEFAULT_LIMITS } from '../../limits.ts'
import { fold, presetRole } from '../../rules/names.ts'
import { isDue, needsOf } from '../../rules/needs.ts'
import { seatsOf } from '../../rules/seats.ts'
import { isFinished, isOpen } from '../../rules/tasks.ts'
import { CAPTAIN, type Member, USER } from '../../schema/seat.ts'
import type { Team } from '../../schema/team.ts'
import type { Commit } from '../../store/store.ts'
import { notify } from '../../transitions/seat.ts'
import { leftovers, type OldMember, type OldTeam, oldMailboxKey } from './old-format.ts'
import type { Mailbox } from './old-mail.ts'
import { convertTask } from './old-task.ts'

/** 0.1.32 let members have names by which the kernel knows the captain and the user. */
const usableName = (name: string) => (fold(name) === USER || presetRole(name) === CAPTAIN ? `${name} (member)` : name)

function convertMember({ id, name, role, joinedAt, ...others }: OldMember, lastActiveAt: number): Member {
  const { provider, model, reasoningEffort, ...rest } = others
  const route = provider && model ? { provider, model, reasoningEffort } : undefined
  return {
    id,
    name: usableName(name),
    key: oldMailboxKey(name),
    role: role && (presetRole(role) ?? role),
    joinedAt,
    removedAt: others.status === 'removed' ? lastActiveAt : undefined,
    started: true,
    route,
    ...emptySeat(),
    legacy: leftovers(route ? rest : others),
  }
}

/** Opening an old conversation must spend nothing: a team with anything to do waits, and an ended one stays quiet. */
function putToRest(team: Team): void {
  if (isFinished(team)) {
    team.captain.told = needsOf(team, DEFAULT_LIMITS).map(({ key }) => key)
    team.captain.summedUpAt = team.updatedAt
  }
  const unanswered = team.tasks.filter((task) => isOpen(task) && task.legacy?.awaitingInput).map(({ id }) => id)
  if (unanswered.length > 0) {
    const tasks = unanswered.join(', ')
    notify(team.captain, { code: 'input_owed', tasks })
  }
  if (!team.tasks.some(isOpen) && !seatsOf(team).some((who) => isDue(team, who, DEFAULT_LIMITS))) return
  team.phase = 'paused'
  team.pause = { by: 'restart', reason: { code: 'earlier_version' }, at: team.updatedAt }
}

/** The same input gives the same commit, so a migration that was cut short can simply run again. */
export function convertTeam(old: OldTeam, mailboxes: Map<string, Mailbox>, archived: boolean): Commit {
  const { id, name, description, goal, mode, captainSessionId, createdAt, members, taskSeq, tasks, ...rest } = old
  const updatedAt = [
    ...members.map((member) => member.joinedAt),
    ...tasks.map((task) => task.updatedAt),
    ...[...mailboxes.values()].map((mailbox) => mailbox.lastAt),
  ].reduce((a, b) => Math.max(a, b), createdAt)
  const team: Team = {
    ...emptyTeam(id, captainSessionId, { name: name || id, goal: goal ?? description, mode }, createdAt),
    ...(description && { description }),
    ...(archived && { phase: 'archived', archivedAt: updatedAt }),
    updatedAt,
    members: members.map((member) => convertMember(member, updatedAt)),
    taskSeq,
    legacy: leftovers(rest),
  }
  for (const [key, { stored, read }] of mailboxes) {
    const seat = team.members.find((member) => member.key === key) ?? team.captain
    seat.mail = { stored, delivered: read, read }
  }
  const results = tasks.flatMap((task, index) => {
    const edit = startEdit(team, 'system', { now: task.updatedAt, newId: () => `old${index}`, limits: DEFAULT_LIMITS })
    const assignee = task.assignee && (task.assignee === CAPTAIN ? CAPTAIN : usableName(task.assignee))
    team.tasks.push(convertTask(edit, { ...task, assignee }))
    return edit.effects.results
  })
  if (!archived) putToRest(team)
  return { team, results, mail: [], events: [] }
}
