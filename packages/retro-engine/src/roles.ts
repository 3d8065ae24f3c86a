import type { Task, Team } from '@agent-team/team-kernel'
import { presetRole } from '@agent-team/team-kernel/internal'

/** Roles are free text; `Engineer`, `engineer` and `技术员` are one role. */
export const roleKey = (role: string | undefined): string | undefined =>
  role ? (presetRole(role) ?? role.trim().toLowerCase()) : undefined

/** The role of whoever does or did a task, or else the role that it asks for. */
export function roleOf(team: Team, task: Task, attempt = task.status === 'pending' ? undefined : task.attempts.at(-1)) {
  const name = attempt?.member ?? task.assignee
  return roleKey(team.members.findLast((member) => member.name === name)?.role ?? task.role)
}
