// Runs after every command and signal, so that none of them has to remember the budgets or the clocks.
import type { Edit } from '../edit.ts'
import { commissarOf, hasNews, isCommissar } from '../rules/seats.ts'
import { budgetSpent, teamCost, whyNoSpending } from '../rules/spending.ts'
import type { Attempt, Job, Seat, Span } from '../schema/index.ts'
import { isAtWork, isDown, isHeld } from '../states.ts'
import { changeConversation } from './conversation.ts'
import { enterSpan, hasWork, pause } from './phase.ts'
import { notify } from './seat.ts'

const WARNING_SHARE = 0.8

function spanKind({ team }: Edit, { turn }: Seat, job: Job, attempt: Attempt): Span['kind'] {
  const { kind } = job.state
  if (team.pause) return team.pause.by === 'restart' ? 'down' : 'paused'
  if (isHeld(job)) return kind === 'question' ? 'answer' : 'stalled'
  if (isAtWork(job)) return turn?.permissions ? 'answer' : 'work'
  return kind === 'retry' || attempt.spans.at(-1)?.kind === 'down' ? 'down' : 'queued'
}

function holdBudgets(edit: Edit): void {
  const { team } = edit
  const { budget, moneyBudget, captain } = team
  if (budget && !budget.warned && budgetSpent(team) >= budget.tokens * WARNING_SHARE) {
    budget.warned = true
    notify(captain, { code: 'budget_low', spent: budgetSpent(team), count: budget.tokens })
    edit.emit('team-updated', { budget: budget.tokens, spent: budgetSpent(team) })
  }
  const cost = moneyBudget && !moneyBudget.warned && teamCost(team)
  if (cost && cost.amount >= moneyBudget.amount * WARNING_SHARE) {
    moneyBudget.warned = true
    notify(captain, { code: 'money_low', amount: moneyBudget.amount, currency: cost.currency })
    edit.emit('team-updated', { moneyBudget: moneyBudget.amount, spent: cost.amount })
  }
  const why = whyNoSpending(team)
  if (why && hasWork(edit)) pause(edit, 'budget', why)
}

/** Marks the time in which no review could go on, for forecasts learn the usual wait from the rest. */
function timeReviews(edit: Edit): void {
  if (!edit.team.members.some(isCommissar)) return
  const reviewer = commissarOf(edit.team)
  const { job, health, turn } = reviewer ?? {}
  const stuck = health?.kind !== 'ok' || isHeld(job) || !!turn?.permissions || !!turn?.silent
  const isOutdated = (span?: Span) => span?.kind === 'review' && !!span.stuck !== stuck
  for (const { attempts } of edit.tasksWhere(
    ({ status, attempts }) => status === 'in_review' && isOutdated(attempts.at(-1)?.spans.at(-1)),
  )) {
    const spans = attempts.at(-1)?.spans ?? []
    const last = spans.at(-1) as Span
    if (last.from >= edit.now) spans.pop()
    spans.push({ kind: 'review', from: Math.max(last.from, edit.now), ...(stuck && { stuck }) })
  }
}

export function settle(edit: Edit): void {
  const { approval, captain, members, phase } = edit.team
  if (phase === 'running') holdBudgets(edit)
  if (edit.team.phase === 'running') timeReviews(edit)
  // However its turn ended, a captain that nothing will wake is revising no more.
  if (approval.kind === 'returned' && !captain.turn && (isDown(captain) || !hasNews(captain))) approval.kind = 'on'
  // Not before its turn has ended, for its last calls and its processes belong to the conversation that it is in.
  for (const member of members) if (member.job?.moveTo && !member.turn) changeConversation(edit, member)
  for (const seat of [captain, ...members]) {
    const attempt = edit.attemptOf(seat)
    if (seat.job && attempt) enterSpan(attempt, spanKind(edit, seat, seat.job, attempt), edit.now)
  }
}
