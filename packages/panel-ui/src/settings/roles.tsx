import type { RoleView } from '@agent-team/team-runtime/view'
import { X } from 'lucide-react'
import { useId, useRef } from 'react'
import { Whale } from '../artwork/index.ts'
import type { Locale } from '../props.ts'
import { SETTINGS_STRINGS } from './strings.ts'

export function RoleCard({ role, locale }: { role: RoleView; locale: Locale }) {
  const t = SETTINGS_STRINGS[locale]
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  const title = role.title[locale]
  const text = role.text[locale]
  return (
    <li>
      <button
        type="button"
        className="atws-link"
        aria-label={t.viewRole(title)}
        aria-haspopup="dialog"
        title={text.slogan}
        onClick={() => dialog.current?.showModal()}
      >
        <Whale role={role.id} size={28} />
        {title}
      </button>
      {/* Escape must close this dialog alone, not the host's settings around it. */}
      <dialog
        ref={dialog}
        className="atws-dialog"
        aria-labelledby={titleId}
        onKeyDown={(event) => event.stopPropagation()}
      >
        <div className="atws-dialog-head">
          <Whale role={role.id} action="reporting" size={72} />
          <div>
            <div className="atws-dialog-title">
              <h4 id={titleId}>{title}</h4>
              <code>{role.id}</code>
            </div>
            <p>{text.slogan}</p>
          </div>
          <button type="button" className="atws-icon" aria-label={t.close} onClick={() => dialog.current?.close()}>
            <X size={16} aria-hidden="true" />
          </button>
        </div>
        <dl>
          {(['way', 'deliverables', 'principles'] as const).map((part) => (
            <div key={part}>
              <dt>{t[part]}</dt>
              <dd>{text[part]}</dd>
            </div>
          ))}
        </dl>
      </dialog>
    </li>
  )
}
