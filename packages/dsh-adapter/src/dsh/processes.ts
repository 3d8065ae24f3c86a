// An agent's background jobs and terminals. DSH ends both when it releases the agent.
import { callTool, jobCaller, presetService } from './lines.ts'
import { shellTool } from './shell.ts'
import type { Agent, Context, Job, Message } from './types.ts'

const END_WITHIN_MS = 10_000

export function runningJobs(ctx: Context, agent: Agent): Job[] {
  const jobs = ctx.get('jobs')
  return jobs?.list(jobCaller(jobs, agent)).filter(({ status }) => status === 'running') ?? []
}

/** DSH tells the agent nothing of the end of a job that somebody waits for. */
export async function endJob(ctx: Context, agent: Agent, { id }: Job, reason: string): Promise<void> {
  const jobs = ctx.get('jobs')
  jobs?.kill(id, jobCaller(jobs, agent), reason)
  await jobs?.wait(id, END_WITHIN_MS, jobCaller(jobs, agent))
}

/** What DSH sends an agent when a job of its own has ended. */
export const isJobNotice = ({ source }: Message): boolean => (source.plugin ?? source.kind) === 'tool-jobs'

export const hasTerminals = (ctx: Context, agent: Agent): boolean =>
  (presetService(ctx, agent, 'terminals')?.list(agent).length ?? 0) > 0

/** `whileClosed` runs when the agent has no terminal. */
export async function closeTerminals(ctx: Context, agent: Agent, whileClosed?: () => void): Promise<void> {
  const terminals = presetService(ctx, agent, 'terminals')
  const open = terminals?.list(agent) ?? []
  await Promise.all(open.map(async ({ sessionId }) => terminals?.kill(agent, sessionId, 'The team closed it.')))
  whileClosed?.()
  // The persistent shell of the `minimal` preset learns of it by failing once, which should not be the model's call.
  const shell = shellTool(ctx.tools, agent)
  if (shell && !ctx.tools.get(shell, agent)?.parameters.properties?.timeoutMs)
    await callTool(ctx.tools, agent, shell, { command: 'echo' }, AbortSignal.timeout(END_WITHIN_MS))
}
