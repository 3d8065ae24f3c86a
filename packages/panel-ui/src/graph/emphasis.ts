import type { TaskView } from '@agent-team/team-runtime/view'
import { createContext, useContext } from 'react'
import { type StoreApi, useStore } from 'zustand'

/** A task, with all that leads to it and from it. */
export interface Trace {
  id: string
  upstream: ReadonlySet<string>
  downstream: ReadonlySet<string>
}

/** All that changes while the graph keeps its shape. */
export interface Emphasis {
  tasks: ReadonlyMap<string, TaskView>
  /** By full title, for those that start alike. */
  titles: ReadonlyMap<string, string>
  /** Each task's place on the critical path. */
  critical: ReadonlyMap<string, number>
  /** That of the pinned task, or else of the one under the pointer or the focus. */
  trace?: Trace
  pinned?: string
  /** What the search has found, while there is one. */
  found?: ReadonlySet<string>
  point: (taskId?: string) => void
  pin: (taskId?: string) => void
}

/** A store and not a value, so that a change draws only the nodes and edges that it concerns. */
export const EmphasisContext = createContext<StoreApi<Emphasis> | undefined>(undefined)

export function useEmphasis<T>(select: (emphasis: Emphasis) => T): T {
  const store = useContext(EmphasisContext)
  if (!store) throw new Error('This component belongs inside the graph.')
  return useStore(store, select)
}

export function relationOf(trace: Trace | undefined, id: string) {
  if (id === trace?.id) return 'self'
  return trace?.upstream.has(id) ? 'upstream' : trace?.downstream.has(id) ? 'downstream' : undefined
}
