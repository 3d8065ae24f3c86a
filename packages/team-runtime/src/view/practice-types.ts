import type { Roled } from './roled.ts'

export interface PracticeView extends Roled {
  id: string
  text: string
  verdict?: 'useful' | 'useless' | 'revised'
  /** It goes to every plan and brief. */
  pinned?: 'user' | 'captain'
  sources: TaskReference[]
  /** The tasks that were shown it, and how each ended. */
  shown: (TaskReference & { outcome: 'on_time' | 'overran' | 'failed' | 'cancelled' })[]
}

export interface TaskReference {
  teamId: string
  teamName?: string
  taskId: string
  subject?: string
}

export interface PracticesView {
  /** Pinned and confirmed ones first and retired ones last. */
  practices: PracticeView[]
  /** How many fit the filter, if a `limit` was heeded. Without it, the panel filters and pages `practices` itself. */
  total?: number
}

export interface PracticesQuery {
  /** Words that must each be in a practice's text, or in its role's title in either language. */
  filter?: string
  offset?: number
  /** Without it, all. */
  limit?: number
}
