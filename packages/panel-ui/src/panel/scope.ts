import type { CommitReport, PanelClient, SeatView, TaskView, UserAction } from '@agent-team/team-runtime/view'
import { createContext, useContext } from 'react'
import type { Strings } from '../text/en.ts'

export type Tab = keyof Strings['tabs']

/** What every part of a team's page may do. It stays the same object while the team changes. */
export interface Scope {
  client: PanelClient
  sessionId: string
  /** Empty on a page of the workspace's that is about no team. */
  teamId: string
  archived: boolean
  staged: boolean
  /** Resolves to whether it was done. A refusal is shown in a banner. */
  act: (action: UserAction) => Promise<boolean>
  /** Absent if the client cannot commit. What came of it is in `LastCommit`. */
  commit?: (branch?: string) => Promise<boolean>
  /** Absent if the client cannot. */
  takeOver?: () => Promise<boolean>
  exportReport: () => Promise<boolean>
  openTask: (taskId: string) => void
  openTab: (tab: Tab) => void
  /** Absent if the host has no conversations to show. */
  openSeat?: (seat: Pick<SeatView, 'name' | 'sessionId'>) => Promise<void>
}

export const ScopeContext = createContext<Scope | undefined>(undefined)

export function useScope(): Scope {
  const scope = useContext(ScopeContext)
  if (!scope) throw new Error('This component belongs inside a team page.')
  return scope
}

/** It outlasts the tab that shows it, for nothing else tells what was left out. */
export const LastCommit = createContext<CommitReport | undefined>(undefined)

export const TasksContext = createContext<ReadonlyMap<string, TaskView>>(new Map())
export const useTasks = () => useContext(TasksContext)
