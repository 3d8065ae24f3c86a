import type { SettingsChange, SettingsClient, SettingsView } from '@agent-team/team-runtime/view'
import { useEffect, useRef, useState } from 'react'
import type { Locale } from '../props.ts'
import { rejectionText } from '../text/rejection.ts'

export interface Saving {
  /** `field` names the control, so that the outcome shows beside it. Resolves to whether the change was stored. */
  save(field: string, change: (view: SettingsView) => SettingsChange): Promise<boolean>
  outcomes: ReadonlyMap<string, { error?: string }>
}

/** The page shows only what the host has stored, so a switch never claims a grant that was not saved. */
export function useSettings(client: SettingsClient, locale: Locale) {
  const [loaded, setLoaded] = useState<{ view?: SettingsView; error?: unknown }>({})
  const [tries, setTries] = useState(0)
  const [outcomes, setOutcomes] = useState<Saving['outcomes']>(new Map())
  // Each change is built from the answer to the one before, so quick clicks cannot undo each other.
  const latest = useRef<Promise<SettingsView>>()

  useEffect(() => {
    let current = true
    latest.current = client.load()
    latest.current.then(
      (view) => current && setLoaded({ view }),
      (error: unknown) => current && setLoaded({ error }),
    )
    return () => {
      current = false
    }
  }, [client, tries])

  const save: Saving['save'] = async (field, change) => {
    const before = latest.current
    if (!before) return false
    const saving = before.then((view) => client.save(change(view)))
    latest.current = saving.catch(() => before)
    // A failure stays until its own field is saved; "Saved" shows only on the latest.
    const report = (error?: string) =>
      setOutcomes((all) => new Map([...all].filter(([, outcome]) => outcome.error !== undefined)).set(field, { error }))
    try {
      setLoaded({ view: await saving })
      report()
      return true
    } catch (error) {
      report(rejectionText(error, locale))
      return false
    }
  }

  return {
    view: loaded.view,
    error: loaded.error === undefined ? undefined : rejectionText(loaded.error, locale),
    reload: () => setTries(tries + 1),
    saving: { save, outcomes } satisfies Saving,
  }
}
