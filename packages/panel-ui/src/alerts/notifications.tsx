import { Bell, BellOff } from 'lucide-react'
import { useState } from 'react'
import { useStore } from 'zustand'
import { createJSONStorage, persist } from 'zustand/middleware'
import { createStore } from 'zustand/vanilla'
import { IconButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'
import type { Cause } from './causes.ts'

const REMEMBERED = 200

/** Kept by the browser, so that neither a reload nor a second tab calls again. `told` holds `<team id> <cause>`. */
const record = createStore<{ muted: boolean; told: string[] }>()(
  persist(() => ({ muted: false as boolean, told: [] as string[] }), {
    name: 'agent-team-web:calls',
    storage: createJSONStorage(() => localStorage),
    skipHydration: true,
    merge: (stored, first) =>
      Array.isArray((stored as typeof first | undefined)?.told) ? (stored as typeof first) : first,
  }),
)

function readRecord() {
  // Without storage there is no `persist`, and the page's own memory has to do.
  void (record.persist as typeof record.persist | undefined)?.rehydrate()
  return record.getState()
}

/** The due causes that the user has not been told of, which count as told from now on. One that is over is forgotten. */
export function takeUntold(teamId: string, causes: Cause[]): Cause[] {
  const { told } = readRecord()
  const nameOf = ({ key }: Cause) => `${teamId} ${key}`
  const untold = causes.filter((cause) => cause.due && !told.includes(nameOf(cause)))
  const lasting = told.filter((name) => !name.startsWith(`${teamId} `) || causes.map(nameOf).includes(name))
  if (untold.length > 0 || lasting.length < told.length)
    record.setState({ told: [...lasting, ...untold.map(nameOf)].slice(-REMEMBERED) })
  return untold
}

/** A page that is not served securely has no notifications. */
const permission = () => (typeof Notification === 'undefined' ? 'denied' : Notification.permission)

export function notify(title: string, options: NotificationOptions, onClick: () => void): void {
  if (permission() !== 'granted' || readRecord().muted) return
  try {
    const notification = new Notification(title, options)
    notification.addEventListener('click', () => {
      window.focus()
      notification.close()
      onClick()
    })
  } catch {
    // A phone's browser allows them only to a service worker. The tab's title still calls.
  }
}

/** The browser is asked for permission only when the user presses this. */
export function NotifyButton() {
  const t = useText()
  const [allowed, setAllowed] = useState(() => readRecord() && permission())
  const muted = useStore(record, (state) => state.muted)
  if (allowed === 'denied') return null
  const on = allowed === 'granted' && !muted
  const toggle = async () => {
    record.setState({ ...readRecord(), muted: on })
    if (!on) setAllowed(await Notification.requestPermission())
  }
  return (
    <IconButton icon={on ? Bell : BellOff} label={t.window.notify} aria-pressed={on} onClick={() => void toggle()} />
  )
}
