import type { TeamView } from '@agent-team/team-runtime/view'
import { Archive, Check, Coins, Download, Pause, Play, Square, Undo2 } from 'lucide-react'
import { Ask, Field } from '../parts/ask.tsx'
import { ActionButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'
import { useScope } from './scope.ts'
import { hasEnded, hasTasks, isOver } from './standing.ts'

function BudgetControl({ budget, spent }: { budget: TeamView['budget']; spent: boolean }) {
  const t = useText()
  const { act } = useScope()
  return (
    <Ask
      label={spent ? t.raiseBudget : t.budget}
      icon={Coins}
      look={spent ? 'primary' : undefined}
      submit={t.save}
      topic={{ id: 'budget', title: t.budget, tab: 'team' }}
      onSubmit={(field) => act({ type: 'set_budget', tokens: field('tokens') ? Number(field('tokens')) : undefined })}
    >
      <Field label={t.budgetField}>
        <input
          name="tokens"
          type="number"
          min={1}
          step={1}
          defaultValue={budget && (spent ? budget.spent * 2 : budget.tokens)}
        />
      </Field>
    </Ask>
  )
}

/** What can be done to the whole team in its present phase. */
export function TeamControls({ team }: { team: TeamView }) {
  const t = useText()
  const { act, exportReport } = useScope()
  const { phase, pause, budget, revision, approval } = team
  const spent = budget !== undefined && budget.spent >= budget.tokens && phase === 'paused'
  const working = phase === 'running' && !hasEnded(team)
  return (
    <div className="atp-actions">
      {approval && !approval.returned && (
        <ActionButton icon={Check} look="primary" onAct={() => act({ type: 'approve_plan', revision })}>
          {phase === 'staged' ? t.approve : t.approveChanges}
        </ActionButton>
      )}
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
      {phase !== 'archived' && <BudgetControl budget={budget} spent={spent} />}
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
