import { CAPTAIN, type Member, type Seat, type Task, type Team } from '../schema/index.ts'
import { isBriefed, isDown, isHeld } from '../states.ts'
import { fold, presetRole } from './names.ts'
import { derived, lastAttempt } from './tasks.ts'

/**
 * All that differs between seats. `does`: the kind of job that it takes. `decides`: it plans, is told of needs, and its
 * messages count as decisions. `servesUser`: its conversation is the user's own, so the team cannot replace it, and a
 * turn in it need not be the team's business.
 */
const KINDS = {
  captain: { kind: 'captain', does: 'task', decides: true, servesUser: true },
  member: { kind: 'member', does: 'task', decides: false, servesUser: false },
  commissar: { kind: 'commissar', does: 'review', decides: false, servesUser: false },
} as const

/** The captain or a member. `key` names its mailbox, and `member` has what only members have, such as a route. */
export type Seated = (typeof KINDS)[keyof typeof KINDS] & {
  name: string
  sessionId: string
  key: string
  removed: boolean
  seat: Seat
  member?: Member
}

export const activeMembers = (team: Team): Member[] => team.members.filter((member) => member.removedAt === undefined)

export const isCommissar = ({ role }: Pick<Member, 'role'>): boolean => !!role && presetRole(role) === 'commissar'

export const commissarOf = (team: Team): Member | undefined => activeMembers(team).find(isCommissar)

export function seated(member: Member): Seated {
  const { name, id: sessionId, key, removedAt } = member
  const traits = isCommissar(member) ? KINDS.commissar : KINDS.member
  return { ...traits, name, sessionId, key, removed: removedAt !== undefined, seat: member, member }
}

export function captainOf({ captainSessionId: sessionId, captain: seat }: Team): Seated {
  return { ...KINDS.captain, name: CAPTAIN, sessionId, key: CAPTAIN, removed: false, seat }
}

/** The captain, then the members that have not been removed. */
export const seatsOf = (team: Team): Seated[] => [captainOf(team), ...activeMembers(team).map(seated)]

/** Removed members too. */
export const everyoneIn = (team: Team): Seated[] => [captainOf(team), ...team.members.map(seated)]

/** By name, removed members too. */
export function findSeat(team: Team, name: string): Seated | undefined {
  if (presetRole(name) === CAPTAIN) return captainOf(team)
  const member =
    team.members.find((each) => each.name === name) ?? team.members.find((each) => fold(each.name) === fold(name))
  return member && seated(member)
}

/** Its turn is the team's to stop. */
export const worksForTeam = ({ servesUser, seat: { job, turn } }: Seated): boolean =>
  !servesUser || turn?.origin === 'team' || (isBriefed(job) && !isHeld(job))

/** It has mail, or a notice that wakes, still to be delivered. */
export const hasNews = ({ mail, notices }: Seat): boolean =>
  mail.stored > mail.delivered || notices.some(({ wakes, delivered }) => wakes && !delivered)

export const hasRole = (member: Member, role: string | undefined): boolean =>
  !role || (!!member.role && (presetRole(member.role) ?? fold(member.role)) === (presetRole(role) ?? fold(role)))

/** Whose task it is to be: its assignee's, or after its result was sent back, its author's. */
export function reservedFor(team: Team, task: Task): string | undefined {
  if (task.assignee) return task.assignee
  const last = lastAttempt(task)
  const author = last?.outcome === 'rejected' || last?.outcome === 'returned' ? findSeat(team, last.member) : undefined
  const able = author && !author.removed && !isDown(author.seat)
  return able && (!author.member || hasRole(author.member, task.role)) ? author.name : undefined
}

// Most tasks of a large plan ask for the same few members, so the answers are kept.
const knownTakers = derived((_team: Team) => new Map<string, Seated[]>())

export const mayEdit = ({ tools }: Pick<Member, 'tools'> = {}): boolean => tools?.includes('edit') ?? true

/**
 * Who could be handed the task, busy or not. The captain gets only what is reserved for it, and a member that may not
 * edit only what needs no edit or could go to no one else.
 */
export function takersOf(team: Team, task: Task): Seated[] {
  const reserved = reservedFor(team, task)
  const edits = task.writes?.length ? 'must' : task.readOnly ? 'no' : 'may'
  const [known, question] = [knownTakers(team), `${reserved}\n${task.role}\n${edits}`]
  if (!known.has(question)) {
    const fitting = seatsOf(team).filter(
      ({ name, member, does }) =>
        does === 'task' && (reserved ? name === reserved : member && hasRole(member, task.role)),
    )
    const editors = fitting.filter(({ member }) => mayEdit(member))
    const suited = edits === 'must' || (edits === 'may' && editors.length > 0) ? editors : fitting
    known.set(
      question,
      suited.filter(({ member }) => !(member && isDown(member))),
    )
  }
  return known.get(question) ?? []
}
