import type { SettingsChange } from '@agent-team/team-runtime/view'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Row } from './row.tsx'
import type { SettingsStrings } from './strings.ts'
import { keepUnsaved, unsavedTexts } from './unsaved.ts'
import type { Saving } from './use-settings.ts'

export interface RowContext {
  saving: Saving
  t: SettingsStrings
}

interface TypedRowProps extends RowContext {
  id: string
  name: string
  note: ReactNode
  /** `caption` is shown above a field that the row's name does not explain. */
  fields: { label: string; value: string; caption?: string; placeholder?: string }[]
  /** Nothing if the texts make no setting, which `advice` then explains. */
  changeOf: (texts: string[]) => SettingsChange | undefined
  advice: string
}

/** A setting of numbers. Like every other, it needs no Save: leaving its fields or closing the page saves it too. */
export function TypedRow({ saving, t, id, name, note, fields, changeOf, advice }: TypedRowProps) {
  // NFKC turns the full-width digits of a Chinese keyboard into plain ones.
  const read = (texts: string[]) => changeOf(texts.map((text) => text.normalize('NFKC').trim()))
  const [draft, setDraft] = useState(() => unsavedTexts(id))
  const [problem, setProblem] = useState(draft && (read(draft) ? 'unsaved' : 'invalid'))
  const edited = useRef(false)

  async function save() {
    if (!draft) return
    edited.current = false
    const change = read(draft)
    setProblem(change ? undefined : 'invalid')
    if (!change || !(await saving.save(id, change))) return
    if (unsavedTexts(id) === draft) keepUnsaved(id, undefined)
    setDraft((now) => (now === draft ? undefined : now))
  }

  const leave = useRef(() => {})
  useEffect(() => {
    leave.current = () => void (edited.current && save())
  })
  useEffect(() => () => leave.current(), [])

  const texts = draft ?? fields.map(({ value }) => value)
  const outcome = saving.outcomes.get(id)
  const shown = !draft || outcome?.error !== undefined ? outcome : undefined
  return (
    <Row
      name={name}
      note={note}
      outcome={problem ? { error: problem === 'invalid' ? advice : t.unsaved } : shown}
      t={t}
    >
      <form
        className="atws-row-controls atws-typed"
        onSubmit={(event) => {
          event.preventDefault()
          void save()
        }}
        onBlur={({ currentTarget: form, relatedTarget }) => {
          // While another window is in front the field stays active, and the number may be half typed.
          if (!form.contains(relatedTarget ?? document.activeElement)) leave.current()
        }}
      >
        {fields.map(({ label, caption, placeholder }, place) => (
          <label key={label}>
            {caption}
            <input
              className="atws-input"
              inputMode="decimal"
              aria-label={label}
              aria-invalid={problem === 'invalid'}
              placeholder={placeholder}
              value={texts[place]}
              onChange={({ target }) => {
                edited.current = true
                const typed = texts.with(place, target.value)
                setDraft(typed)
                keepUnsaved(id, typed)
              }}
            />
          </label>
        ))}
        <button type="submit" className="atws-button" aria-disabled={!draft}>
          {t.save}
        </button>
      </form>
    </Row>
  )
}
