import type { TeamEvent } from '@agent-team/team-kernel'
import type { z } from 'zod'
import { advertise, readArguments, type Shape, shapeOf } from './arguments.ts'
import type { Call } from './call.ts'

export interface ToolSpec {
  name: string
  description: string
  /** JSON Schema, in the subset that every host accepts. */
  parameters: Record<string, unknown>
}

export interface ToolResult {
  text: string
  /** The caller has nothing more to do: the host should end its turn with no further model request. */
  endsTurn: boolean
  /** The captain's line to the user, with which its turn ends. */
  said?: string
  teamId?: string
  events: readonly TeamEvent[]
}

export type Reply = Partial<ToolResult> & { text: string }

export interface Tool extends ToolSpec {
  run(args: unknown, call: Call): Promise<Reply>
}

type Run<Args> = (args: Args, call: Call) => Reply | Promise<Reply>

/** Models sometimes write one call twice into a response. */
async function oncePerResponse(call: Call, key: string, run: () => Reply | Promise<Reply>): Promise<Reply> {
  const { parts, sessionId, identity } = call
  // Only a host that reports every request shows where one response ends.
  const made = parts.hosts.capabilities(identity).delivery === 'step' && parts.liveTurns.turnOf(sessionId)?.calls
  if (!made) return run()
  if (made.has(key)) return { text: 'Not run: it repeats a call of this same response. If you meant two, call again.' }
  made.add(key)
  try {
    return await run()
  } catch (error) {
    made.delete(key)
    throw error
  }
}

/** A tool that changes nothing. */
export function query<Schema extends z.ZodType>(
  name: string,
  description: string,
  schema: Schema,
  run: Run<z.output<Schema>>,
): Tool {
  const shape: Shape = shapeOf(schema)
  return {
    name: `agent_teams_${name}`,
    description,
    parameters: { ...advertise(shape) },
    run: async (args, call) => run(readArguments(schema, shape, args) as z.output<Schema>, call),
  }
}

/** A tool that changes the team. */
export const tool: typeof query = (name, description, schema, run) =>
  query(name, description, schema, (args, call) =>
    oncePerResponse(call, JSON.stringify([name, args]), () => run(args, call)),
  )
