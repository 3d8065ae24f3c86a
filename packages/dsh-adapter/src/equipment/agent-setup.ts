import type { Config } from '../config.ts'
import type { Agent, Context, Dispose } from '../dsh/types.ts'

/** What it takes to equip one agent. */
export interface AgentSetup {
  /** The plugin's context. The agent's own reaches only its tools, prompt and events. */
  ctx: Context
  config: Config
  /** The teams' state and the plugin's settings, which are not for the agent's own tools. */
  privateFolders: string[]
  agent: Agent
  /** Takes a registration, to undo it when the plugin is unloaded. */
  keep: (dispose: Dispose) => void
}
