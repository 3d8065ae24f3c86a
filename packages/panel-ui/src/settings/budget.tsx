import type { SettingsClient } from '@agent-team/team-runtime/view'
import { useEffect, useRef, useState } from 'react'
import { Row } from './row.tsx'
import type { SettingsStrings } from './strings.ts'
import type { Saving } from './use-settings.ts'

/** Digits, plain or grouped in threes. `1.500` and `1,5` could mean two things, so they are not guessed at. */
const WHOLE_NUMBER = /^[1-9](\d{0,14}|\d{0,2}([, ]\d{3}){1,4})$/

/** Nothing if the text is no budget. */
function budgetIn(text: string): { tokens?: number } | undefined {
  // NFKC turns the full-width digits of a Chinese keyboard into plain ones.
  const typed = text.normalize('NFKC').trim()
  if (typed === '') return {}
  return WHOLE_NUMBER.test(typed) ? { tokens: Number(typed.replace(/\D/g, '')) } : undefined
}

/** What was typed and could not be saved. It outlives the page, so that the next one shows it. */
const unsaved = new WeakMap<SettingsClient, string>()

interface BudgetProps {
  client: SettingsClient
  tokens: number | undefined
  saving: Saving
  t: SettingsStrings
}

/** Like every other setting, it needs no Save: leaving the field or closing the page saves it too. */
export function BudgetRow({ client, tokens, saving, t }: BudgetProps) {
  const [draft, setDraft] = useState(() => unsaved.get(client))
  const [problem, setProblem] = useState<'badBudget' | 'unsavedBudget' | undefined>(
    draft === undefined ? undefined : budgetIn(draft) ? 'unsavedBudget' : 'badBudget',
  )
  const edited = useRef(false)

  async function save() {
    if (draft === undefined) return
    edited.current = false
    unsaved.set(client, draft)
    const budget = budgetIn(draft)
    setProblem(budget ? undefined : 'badBudget')
    if (!budget || !(await saving.save('budget', { type: 'budget', ...budget }))) return
    if (unsaved.get(client) === draft) unsaved.delete(client)
    setDraft((now) => (now === draft ? undefined : now))
  }

  const leave = useRef(() => {})
  useEffect(() => {
    leave.current = () => void (edited.current && save())
  })
  useEffect(() => () => leave.current(), [])

  const outcome = saving.outcomes.get('budget')
  const shown = draft === undefined || outcome?.error !== undefined ? outcome : undefined
  return (
    <Row name={t.budget} note={t.budgetHint} outcome={problem ? { error: t[problem] } : shown} t={t}>
      <form
        className="atws-row-controls"
        onSubmit={(event) => {
          event.preventDefault()
          void save()
        }}
        onBlur={({ currentTarget: form, relatedTarget }) => {
          // While another window is in front the field stays active, and the number may be half typed.
          if (!form.contains(relatedTarget ?? document.activeElement)) leave.current()
        }}
      >
        <input
          className="atws-input atws-budget"
          inputMode="numeric"
          aria-label={t.budget}
          aria-invalid={problem === 'badBudget'}
          placeholder={t.noBudget}
          value={draft ?? tokens?.toLocaleString('en-US') ?? ''}
          onChange={({ target }) => {
            edited.current = true
            setDraft(target.value)
          }}
        />
        <button type="submit" className="atws-button" aria-disabled={draft === undefined}>
          {t.save}
        </button>
      </form>
    </Row>
  )
}
