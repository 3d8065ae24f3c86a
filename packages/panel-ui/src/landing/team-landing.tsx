import { reasonText } from '@agent-team/team-runtime/text'
import type { LandingView, TeamView } from '@agent-team/team-runtime/view'
import { FileDiff, ListChecks } from 'lucide-react'
import { useState } from 'react'
import { useScope } from '../panel/scope.ts'
import { Ask, Field } from '../parts/ask.tsx'
import { Facts, Section } from '../parts/blocks.tsx'
import { Button } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'
import { CaptainsEdits } from './captains-edits.tsx'
import { Command } from './check.tsx'
import { FinalChecks, RecheckControl } from './final.tsx'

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
      topic={{ id: 'checks', tab: 'team' }}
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

/** How the team's work reaches the user's files, and what the user must see to. The rest is on the Changes tab. */
export function TeamLanding({ team }: { team: TeamView }) {
  const t = useText()
  const { archived, openTab } = useScope()
  const { isolation, check, setup, formerChecks, landed, install, final } = team.landing
  const w = t.landing
  const failing = final === 'failed'
  return (
    <Section title={w.title}>
      <CaptainsEdits team={team} />
      {failing && <FinalChecks team={team} open />}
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
        {failing && <RecheckControl team={team} />}
        {landed > 0 && (
          <Button icon={FileDiff} onClick={() => openTab('changes')}>
            {t.changes.see}
          </Button>
        )}
        {!archived && <ChecksEditor landing={team.landing} />}
      </div>
    </Section>
  )
}
