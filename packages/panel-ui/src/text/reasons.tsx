import { type Naming, reasonText, waitParts, waitText } from '@agent-team/team-runtime/text'
import type { Reason, Wait } from '@agent-team/team-runtime/view'
import type { ReactNode } from 'react'
import { useClock } from '../data/hooks.ts'
import { useTasks } from '../panel/scope.ts'
import { useText } from './index.ts'
import { rejectionText } from './rejection.ts'

/** Work is named by its title, and a preset role in the reader's language. */
function useNaming(): Naming {
  const t = useText()
  const tasks = useTasks()
  return {
    task: (id) => (tasks.get(id) ?? [...tasks.values()].find(({ key }) => key === id))?.subject,
    role: (wanted) => t.roleOf([...tasks.values()].find(({ role }) => role === wanted) ?? {}),
  }
}

export const ReasonText = ({ reason }: { reason: Reason }): string => reasonText(reason, useText().locale, useNaming())

export const ErrorText = ({ error }: { error: unknown }): string => rejectionText(error, useText().locale, useNaming())

export function WaitText({ wait }: { wait: Wait }): string {
  const [{ locale }, naming] = [useText(), useNaming()]
  return useClock((now) => waitText(wait, locale, now, naming))
}

/** One half of a `WaitText`, for a box that sets the two apart. */
export function WaitPart({ wait, part }: { wait: Wait; part: 'title' | 'cause' }): ReactNode {
  const [{ locale }, naming] = [useText(), useNaming()]
  const text = useClock((now) => waitParts(wait, locale, now, naming)[part])
  return part === 'title' ? text : text && <p>{text}</p>
}
