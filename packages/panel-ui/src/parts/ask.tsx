import { type FormEvent, type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef, useState } from 'react'
import { useText } from '../text/index.ts'
import { Button, type ButtonProps, useBusy } from './buttons.tsx'
import { draftKey, holdDraft, keepDraft, markInterrupted, type Topic, useDrafts, useDraftTeam } from './drafts.ts'
import { changesIn, fill, valuesOf } from './form-fields.ts'

interface AskProps extends Pick<ButtonProps, 'icon' | 'look'> {
  label: string
  submit: string
  /** What it does cannot be undone. */
  final?: boolean
  /**
   * Give it to every form that is typed in. What is typed into its named, uncontrolled fields is then kept until it is
   * sent or cancelled, even over a reload.
   */
  topic?: Topic
  /** Resolves to whether it was done. If not, the form stays, with all that was typed. */
  onSubmit: (field: (name: string) => string) => Promise<boolean>
  onOpen?: () => void
  children: ReactNode
}

/** A button that unfolds a small form on a line of its own. Put it in an `atp-actions` row. */
export function Ask(props: AskProps) {
  const teamId = useDraftTeam()
  const key = props.topic && draftKey(teamId, props.topic.id)
  // Another topic gets another form, so that no text passes from one to the other.
  return <Form key={key} {...props} teamId={teamId} draftKey={key} />
}

type FormProps = AskProps & { teamId: string; draftKey?: string }

function Form({
  label,
  icon,
  look,
  submit,
  final,
  topic,
  onSubmit,
  onOpen,
  children,
  teamId,
  draftKey: key,
}: FormProps) {
  const t = useText()
  const draft = useDrafts(({ drafts }) => (key ? drafts[key] : undefined))
  /** What the user last did. Until then, it is open if it has a draft. */
  const [unfolded, setUnfolded] = useState<boolean>()
  const open = unfolded ?? draft !== undefined
  const [busy, run] = useBusy()
  const opener = useRef<HTMLButtonElement>(null)
  const form = useRef<HTMLFormElement>(null)

  useLayoutEffect(() => (key ? holdDraft(key) : undefined), [key])
  useLayoutEffect(() => {
    const element = form.current
    return () => {
      if (element?.contains(document.activeElement)) markInterrupted(key)
    }
  }, [open, key])
  // The same form may stand in two places, or on two pages. The one that is being typed in leads.
  const known = useRef(draft)
  useLayoutEffect(() => {
    const mine = document.hasFocus() && form.current?.contains(document.activeElement)
    if (draft && form.current && !mine) fill(form.current, draft.fields)
    if (!draft && known.current && !mine) setUnfolded(undefined)
    known.current = draft
  }, [draft, open])
  useEffect(() => {
    if (!unfolded || form.current?.contains(document.activeElement)) return
    form.current?.scrollIntoView({ block: 'nearest' })
    const find = (selector: string) => form.current?.querySelector<HTMLElement>(selector)
    const first = find('[type=radio]:checked') ?? find('input, textarea, select, [type=button]')
    first?.focus()
  }, [unfolded])

  const keep = ({ currentTarget }: FormEvent<HTMLFormElement>) => {
    if (!key || !topic) return
    const changes = changesIn(currentTarget)
    setUnfolded(true)
    keepDraft(key, changes && { ...topic, title: topic.title ?? label, teamId, ...changes })
  }
  const fold = () => {
    setUnfolded(false)
    opener.current?.focus()
  }
  const finish = () => {
    fold()
    if (key) keepDraft(key)
  }
  const send = (event: FormEvent<HTMLFormElement>) => {
    event.preventDefault()
    const element = event.currentTarget
    run(async () => {
      // The form often goes before its answer comes, and its text is not unsent meanwhile.
      const release = key && holdDraft(key)
      try {
        if (await onSubmit((name) => valuesOf(element, name).join('\n').trim())) finish()
      } finally {
        if (release) release()
      }
    })
  }
  const onKeyDown = (event: KeyboardEvent<HTMLFormElement>) => {
    // An input method uses both keys for itself.
    if (event.nativeEvent.isComposing) return event.stopPropagation()
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.requestSubmit()
    if (event.key !== 'Escape') return
    event.stopPropagation()
    fold()
  }
  return (
    <>
      <Button
        ref={opener}
        icon={icon}
        look={open ? undefined : look}
        aria-expanded={open}
        onClick={() => {
          if (!open && !draft) onOpen?.()
          setUnfolded(!open)
        }}
      >
        {label}
      </Button>
      {open && (
        <form ref={form} className="atp-form" aria-label={label} onSubmit={send} onChange={keep} onKeyDown={onKeyDown}>
          {children}
          <div className="atp-actions">
            <Button type="submit" look={final ? 'danger' : 'primary'} aria-disabled={busy} aria-busy={busy}>
              {submit}
            </Button>
            <Button look="quiet" onClick={finish}>
              {t.cancel}
            </Button>
          </div>
        </form>
      )}
    </>
  )
}

export function Field({ label, children }: { label: string; children: ReactNode }) {
  return (
    <label className="atp-field">
      <span>{label}</span>
      {children}
    </label>
  )
}
