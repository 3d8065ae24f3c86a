import { presetService } from './lines.ts'
import type { Agent, Context } from './types.ts'

/** Whether the user has the conversation in plan mode. A switch counts at once, though DSH logs it at the next step. */
export function isPlanning(ctx: Context, agent: Agent): boolean {
  const mode = presetService(ctx, agent, 'planMode')?.get(agent)
  return mode?.pending ?? mode?.active ?? false
}
