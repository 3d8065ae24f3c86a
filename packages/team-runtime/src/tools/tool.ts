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

const REPEATED = {
  surely: 'Not run: it repeats a call of this same response. If you meant two, call again.',
  perhaps: 'Not run again: you have just made this very call. If you meant two, make the second differ.',
}

/**
 * Models sometimes write one call twice into a response. Only a host that reports every request shows where that ends.
 * With any other, a call may rightly be made again, so only one that `adds` something is held back.
 */
async function unlessRepeated(call: Call, key: string, adds: boolean, run: () => Reply | Promise<Reply>) {
  const { parts, sessionId, identity } = call
  const seesResponses = parts.hosts.capabilities(identity).delivery === 'step'
  const made = seesResponses ? parts.liveTurns.turnOf(sessionId)?.calls : adds && parts.liveTurns.recentCalls(sessionId)
  if (!made) return run()
  if (made.has(key)) return { text: seesResponses ? REPEATED.surely : REPEATED.perhaps }
  made.set(key, parts.clock.now())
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

/** A tool that changes the team. `adds` says whether a second call with these arguments would add something again. */
export const tool = <Schema extends z.ZodType>(
  name: string,
  description: string,
  schema: Schema,
  run: Run<z.output<Schema>>,
  { adds }: { adds?: (args: z.output<Schema>) => unknown } = {},
): Tool =>
  query(name, description, schema, (args, call) => {
    const key = JSON.stringify([name, args, adds && call.identity?.teamId])
    return unlessRepeated(call, key, Boolean(adds?.(args)), () => run(args, call))
  })
