// The rules of a plan are the kernel's. A template is tried on it, and a refusal is worded for whoever edits the file.
import { Board, type Change, isTeamError, MemoryStore, type TeamError } from '@agent-team/team-kernel'
import { findSeat, type MemberInput } from '@agent-team/team-kernel/internal'
import { termsOf } from '../tools/plan-args.ts'
import type { Mistake, Template } from './template.ts'

/** The user's `maxMembers` applies when the team is made. This only keeps an absurd file from taking long. */
const MAX_MEMBERS = 200
const SHOWN_KEYS = 20

export function rehearse(template: Template): Mistake[] {
  const { mode, members = [], tasks } = template
  const board = new Board(new MemoryStore(), { limits: { maxMembers: MAX_MEMBERS } })
  try {
    const plan = {
      name: 'template',
      mode,
      members: members.map(({ name, role, agent, tools }) => ({ name, role, agent, tools })),
    }
    const change = board.draft('captain', plan)
    addStandIns(change, template)
    change.run('user', { type: 'add_tasks', tasks: tasks.map(termsOf) })
    return []
  } catch (error) {
    if (isTeamError(error)) return [mistakeOf(error, template)]
    throw error
  }
}

/** The call that uses a template supplies its members if it has none, and the names of those that have only a role. */
function addStandIns(change: Change, { members = [], tasks }: Template): void {
  if (members.length > 0 && members.every(({ name }) => name)) return
  const wanted = new Map<string, MemberInput>()
  for (const { assignee: name, role } of tasks) {
    if (name || (role && members.length === 0)) wanted.set(JSON.stringify([name, role]), { name, role })
  }
  // Of two tasks for one member, the one that gives its role decides.
  const byRoleFirst = [...wanted.values()].sort((a, b) => Number(!a.role) - Number(!b.role))
  for (const member of byRoleFirst.slice(0, 2 * MAX_MEMBERS)) {
    try {
      if (!member.name || !findSeat(change.team, member.name)) change.run('user', { type: 'add_member', ...member })
    } catch (error) {
      // No call could supply such a member either. The task that wants it is refused next, and that gives the line.
      if (!isTeamError(error)) throw error
    }
  }
}

const quote = (text: unknown) => JSON.stringify(text)

function mistakeOf({ path, reason, message }: TeamError, { tasks }: Template): Mistake {
  const at = path.map((part) => (part === 'estimatedMs' ? 'estimate_ms' : part))
  const mistake = (text: string, ...field: string[]) => ({ at: [...at, ...field], text })
  const field = quote(at.findLast((part) => typeof part === 'string'))
  switch (reason?.code) {
    case 'blank':
      return mistake(`${field} is blank. Fill it in.`)
    case 'too_long':
      return mistake(`${field} is over ${reason.count} characters. Shorten it.`)
    case 'bad_field':
      return mistake(`${field} cannot be used as it is: ${reason.problem}.`)
    case 'name_taken':
      return mistake(`Another member is named ${quote(reason.name)}. Rename one.`, 'name')
    case 'key_twice':
      return mistake(`Another task has the key ${quote(reason.key)}. Rename one.`, 'key')
    case 'key_like_id':
      return mistake(message, 'key')
    case 'unknown_dependency': {
      const keys = tasks.flatMap(({ key }) => key ?? []).slice(0, SHOWN_KEYS)
      const fix = keys.length > 0 ? `Use one of: ${keys.join(', ')}.` : 'Give that task a "key".'
      return mistake(`No task has the key ${quote(reason.key)}. ${fix}`)
    }
    case 'no_member': {
      const others = String(reason.names).replace(/^captain, |, commissar$/g, '')
      return mistake(`No member is named ${quote(reason.name)}. Use one of: ${others}.`)
    }
    case 'unknown_role':
      return mistake(`No member has the role ${quote(reason.role)}. Add one, or use one of: ${reason.roles}.`)
    case 'lacks_role':
      return mistake(`${reason.name} does not have the role ${quote(reason.role)}. Remove "assignee" or "role".`)
    case 'read_only_writes':
      return mistake('A read-only task cannot have "writes". Remove one of the two.', 'writes')
    case 'light_team':
      return mistake('This needs the commissar, and light mode has none. Use "mode: standard".')
    default:
      return mistake(message)
  }
}
