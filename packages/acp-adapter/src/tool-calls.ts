import type { Activity, Sibling } from '@agent-team/team-runtime'
import type { ToolCallUpdate } from '@agentclientprotocol/sdk'
import { z } from 'zod'

export const SERVER = 'team'

const ANNOUNCE_MS = 500
/** A longer edit could not be asked about at all. */
const SHOWN_EDIT_CHARS = 3000
const CHANGES = ['edit', 'delete', 'move', 'execute']

/** How agents name a tool of our server: `team_x`, `mcp__team__x`, `team/x` or `Tool: team/x`. */
const TEAM_TOOL = new RegExp(`^(?:Tool: |mcp__)?${SERVER}(?:_|__|/)agent_teams_[a-z_]+$`)

/** Gemini CLI starts a call's id with its tool's name. Even its first titles can be a model's words. */
const GEMINI_ID = /^[a-z_]+__/

const qwenMeta = z.object({ toolName: z.string() })
const geminiMeta = z.object({ mcp: z.object({ server_name: z.string(), tool_name: z.string() }) })

/** The agent's own name for the tool that would run, if this report gives it. */
function toolOf({ name, _meta }: ToolCallUpdate): string | undefined {
  const mcp = geminiMeta.safeParse(_meta?.['gemini-cli']).data?.mcp
  return mcp ? `${mcp.server_name}/${mcp.tool_name}` : (name ?? qwenMeta.safeParse(_meta).data?.toolName)
}

/**
 * A name settles it, and may come late: Qwen Code first reports the tool through which it calls all hidden ones. With
 * no name, only the first title counts. A model chooses later ones, and that of a command or an edit.
 */
function namesTeamTool(update: ToolCallUpdate, known: Call | undefined): boolean {
  const { toolCallId, kind, title, locations } = update
  const tool = toolOf(update)
  if (tool !== undefined) return !CHANGES.includes(kind ?? known?.kind ?? '') && TEAM_TOOL.test(tool)
  if (known) return known.isTeams
  return (
    (kind ?? 'other') === 'other' && !locations?.length && !GEMINI_ID.test(toolCallId) && TEAM_TOOL.test(title ?? '')
  )
}

/** All that a call would do, for the user who is asked to allow it. */
export function describeCall(call: ToolCallUpdate): string {
  const { title, kind, rawInput, locations } = call
  const input = rawInput === undefined || rawInput === null ? '' : JSON.stringify(rawInput)
  const paths = (locations ?? []).map(({ path }) => path)
  const details =
    kind === 'edit' && paths.length > 0 && input.length > SHOWN_EDIT_CHARS
      ? [...paths, `(${input.length} characters, not shown)`]
      : [...(kind === 'edit' ? paths : []), input === '{}' ? '' : input]
  // The title of an MCP tool's call may hold only its arguments.
  const tool = (!title || (kind ?? 'other') === 'other') && toolOf(call)
  return [...new Set([tool, title ?? (tool || kind || 'A tool'), ...details])].filter(Boolean).join('\n')
}

const isOver = ({ status }: ToolCallUpdate) => status === 'completed' || status === 'failed'

type Call = ToolCallUpdate & { isTeams: boolean }

/** The calls that an agent has under way in one prompt. Each report of one gives only what has changed. */
export class ToolCalls {
  readonly #running = new Map<string, Call>()
  readonly #mentioned = new Set<string>()
  /** Calls of team tools that the agent has reported and the server has not had. */
  #announced = 0
  #onAnnounced: (() => void) | undefined

  whole(update: ToolCallUpdate): Call {
    const known = this.#running.get(update.toolCallId)
    const given = Object.entries(update).filter(([, value]) => value !== null && value !== undefined)
    const isTeams = namesTeamTool(update, known)
    return { ...known, ...Object.fromEntries(given), toolCallId: update.toolCallId, isTeams }
  }

  /** The call that a request for permission is about. Only here does Gemini CLI say whose tool it is. */
  asked(update: ToolCallUpdate): Call {
    const call = this.whole(update)
    if (call.isTeams && this.#running.has(call.toolCallId)) this.note(update)
    return call
  }

  /** Returns what the agent is at now. */
  note(update: ToolCallUpdate): Activity {
    const call = this.whole(update)
    const isNews = call.isTeams && !this.#running.get(call.toolCallId)?.isTeams
    if (isNews && ++this.#announced > 0) this.#onAnnounced?.()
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
