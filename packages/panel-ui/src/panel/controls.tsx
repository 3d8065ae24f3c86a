import type { TeamView } from '@agent-team/team-runtime/view'
import { Archive, Coins, Download, Pause, Play, Square, Undo2 } from 'lucide-react'
import { Ask, Field } from '../parts/ask.tsx'
import { ActionButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'
import { ApproveControl } from './approve.tsx'
import { useScope } from './scope.ts'
import { hasEnded, hasTasks, isOver } from './standing.ts'

/** The budget that keeps a paused team from going on. */
function spentBudget({ phase, budget, moneyBudget, cost }: TeamView): 'tokens' | 'money' | undefined {
  if (phase !== 'paused') return undefined
  if (cost && moneyBudget && cost.amount >= moneyBudget) return 'money'
  return budget && budget.spent >= budget.tokens ? 'tokens' : undefined
}

function BudgetControl({ team }: { team: TeamView }) {
  const t = useText()
  const { act } = useScope()
  const { budget, moneyBudget, cost, currency } = team
  const spent = spentBudget(team)
  const hasMoney = currency !== undefined || moneyBudget !== undefined
  async function save(field: (name: string) => string) {
    const [tokens, amount] = [Number(field('tokens')) || undefined, (hasMoney && Number(field('amount'))) || undefined]
    // A paused team may be waiting for the same amount in a new currency.
    const changesMoney = amount !== moneyBudget || (amount !== undefined && team.phase === 'paused')
    if (changesMoney && !(await act({ type: 'set_money_budget', amount }))) return false
    return (changesMoney && tokens === budget?.tokens) || act({ type: 'set_budget', tokens })
  }
  return (
    <Ask
      label={spent ? t.raiseBudget : t.budget}
      icon={Coins}
      look={spent ? 'primary' : undefined}
      submit={t.save}
      topic={{ id: 'budget', title: t.budget, tab: 'team' }}
      onSubmit={save}
    >
      {hasMoney && (
        <Field label={t.moneyBudgetField(currency ?? t.cost)}>
          <input
            name="amount"
            type="number"
            min={0.0001}
            step="any"
            defaultValue={spent === 'money' && cost ? Number((cost.amount * 2).toPrecision(2)) : moneyBudget}
          />
        </Field>
      )}
      <Field label={t.budgetField}>
        <input
          name="tokens"
          type="number"
          min={1}
          step={1}
          defaultValue={budget && (budget.spent >= budget.tokens && spent ? budget.spent * 2 : budget.tokens)}
        />
      </Field>
    </Ask>
  )
}

/** What can be done to the whole team in its present phase. */
export function TeamControls({ team }: { team: TeamView }) {
  const t = useText()
  const { act, exportReport } = useScope()
  const { phase, pause, approval } = team
  const spent = spentBudget(team)
  // One that is already set can still be removed.
  const budgets = !team.noBudget || team.budget || team.moneyBudget
  const working = phase === 'running' && !hasEnded(team)
  return (
    <div className="atp-actions">
      <ApproveControl team={team} />
      {approval && (
        <Ask
          label={t.sendBack}
          icon={Undo2}
          submit={t.send}
          // A later round of changes begins with another task.
          topic={{ id: `return ${phase} ${team.tasks.find(({ unapproved }) => unapproved)?.id}` }}
          onSubmit={(field) => act({ type: 'return_plan', comment: field('comment') })}
        >
          <Field label={t.sendBackField}>
            <textarea name="comment" required />
          </Field>
        </Ask>
      )}
      {(working || (pause && pause.by !== 'host' && !spent)) && (
        <ActionButton
          icon={pause ? Play : Pause}
          look={phase === 'paused' ? 'primary' : undefined}
          onAct={() => act({ type: pause ? 'resume' : 'pause' })}
        >
          {pause ? t.resume : t.pause}
        </ActionButton>
      )}
      {hasEnded(team) && (
        <ActionButton icon={Download} look={isOver(team) && !approval ? 'primary' : undefined} onAct={exportReport}>
          {t.report}
        </ActionButton>
      )}
      {phase !== 'archived' && budgets && <BudgetControl team={team} />}
      {(working || phase === 'paused') && hasTasks(team) && (
        <Ask label={t.stop} icon={Square} submit={t.stopConfirm} final onSubmit={() => act({ type: 'stop' })}>
          <p>{t.stopHint}</p>
        </Ask>
      )}
      {phase !== 'archived' && (!working || !hasTasks(team)) && (
        <Ask label={t.archive} icon={Archive} submit={t.archiveConfirm} final onSubmit={() => act({ type: 'archive' })}>
          <p>{t.archiveHint}</p>
        </Ask>
      )}
    </div>
  )
}
