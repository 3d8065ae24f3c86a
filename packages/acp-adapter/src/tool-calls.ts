import type { Activity, Sibling } from '@agent-team/team-runtime'
import type { ToolCallUpdate } from '@agentclientprotocol/sdk'

export const SERVER = 'team'

const ANNOUNCE_MS = 500
const CHANGES = ['edit', 'delete', 'move', 'execute']

/** How agents name a tool of our server: `team_x`, `mcp__team__x`, `Tool: team/x` or `x (team MCP Server)`. */
const TEAM_TOOL = new RegExp(
  `^(?:(?:Tool: |mcp__)?${SERVER}(?:_|__|/)agent_teams_[a-z_]+|agent_teams_[a-z_]+ \\(${SERVER} MCP Server\\))$`,
)

/** A model chooses the title of a command or an edit, and could give it the name of a team tool. */
const namesTeamTool = ({ kind, name, title, locations }: ToolCallUpdate): boolean =>
  (kind ?? 'other') === 'other' && !locations?.length && TEAM_TOOL.test(name ?? title ?? '')

/** All that a call would do, for the user who is asked to allow it. */
export function describeCall({ title, name, kind, rawInput, locations }: ToolCallUpdate): string {
  const input = rawInput === undefined || rawInput === null ? '' : JSON.stringify(rawInput)
  const paths = (locations ?? []).map(({ path }) => path)
  // A change's content is seen in its diff, and would be too long to ask about.
  const details = kind === 'edit' && paths.length > 0 ? paths : [input === '{}' ? '' : input]
  return [title ?? name ?? kind ?? 'A tool', ...details].filter(Boolean).join('\n')
}

const isOver = ({ status }: ToolCallUpdate) => status === 'completed' || status === 'failed'

/** Whether it is a team tool's is settled by its first report, whose title is not yet of the model's making. */
type Call = ToolCallUpdate & { isTeams: boolean }

/** The calls that an agent has under way in one prompt. Each report of one gives only what has changed. */
export class ToolCalls {
  readonly #running = new Map<string, Call>()
  readonly #mentioned = new Set<string>()
  /** Calls of team tools that the agent has reported and the server has not had. */
  #announced = 0
  #onAnnounced: (() => void) | undefined

  whole(update: ToolCallUpdate): Call {
    const known = this.#running.get(update.toolCallId) ?? {
      toolCallId: update.toolCallId,
      isTeams: namesTeamTool(update),
    }
    const given = Object.entries(update).filter(([, value]) => value !== null && value !== undefined)
    return { ...known, ...Object.fromEntries(given), isTeams: known.isTeams }
  }

  /** Returns what the agent is at now. */
  note(update: ToolCallUpdate): Activity {
    const call = this.whole(update)
    if (call.isTeams && !this.#running.has(call.toolCallId) && ++this.#announced > 0) this.#onAnnounced?.()
    if (isOver(call)) this.#running.delete(call.toolCallId)
    else this.#running.set(call.toolCallId, call)
    const running = [...this.#running.values()].at(-1)
    if (running) return { kind: 'tool', name: running.isTeams ? SERVER : (running.kind ?? 'other') }
    return { kind: 'tool_done', fruitless: call.status === 'failed' || call.isTeams }
  }

  /** A call can reach the server ahead of its report, and so of the words and outcomes that came before it. */
  async untilAnnounced(): Promise<void> {
    if (this.#announced <= 0) {
      const { promise, resolve } = Promise.withResolvers<void>()
      const timer = setTimeout(resolve, ANNOUNCE_MS)
      this.#onAnnounced = resolve
      await promise
      clearTimeout(timer)
    }
    this.#announced--
  }

  /** Edits and commands whose outcome the model has not seen. Each is given once, for a server may run for good. */
  takeUnfinished(): Sibling[] {
    const calls = [...this.#running.values()].filter(
      ({ toolCallId, kind }) => CHANGES.includes(kind ?? '') && !this.#mentioned.has(toolCallId),
    )
    for (const { toolCallId } of calls) this.#mentioned.add(toolCallId)
    return calls.map(({ kind }) => ({ name: kind === 'execute' ? 'a command' : 'an edit', state: 'pending' }))
  }
}
