import type { Fault, Usage } from '@agent-team/team-kernel'
import type { Identity } from '../host.ts'

/** One entry of a simulated conversation. */
export interface Entry {
  role: 'user' | 'team' | 'assistant' | 'tool'
  text: string
  isError?: boolean
}

export interface SimulatedRequest {
  sessionId: string
  /** Absent for a conversation with no team. */
  who?: Identity
  at: number
  history: readonly Entry[]
  /** The text of all that followed the model's last response. */
  news: string
  /** The latest brief in the conversation. */
  brief?: { kind: 'task' | 'review'; taskId: string; subject: string; text: string }
}

export interface SimulatedReply {
  prose?: string
  /** Team tools, named without `agent_teams_`. */
  calls?: { tool: string; args?: unknown }[]
  /** A call of the host's own tools, which takes `ms`, and may change a file, have an `effect` at its end, fail or be refused. */
  work?: { ms?: number; file?: string; effect?: () => void; command?: string; error?: string; denied?: string }
  /** How long the request takes. `Infinity` hangs until the turn is interrupted. */
  ms?: number
  fault?: Fault
  usage?: Usage
}

export type SimulatedModel = (request: SimulatedRequest) => SimulatedReply

const OPENING = /^(Task|Review) (t\d+) for .+?: (.*)$/m

export function latestBrief(history: readonly Entry[]): SimulatedRequest['brief'] {
  const entry = history.findLast(({ role, text }) => (role === 'team' || role === 'tool') && OPENING.test(text))
  const [, word, taskId = '', subject = ''] = OPENING.exec(entry?.text ?? '') ?? []
  return entry && { kind: word === 'Task' ? 'task' : 'review', taskId, subject, text: entry.text }
}

/** Completes each task and passes each review that it is given, in one request, and otherwise answers in prose. */
export const diligentModel: SimulatedModel = ({ brief, news, history }) => {
  const told = history.findLast(({ role }) => role !== 'assistant')
  const reminded = /is still open|Go on with|cut off/.test(news)
  if (!brief || !(OPENING.test(news) || reminded) || told?.isError) return { prose: 'Understood.' }
  const task_id = brief.taskId
  return brief.kind === 'review'
    ? { calls: [{ tool: 'review_task', args: { task_id, verdict: 'pass' } }] }
    : {
        calls: [{ tool: 'update_task', args: { task_id, status: 'completed', output: `Result of ${brief.subject}.` } }],
      }
}
