import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import { SIZE } from '../limits.ts'
import { faultySeat } from '../reasons.ts'
import { defaultName, fold, mailboxKey, presetRole, teamLocale } from '../rules/names.ts'
import { openPermissions } from '../rules/permissions.ts'
import { modelKey, placeOf, reaches } from '../rules/routes.ts'
import { activeMembers, commissarOf, findSeat, isCommissar, takersOf } from '../rules/seats.ts'
import {
  CAPTAIN,
  defined,
  type Member,
  noUsage,
  type Route,
  type Seat,
  type Task,
  TOOL_CLASSES,
  USER,
} from '../schema/index.ts'
import { isHeld, moveHealth, moveJob } from '../states.ts'
import { revoke } from '../transitions/attempts.ts'
import { liftBudgetPause, resume } from '../transitions/phase.ts'
import { forwardUnread, post, release, stopTurn } from '../transitions/seat.ts'
import type { CommandOf, MemberInput } from './input.ts'
import { gateSteered } from './terms.ts'

export function emptySeat(): Seat {
  return { mail: { stored: 0, delivered: 0, read: 0 }, notices: [], health: { kind: 'ok' }, usage: noUsage(), steps: 0 }
}

const RESERVED = new Set([USER, 'the user', 'system', '用户'])

function nameFor({ team }: Edit, { name, role }: MemberInput): string {
  const reserved = (text: string) =>
    RESERVED.has(fold(text)) || presetRole(text) === CAPTAIN || (isCommissar({ role: text }) && !isCommissar({ role }))
  if (!name && role) return defaultName(role, teamLocale(team), (text) => reserved(text) || !!findSeat(team, text))
  if (!name) throw refusal({ code: 'nameless' })
  if (reserved(name)) throw refusal({ code: 'name_reserved', name })
  if (findSeat(team, name)) throw refusal({ code: 'name_taken', name })
  return name
}

export function addMember(edit: Edit, input: MemberInput): void {
  const { team, limits } = edit
  const { agent, route, explicitRoute } = input
  const tools = input.tools && TOOL_CLASSES.filter((each) => input.tools?.includes(each))
  const role = input.role && (presetRole(input.role) ?? input.role)
  if (role === CAPTAIN) throw refusal({ code: 'second_captain' })
  if (role === 'commissar' && team.mode === 'light') throw refusal({ code: 'light_team' })
  if (role === 'commissar' && commissarOf(team)) throw refusal({ code: 'second_commissar' })
  if (activeMembers(team).length >= limits.maxMembers) throw refusal({ code: 'many_members', count: limits.maxMembers })
  const name = nameFor(edit, input)
  const keys = team.members.map(({ key }) => key)
  const place = { id: edit.newId(), name, key: mailboxKey(name, keys), joinedAt: edit.now, started: false }
  const optional = defined({ role, agent, tools, route, explicitRoute, unapproved: edit.needsApproval || undefined })
  team.members.push({ ...place, ...optional, ...emptySeat() })
  edit.emit('member-added', { name, ...(role && { role }) })
}

export function ensureCommissar(edit: Edit, route: Route | undefined): void {
  if (edit.team.mode !== 'light' && !commissarOf(edit.team)) addMember(edit, { role: 'commissar', route })
}

function memberNamed(edit: Edit, name: string): Member {
  const { member } = edit.seat(name)
  if (!member) throw refusal({ code: 'not_a_member' })
  return member
}

export function removeMember(edit: Edit, command: CommandOf<'remove_member'>): void {
  const member = memberNamed(edit, command.name)
  const { name, job } = member
  if (isCommissar(member) && edit.team.mode === 'governed') throw refusal({ code: 'keeps_commissar' })
  if (job?.kind === 'task') revoke(edit, edit.task(job.taskId), 'pending', { code: 'member_removed', name })
  for (const task of edit.tasksWhere((each) => each.assignee === name && each.status !== 'completed'))
    delete task.assignee
  delete member.job
  stopTurn(edit, member)
  forwardUnread(edit, member)
  member.removedAt = edit.now
  edit.emit('member-removed', { name })
}

export function setRoute(edit: Edit, { name, route, explicitRoute }: CommandOf<'set_route'>): void {
  const member = Object.assign(memberNamed(edit, name), { route, explicitRoute })
  for (const field of ['usedRoute', 'fallback', 'movedTo', 'outOfFallbacks'] as const) delete member[field]
  // The user has chosen it, so it is tried.
  edit.team.outages &&= edit.team.outages.filter((outage) => !reaches(outage, placeOf(member)))
  moveHealth(member, 'worked')
  edit.emit('team-updated', { member: member.name, model: route ? modelKey(route) : '' })
  const { pause } = edit.team
  if (pause?.by === 'fault' && faultySeat(pause.reason) === member.name) resume(edit, true)
  liftBudgetPause(edit)
}

export function interruptMember(edit: Edit, { name }: CommandOf<'interrupt_member'>): void {
  const { seat } = edit.seat(name)
  if (!seat.turn && (!seat.job || isHeld(seat.job))) throw refusal({ code: 'not_at_work', name })
  stopTurn(edit, seat)
  moveJob(seat.job, 'stopped', edit.now)
}

export function answerPermission(edit: Edit, { name, id, allow }: CommandOf<'answer_permission'>): void {
  const request = openPermissions(edit.seat(name).seat).find((each) => each.id === id)
  if (!request) throw refusal({ code: 'permission_gone', name })
  request.allowed = allow
  edit.emit('team-updated', { member: name, permission: request.what, allowed: allow })
}

export function setMode(edit: Edit, { mode, commissarRoute }: CommandOf<'set_mode'>): void {
  const { team } = edit
  if (team.mode !== 'light' || mode === 'light') throw refusal({ code: 'mode_fixed', mode: team.mode })
  team.mode = mode
  ensureCommissar(edit, commissarRoute)
  edit.emit('team-updated', { mode })
}

export function sendMessage(edit: Edit, { to, content, askedAt }: CommandOf<'send_message'>): void {
  const [sender, recipient] = [findSeat(edit.team, edit.by), edit.seat(to)]
  if (recipient.name === edit.by) throw refusal({ code: 'own_mailbox' })
  // It would arrive with the approval, as part of a plan in which the user never saw it.
  if (sender && recipient.member?.unapproved) throw refusal({ code: 'needs_approval' })
  const state = recipient.seat.job?.state
  if (askedAt !== undefined && (state?.kind !== 'question' || state.since !== askedAt))
    throw refusal({ code: 'question_settled', name: recipient.name })
  post(edit, edit.by, recipient, content)
  const [own, turn] = [sender && edit.attemptOf(sender.seat), sender?.seat.turn]
  if (own) own.messages++
  if (turn?.replyTo) turn.replyTo = turn.replyTo.filter((name) => name !== recipient.name)
  // Only the captain's word or the user's is a decision.
  if (sender && !sender.decides) return
  const { job } = recipient.seat
  const team = edit.snapshot()
  const mayTake = (task: Task) =>
    task.status === 'pending' && takersOf(team, task).some(({ name }) => name === recipient.name)
  gateSteered(edit, job?.kind === 'task' ? [edit.task(job.taskId)] : edit.tasksWhere(mayTake))
  const question = job?.state.kind === 'question' && edit.attemptOf(recipient.seat)?.questions?.at(-1)
  if (question) question.answer = content.slice(0, SIZE.inlineChars).toWellFormed()
  else if (recipient.member) recipient.member.instructed = true
  release(edit, recipient.seat)
}
