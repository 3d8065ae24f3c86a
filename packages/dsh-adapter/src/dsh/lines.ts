// Where the lines of DSH differ in how a thing is done. Each function looks at what the host offers, not at its version.
import { randomUUID } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import type { Route } from '@agent-team/team-kernel'
import { PLUGIN_ID } from '../wire.ts'
import { workspacePath } from './directory.ts'
import type {
  Agent,
  Block,
  Connection,
  Context,
  Dispose,
  Jobs,
  Message,
  PresetServices,
  Session,
  Shell,
  ShellOutcome,
  ShellSpec,
  Subagents,
  ToolCall,
  Tools,
} from './types.ts'

/** Log format 4 (0.1.7) refuses the kind `plugin`, and an older log with a kind of our own would not survive an upgrade. */
export const ownSource = ({ header }: Session): Message['source'] =>
  header.version >= 4 ? { kind: `plugin:${PLUGIN_ID}` } : { kind: 'plugin', plugin: PLUGIN_ID }

export interface Child {
  parent: Agent
  childId: string
  prompt: Block[]
  signal: AbortSignal
}

export interface ChildSetup {
  provider: string
  label: string
  maxDepth: number
  route?: Route
  directory?: string
}

export const canStartChildren = (subagents: Subagents): boolean =>
  subagents.startActivation !== undefined || subagents.startContinuable !== undefined

/**
 * `startActivation` came in 0.2.1, with the task under `request`; 0.2.2 wants it flat. Each ignores the other's form.
 * Without `cwd`, both would start the child wherever its parent has gone since.
 */
export async function startChild(subagents: Subagents, child: Child, setup: ChildSetup): Promise<void> {
  const { parent, childId, prompt, signal } = child
  const { provider, label, maxDepth, route, directory = workspacePath(parent) } = setup
  const task = { parent, prompt, maxDepth, cwd: directory, ...(route && { agentOptions: { ...route } }) }
  const spec = { provider, label, childId, signal, delivery: 'parent', ...task, request: task }
  if (subagents.startActivation) {
    const { result } = await subagents.startActivation(spec)
    // How a turn ended is read from its events.
    result?.catch(() => {})
  } else await subagents.startContinuable?.(spec)
}

export const canMessageChildren = (subagents: Subagents): boolean =>
  subagents.followup !== undefined || subagents.sendMessage !== undefined

/** `sendMessage` replaced `followup` in 0.1.2. Both resume a child that the host has released. */
export async function messageChild(subagents: Subagents, { parent, childId, prompt, signal }: Child): Promise<void> {
  if (subagents.followup)
    await subagents.followup(parent, childId, prompt, { source: ownSource(parent.session), signal })
  else await subagents.sendMessage?.(parent, childId, prompt, { signal })
}

/**
 * Keeps a member on its current route. DSH stores the route that a child was started with and has no call to change it,
 * and rc.8 ignores a child's effort. Up to 0.2.1 each request can be rewritten. On 0.2.2 this is an error, and the
 * model is selected ahead of the step, which follows either a claimed message or a tool's result.
 */
export function followRoute({ ctx, model }: Agent, current: () => Route | undefined): Dispose[] {
  if (model) {
    const select = () => {
      const route = current()
      if (route) model.select(route)
    }
    return [ctx.on('agent/inbox/claimed', select), ctx.on('tools/result', select)]
  }
  return [
    ctx.on('agent/request', async (_, next) => {
      const request = await next()
      const route = current()
      const { reasoningEffort: _earlier, ...rest } = request
      return route ? { ...rest, ...route } : request
    }),
  ]
}

/** `execute` replaced `run` by 0.2.1. */
export async function runInShell(shell: Shell, request: ShellSpec): Promise<ShellOutcome> {
  const spec = shell.resolve(request)
  if (shell.execute) return (await shell.execute(spec)).result()
  if (shell.run) return shell.run(spec)
  throw new TypeError('The shell service can neither run nor execute.')
}

const OWN_CALL = `${PLUGIN_ID}:`

/** Whether `callTool` made it, and no model. */
export const isOwnCall = ({ callId }: ToolCall): boolean => callId.startsWith(OWN_CALL)

/** Calls a tool as that agent. On 0.2.2 `execute` takes a batch, as a model wrote it. */
export async function callTool(tools: Tools, agent: Agent, name: string, args: object, signal: AbortSignal) {
  const id = OWN_CALL + randomUUID()
  if (tools.setExecutor === undefined) await tools.execute({ name, arguments: args, agent, callId: id, signal })
  else await tools.execute({ calls: [{ type: 'tool-call', id, name, arguments: JSON.stringify(args) }], agent, signal })
}

/** From 0.1.7 the jobs service knows a caller by its id. */
export const jobCaller = (jobs: Jobs, agent: Agent): Agent | string => (jobs.events ? agent.id : agent)

/** The web profile gives each preset its own, and the headless one has one for all. */
export const presetService = <S extends keyof PresetServices>(ctx: Context, agent: Agent, service: S) =>
  ctx.get('agentPresets')?.serviceFor?.(agent, service) ?? ctx.get(service)

/** Such a login also checks the request's host name, against a list that 0.2.2 does not show to plugins. */
export const hasLogin = (connection: Connection | undefined): boolean =>
  connection?.admit !== undefined || connection?.requestRejection !== undefined

/** The status with which the host's login refuses a request. `requestRejection` came in 0.1.2, `admit` in 0.1.7. */
export async function loginRejection(connection: Connection, request: IncomingMessage): Promise<number | undefined> {
  if (!connection.admit) return connection.requestRejection?.(request)
  const { rejection, peer } = await connection.admit(request)
  // On 0.2.2 others than the owner can sign in, with rights that only DSH's own API enforces.
  const isGuest = peer?.principal !== undefined && peer.principal.kind !== 'owner'
  return isGuest ? 403 : rejection
}
