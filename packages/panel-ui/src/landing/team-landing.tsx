import { reasonText } from '@agent-team/team-runtime/text'
import type { CommitReport, LandingView, TeamView } from '@agent-team/team-runtime/view'
import { ListChecks, RefreshCw } from 'lucide-react'
import { useState } from 'react'
import { useScope } from '../panel/scope.ts'
import { Ask, Field } from '../parts/ask.tsx'
import { Facts, Section } from '../parts/blocks.tsx'
import { ActionButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'
import { Check, Command } from './check.tsx'
import { CommitControl, CommitOutcome } from './commit.tsx'

function ChecksEditor({ landing }: { landing: LandingView }) {
  const t = useText()
  const { act } = useScope()
  // As it was when the form opened, so that an untouched field does not undo the captain's change.
  const [before, setBefore] = useState(landing)
  const names = landing.isolation.kind === 'checkouts' ? (['check', 'setup'] as const) : (['check'] as const)
  return (
    <Ask
      label={landing.check ? t.changeCheck : t.setCheck}
      icon={ListChecks}
      submit={t.save}
      onOpen={() => setBefore(landing)}
      onSubmit={async (field) => {
        const changed = names.filter((name) => field(name) !== (before[name] ?? ''))
        const commands = Object.fromEntries(changed.map((name) => [name, field(name)]))
        return changed.length === 0 || act({ type: 'set_checks', ...commands })
      }}
    >
      {names.map((name) => (
        <Field key={name} label={t.commandField[name]}>
          <textarea name={name} defaultValue={before[name]} required={before[name] !== undefined} spellCheck={false} />
        </Field>
      ))}
    </Ask>
  )
}

const Commands = ({ texts }: { texts: string[] }) =>
  texts.map((text, index) => (
    <p key={index}>
      <Command text={text} />
    </p>
  ))

/** How the team's work reaches the user's files, what is checked on the way, and what the user can do about both. */
export function TeamLanding({ team: { landing, phase } }: { team: TeamView }) {
  const t = useText()
  const { act, archived } = useScope()
  const [report, setReport] = useState<CommitReport>()
  const { isolation, check, setup, formerChecks, landed, install, final, finalRuns, moreRuns } = landing
  const w = t.landing
  return (
    <Section title={w.title}>
      {finalRuns.length > 0 && (
        <div className="atp-box" data-tone={final === 'failed' ? 'bad' : undefined}>
          {finalRuns.map((run, index) => (
            <Check key={run.command} run={run} open={index === 0} />
          ))}
          {moreRuns > 0 && <p className="atp-muted">{w.moreRuns(moreRuns)}</p>}
        </div>
      )}
      {install.length > 0 && (
        <div className="atp-box" data-tone="warn">
          <p className="atp-strong">{w.install}</p>
          <Commands texts={install} />
        </div>
      )}
      {formerChecks.length > 0 && (
        <div className="atp-box" data-tone="warn">
          <p className="atp-strong">{w.formerCheck}</p>
          <Commands texts={formerChecks} />
        </div>
      )}
      <p>
        {w.sentences(
          w.isolation[isolation.kind],
          isolation.why && reasonText(isolation.why, t.locale),
          landed > 0 && w.landed(landed),
          !check && w.noCheck,
        )}
      </p>
      <Facts
        rows={[
          [w.check, check && <Command text={check} />],
          [w.setup, isolation.kind === 'checkouts' && setup && <Command text={setup} />],
        ]}
      />
      <div className="atp-actions">
        {landed > 0 && <CommitControl onMade={setReport} />}
        {!archived && phase !== 'paused' && (finalRuns.length > 0 || final === 'gone') && (
          <ActionButton
            icon={RefreshCw}
            look={final === 'failed' ? 'primary' : undefined}
            onAct={() => act({ type: 'recheck' })}
          >
            {t.recheck}
          </ActionButton>
        )}
        {!archived && <ChecksEditor landing={landing} />}
      </div>
      {report && <CommitOutcome report={report} />}
    </Section>
  )
}
