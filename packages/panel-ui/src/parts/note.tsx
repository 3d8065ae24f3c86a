import { CircleAlert, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'

export interface NoteProps {
  tone: 'bad' | 'warn'
  title: ReactNode
  actions?: ReactNode
  children?: ReactNode
}

/** A matter for the user, as an item of a list. */
export function Note({ tone, title, actions, children }: NoteProps) {
  const Icon = tone === 'bad' ? CircleAlert : TriangleAlert
  return (
    <li className="atp-box" data-tone={tone} tabIndex={-1}>
      <p className="atp-note-title">
        <Icon className="atp-mark" size={16} />
        {title}
      </p>
      {children}
      <div className="atp-actions">{actions}</div>
    </li>
  )
}
