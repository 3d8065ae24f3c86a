import { LEVELS, RISKS, type TaskInput, TOOL_CLASSES } from '@agent-team/team-kernel/internal'
import { z } from 'zod'

// These give the shapes that a model sees. Lengths and all other rules are the kernel's.

export const text = (description?: string) => (description ? z.string().describe(description) : z.string()).optional()
export const list = (description?: string) =>
  (description ? z.array(z.string()).describe(description) : z.array(z.string())).optional()

export const memberArgs = z.strictObject({
  name: text(),
  role: text('researcher, engineer, qa, designer, data, docs, security, reviewer, operator, or your own'),
  agent: text().meta({ unlisted: true }),
  provider: text(),
  model: text('Omit to use yours; others need the user’s grant'),
  reasoning_effort: text(),
  tools: z.array(z.enum(TOOL_CLASSES)).describe('Only to limit it. execute is any shell command').optional(),
})
export type MemberArgs = z.infer<typeof memberArgs>

export const taskArgs = z.strictObject({
  key: text('A word by which dependencies name this task'),
  subject: z.string(),
  description: text(),
  acceptance: text('What must hold for it to be done'),
  dependencies: list('Keys or ids. Their results go into its brief'),
  replaces: list().meta({ unlisted: true }),
  assignee: text('A member or "captain". Omit for whoever is free'),
  role: text('Only members with this role take it'),
  risk: z.enum(RISKS).describe('high or critical: the commissar must pass the result').optional(),
  milestone: z.boolean().describe('Reviewed likewise').optional(),
  estimate_level: z.enum(LEVELS).describe('Small, medium or large').optional(),
  estimate_ms: z.number().optional(),
  writes: list('Paths or globs it will change'),
  read_only: z.boolean().optional(),
  check: text('Shell command that must pass for this task, besides the team’s'),
})
export type TaskArgs = z.infer<typeof taskArgs>

/** In the kernel's words. */
export function termsOf<Args extends Partial<TaskArgs>>({ estimate_level, estimate_ms, read_only, ...same }: Args) {
  const renamed: Partial<TaskInput> = { estimateLevel: estimate_level, estimatedMs: estimate_ms, readOnly: read_only }
  return { ...renamed, ...same }
}
