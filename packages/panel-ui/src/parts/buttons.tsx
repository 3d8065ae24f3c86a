import type { LucideIcon } from 'lucide-react'
import { type ComponentProps, forwardRef, type MouseEvent, useRef, useState } from 'react'
import { useSettling } from './settling.ts'

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'ref'> {
  icon?: LucideIcon
  look?: 'primary' | 'danger' | 'quiet'
}

type Click = MouseEvent<HTMLButtonElement>

/** It is the second or a later click of a double click. */
const isRepeat = ({ detail }: Click): boolean => detail > 1

/** The button that the last first click was on, and what it then said. */
let first: { button: WeakRef<Element>; words: string; at: number } | undefined
const RUN_MS = 1500

/** Lets a run of clicks count only for the button on which it began, as on Zoom in, and not for what comes in its place. */
const guarded = (onClick: ButtonProps['onClick']) => (event: Click) => {
  const { currentTarget: button, timeStamp: at } = event
  const words = `${button.getAttribute('aria-label') ?? button.textContent} ${button.getAttribute('aria-expanded')}`
  const goesOn = first?.button.deref() === button && first.words === words && at - first.at < RUN_MS
  if (isRepeat(event) && !goesOn) return event.preventDefault()
  first = { button: new WeakRef(button), words, at }
  onClick?.(event)
}

export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { icon: Icon, look, onClick, children, ...rest },
  ref,
) {
  return (
    <button ref={ref} type="button" className="atp-button" data-look={look} onClick={guarded(onClick)} {...rest}>
      {Icon && <Icon size={14} />}
      {children}
    </button>
  )
})

export function IconButton({
  icon: Icon,
  label,
  onClick,
  ...rest
}: ComponentProps<'button'> & { icon: LucideIcon; label: string }) {
  return (
    <button type="button" className="atp-icon" aria-label={label} title={label} onClick={guarded(onClick)} {...rest}>
      <Icon size={16} />
    </button>
  )
}

/** Ignores a second press until the first has been answered. */
export function useBusy(): [boolean, (work: () => Promise<unknown>) => void] {
  const [busy, setBusy] = useState(false)
  const run = (work: () => Promise<unknown>) => {
    if (busy) return
    setBusy(true)
    void work().finally(() => setBusy(false))
  }
  return [busy, run]
}

/**
 * It acts at once, so it ignores a press that was meant for something else: a repeat, or one just after it has
 * appeared, moved or changed its words. It is never `disabled`, which would drop the keyboard's focus.
 */
export function ActionButton({ onAct, ...rest }: ButtonProps & { onAct: () => Promise<unknown> }) {
  const [busy, run] = useBusy()
  const button = useRef<HTMLButtonElement>(null)
  const change = useSettling(button)
  const onClick = (event: Click) => {
    // The keyboard stays with a button that moves.
    const astray = event.detail === 0 ? change === 'reworded' : change !== undefined
    if (!astray && !isRepeat(event)) run(onAct)
  }
  return (
    <Button
      {...rest}
      ref={button}
      aria-disabled={busy || change !== undefined}
      aria-busy={busy}
      onClick={onClick}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    />
  )
}
