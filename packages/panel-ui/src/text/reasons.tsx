import { moveText, type Naming, reasonText, waitParts, waitText } from '@agent-team/team-runtime/text'
import type { Move, Reason, TaskView, Wait } from '@agent-team/team-runtime/view'
import type { ReactNode } from 'react'
import { useClock } from '../data/hooks.ts'
import { useTasks } from '../panel/scope.ts'
import { useText } from './index.ts'
import { rejectionText } from './rejection.ts'

type Tasks = ReadonlyMap<string, TaskView>

const indexes = new WeakMap<Tasks, Record<'key' | 'role', Map<string | undefined, TaskView>>>()

/** Every row that waits may ask, so the tasks are gone through once. */
function indexOf(tasks: Tasks) {
  const by = (field: 'key' | 'role') => new Map([...tasks.values()].map((task) => [task[field], task]))
  const index = indexes.get(tasks) ?? { key: by('key'), role: by('role') }
  indexes.set(tasks, index)
  return index
}

/** Work is named by its title, and a preset role in the reader's language. */
function useNaming(): Naming {
  const t = useText()
  const tasks = useTasks()
  return {
    task: (id) => (tasks.get(id) ?? indexOf(tasks).key.get(id))?.subject,
    role: (wanted) => t.roleOf(indexOf(tasks).role.get(wanted) ?? {}),
  }
}

export const ReasonText = ({ reason }: { reason: Reason }): string => reasonText(reason, useText().locale, useNaming())

export const MoveText = ({ move }: { move: Move }): string => moveText(move, useText().locale, useNaming())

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
