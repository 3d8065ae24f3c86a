import type { FinalState, TeamView } from '@agent-team/team-runtime/view'
import { RefreshCw } from 'lucide-react'
import { useScope } from '../panel/scope.ts'
import { ActionButton } from '../parts/buttons.tsx'
import type { Tone } from '../parts/marks.tsx'
import { someTitles } from '../tasks/state.ts'
import { useText } from '../text/index.ts'
import { Check, TreeName } from './check.tsx'

const NAMED_TASKS = 8

export const FINAL_TONES: Record<FinalState, Tone> = {
  running: 'landing',
  passed: 'good',
  failed: 'bad',
  gone: 'bad',
  not_run: 'warn',
  unchecked: 'warn',
}

/** Goes wherever a count of completed tasks could be taken for the verdict on the whole. */
export function FinalVerdict({ team: { landing } }: { team: TeamView }) {
  const t = useText()
  if (!landing.final) return null
  return (
    <span className="atp-toned" data-tone={FINAL_TONES[landing.final]}>
      {t.landing.final[landing.final]}
    </span>
  )
}

/** The checks may well pass, so their box must say why it is red. */
function Gone({ team }: { team: TeamView }) {
  const t = useText()
  const titles = team.tasks.filter(({ change }) => change?.fate === 'gone').map(({ subject }) => subject)
  return <p className="atp-toned">{t.goneWork(someTitles(titles, NAMED_TASKS, t))}</p>
}

/** What ran on the tree that the team leaves. With `open`, the first failure shows its output. */
export function FinalChecks({ team, open = false }: { team: TeamView; open?: boolean }) {
  const t = useText()
  const { final, finalRuns, moreRuns } = team.landing
  const tree = finalRuns[0]?.tree
  if (!final || finalRuns.length === 0) return null
  return (
    <div className="atp-box" data-tone={FINAL_TONES[final]}>
      <p className="atp-strong">
        {t.changes.finalTree} {tree && <TreeName tree={tree} />}
      </p>
      {final === 'gone' && <Gone team={team} />}
      {finalRuns.map((run, index) => (
        <Check key={run.command} run={run} open={open && index === 0} />
      ))}
      {moreRuns > 0 && <p className="atp-muted">{t.landing.moreRuns(moreRuns)}</p>}
    </div>
  )
}

export function RecheckControl({ team: { landing, phase } }: { team: TeamView }) {
  const t = useText()
  const { act, archived } = useScope()
  const { final, finalRuns } = landing
  if (archived || phase === 'paused' || (finalRuns.length === 0 && final !== 'gone')) return null
  return (
    <ActionButton
      icon={RefreshCw}
      look={final === 'failed' ? 'primary' : undefined}
      onAct={() => act({ type: 'recheck' })}
    >
      {t.recheck}
    </ActionButton>
  )
}
