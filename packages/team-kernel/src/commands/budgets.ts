import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import { beyondBudgets } from '../rules/spending.ts'
import { defined, USER } from '../schema/index.ts'
import { liftBudgetPause } from '../transitions/phase.ts'
import type { CommandOf } from './input.ts'

/** It goes by the team's file, for the process that sets a budget need not have the hosts. */
function requireMetered({ team }: Edit): void {
  const name = beyondBudgets(team)
  if (name) throw refusal({ code: 'no_usage', name })
}

export function setBudget(edit: Edit, { tokens, reason }: CommandOf<'set_budget'>): void {
  const { team } = edit
  if (tokens) requireMetered(edit)
  const users = team.budget?.setBy === USER ? team.budget : undefined
  if (users && edit.by !== USER && (tokens ?? Infinity) > users.tokens)
    throw refusal({ code: 'users_budget', count: users.tokens })
  if (tokens) team.budget = { tokens, setBy: edit.by === USER || users ? 'user' : 'captain' }
  else delete team.budget
  edit.emit('team-updated', { budget: tokens ?? 0, ...(reason && { reason }) })
  liftBudgetPause(edit)
}

export function setMoneyBudget(edit: Edit, { amount }: CommandOf<'set_money_budget'>): void {
  if (amount) requireMetered(edit)
  if (amount) edit.team.moneyBudget = { amount, ...defined({ currency: edit.team.prices?.currency }) }
  else delete edit.team.moneyBudget
  edit.emit('team-updated', { moneyBudget: amount ?? 0 })
  liftBudgetPause(edit)
}
