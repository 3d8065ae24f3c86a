import type { SettingsChange, SettingsClient, SettingsView } from '@agent-team/team-runtime/view'
import { useEffect, useState } from 'react'
import type { Locale } from '../props.ts'
import { rejectionText } from '../text/rejection.ts'

export interface Saving {
  /** `field` names the control, so that the outcome shows beside it. Resolves to whether the change was stored. */
  save(field: string, change: SettingsChange): Promise<boolean>
  outcomes: ReadonlyMap<string, { error?: string }>
}

const queues = new WeakMap<SettingsClient, Promise<unknown>>()

/** One call at a time, even from a page that has since closed, so that the last answer is the newest. */
function inTurn(client: SettingsClient, call: () => Promise<SettingsView>): Promise<SettingsView> {
  const answer = Promise.resolve(queues.get(client)).then(call, call)
  queues.set(client, answer)
  return answer
}

/** The page shows only what the host has stored, so a switch never claims a grant that was not saved. */
export function useSettings(client: SettingsClient, locale: Locale) {
  const [loaded, setLoaded] = useState<{ view?: SettingsView; error?: unknown }>({})
  const [tries, setTries] = useState(0)
  const [outcomes, setOutcomes] = useState<Saving['outcomes']>(new Map())

  useEffect(() => {
    let [current, loading] = [true, false]
    const load = () => {
      if (loading) return
      loading = true
      void inTurn(client, () => client.load())
        .then(
          (view) => current && setLoaded({ view }),
          (error: unknown) => current && setLoaded(({ view }) => ({ view, error })),
        )
        .finally(() => (loading = false))
    }
    // Another tab or window may have changed them meanwhile.
    const onReturn = () => document.hidden || load()
    load()
    window.addEventListener('focus', onReturn)
    document.addEventListener('visibilitychange', onReturn)
    return () => {
      current = false
      window.removeEventListener('focus', onReturn)
      document.removeEventListener('visibilitychange', onReturn)
    }
  }, [client, tries])

  const save: Saving['save'] = async (field, change) => {
    // A failure stays until its own field is saved; "Saved" shows only on the latest.
    const report = (error?: string) =>
      setOutcomes((all) => new Map([...all].filter(([, outcome]) => outcome.error !== undefined)).set(field, { error }))
    try {
      setLoaded({ view: await inTurn(client, () => client.save(change)) })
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
