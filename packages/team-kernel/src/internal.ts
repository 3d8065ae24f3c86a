// What the other packages of this repository need besides. It may change in any release.
export { CLEARABLE, type CommandOf, type MemberInput, type TaskInput } from './commands/input.ts'
export { messageOf, parseInput, refusal } from './errors.ts'
export { DEFAULT_LIMITS, SIZE } from './limits.ts'
export { faultySeat, forModel, quoted, type Refusal } from './reasons.ts'
export { filesInCommon, memberIn, stemOf, stemsOf } from './rules/conversations.ts'
export { awaitsApproval, isDroppable, isRisky, openFinding, owesReview, successorsOf } from './rules/gate.ts'
export * from './rules/landing.ts'
export { type Locale, presetRole, ROLE_TITLES, teamLocale } from './rules/names.ts'
export { isDue, isWanted } from './rules/needs.ts'
export { openPermissions } from './rules/permissions.ts'
export { actualRoute, modelKey, placeOf, reaches, routeOf } from './rules/routes.ts'
export { inScope, scopesOverlap } from './rules/scope.ts'
export * from './rules/seats.ts'
export {
  allTokens,
  beyondBudgets,
  budgetSpent,
  costOf,
  isUnmetered,
  modelsOf,
  priceOf,
  unmeteredSeats,
} from './rules/spending.ts'
export {
  derived,
  inDependencyOrder,
  isActive,
  isFinished,
  isOpen,
  isTaken,
  lastAttempt,
  requireTask,
  WORDING,
} from './rules/tasks.ts'
export { needsDecision, scopeHolder, seatWait } from './rules/waits.ts'
export { waiverOf } from './rules/waiver.ts'
export { type Move, type Prices, price, prices, route } from './schema/routes.ts'
export { CAPTAIN, type Job, TOOL_CLASSES, USER } from './schema/seat.ts'
export type { Attempt, Failure, Level, Retro, Span } from './schema/task.ts'
export { CAUSES, failure, LEVELS, RISKS, VERDICTS } from './schema/task.ts'
export { MODES, type Pause } from './schema/team.ts'
export { type StoredText, sumUsage, union } from './schema/values.ts'
export type { CaptainsEdits, CheckRun, Start, TreeChange, Work, Write } from './schema/work.ts'
export { faultFor } from './signals/faults.ts'
export type { Ticket } from './signals/signal.ts'
export type { Delivery } from './signals/step.ts'
export { isAtWork, isBriefed, isDown, isHeld, restsUntil } from './states.ts'
