// What the other packages of this repository need besides. It may change in any release.
export { CLEARABLE, type CommandOf, type MemberInput, type TaskInput } from './commands/input.ts'
export { messageOf, parseInput, refusal } from './errors.ts'
export { DEFAULT_LIMITS, SIZE } from './limits.ts'
export { forModel, quoted, type Refusal } from './reasons.ts'
export { awaitsApproval, isRisky, openFinding, owesReview, successorsOf } from './rules/gate.ts'
export { type Locale, presetRole, ROLE_TITLES, teamLocale } from './rules/names.ts'
export { isDue } from './rules/needs.ts'
export { inScope, scopesOverlap } from './rules/scope.ts'
export {
  activeMembers,
  budgetSpent,
  captainOf,
  commissarOf,
  everyoneIn,
  findSeat,
  isCommissar,
  providerOf,
  reservedFor,
  type Seated,
  seated,
  seatsOf,
  takersOf,
  worksForTeam,
} from './rules/seats.ts'
export { derived, inDependencyOrder, isActive, isFinished, isOpen, lastAttempt, requireTask } from './rules/tasks.ts'
export { needsDecision, seatWait } from './rules/waits.ts'
export { CAPTAIN, type Job, route, USER } from './schema/seat.ts'
export type { Attempt, CheckRun, Level, Retro, Span } from './schema/task.ts'
export { CAUSES, LEVELS, RISKS, VERDICTS } from './schema/task.ts'
export { MODES, type Pause } from './schema/team.ts'
export { type StoredText, sumUsage } from './schema/values.ts'
export type { Delivery } from './signals/step.ts'
export { faultFor } from './signals/turn.ts'
export { isAtWork, isBriefed, isDown, isHeld, restsUntil } from './states.ts'
