import { type ReactNode, useRef } from 'react'
import type { SettingsStrings } from './strings.ts'

interface RowProps {
  name: string
  note: ReactNode
  outcome: { error?: string } | undefined
  t: SettingsStrings
  children: ReactNode
}

/** One setting: what it is, its controls, and how its last save went. */
export function Row({ name, note, outcome, t, children }: RowProps) {
  return (
    <li className="atws-row">
      <div className="atws-row-text">
        <span className="atws-row-name">
          {name}
          <output className="atws-saved">{outcome && outcome.error === undefined ? t.saved : ''}</output>
        </span>
        <span className="atws-note">{note}</span>
      </div>
      <div className="atws-row-controls">{children}</div>
      {outcome?.error !== undefined && (
        <p className="atws-error" role="alert">
          {t.saveFailed(outcome.error)}
        </p>
      )}
    </li>
  )
}

export function Switch({ label, on, onSet }: { label: string; on: boolean; onSet: (on: boolean) => void }) {
  // A press that brings the window to the front also refreshes the page, and must mean what the user saw.
  const seen = useRef<boolean>()
  return (
    <button
      type="button"
      className="atws-switch"
      role="switch"
      aria-checked={on}
      aria-label={label}
      onPointerDown={() => (seen.current = on)}
      onClick={({ detail: clicks }) => {
        if (clicks < 2) onSet(!(clicks === 1 ? (seen.current ?? on) : on))
        seen.current = undefined
      }}
    />
  )
}
