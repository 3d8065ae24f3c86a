import type { Roled } from './roled.ts'

export interface PracticeView extends Roled {
  id: string
  text: string
  verdict?: 'useful' | 'useless' | 'revised'
  sources: TaskReference[]
  /** The tasks whose briefs carried it, and how each ended. */
  shown: (TaskReference & { outcome: 'on_time' | 'overran' | 'failed' | 'cancelled' })[]
}

export interface TaskReference {
  teamId: string
  teamName?: string
  taskId: string
  subject?: string
}

export interface PracticesView {
  practices: PracticeView[]
}

export interface PracticesQuery {
  /** Words that a practice's text or role must hold. */
  filter?: string
  offset?: number
  /** Without it, all. */
  limit?: number
}
