import type { AgentSetup } from './agent-setup.ts'

/** The plugin's one prompt section. An agent's own replaces the global one. */
export const SECTION = 'agent-teams:usage'

/** Whether the preset has a prompt of its own that leaves out all plugins' sections, as `minimal` does. */
export async function dropsSections({ ctx, agent }: AgentSetup): Promise<boolean> {
  try {
    const { sections } = await ctx.systemPrompt.assemble({ agent, scope: agent })
    return !sections.some(({ name }) => name === SECTION)
  } catch {
    // Instructions said twice do less harm than none.
    return true
  }
}
