// What the page asks of the host, and the services behind it.
import { join } from 'node:path'
import { z } from 'zod'
import { Agent, agents } from './agent.ts'
import { type Called, coded, Registry, services } from './context.ts'
import { DEFAULT_ROUTE } from './model.ts'
import { HOME, load, type Stored, save, userMessage } from './session.ts'

interface Command {
  name: string
  handler(call: { agent: Agent; rawInput: string }): Promise<unknown>
}

const commands = new Registry<Command>()
const workspaces = (load('workspaces') ?? []) as { path: string; sessionIds: string[] }[]

async function agentOf(sessionId: string): Promise<Agent> {
  const stored = load(sessionId) as Stored | undefined
  if (!stored) throw coded('session/not-found', `There is no session ${sessionId}.`)
  return agents.get(sessionId) ?? new Agent(stored).announce()
}

/** Early in boot it may reject. */
let lookups = 0
async function lookUp(sessionId: string): Promise<Agent> {
  if (lookups++ > 0) return agentOf(sessionId)
  throw coded('gateway/internal', 'The host is still starting.')
}

/** Arguments under any other name are refused. */
function method<T extends z.ZodRawShape>(shape: T, run: (args: z.infer<z.ZodObject<T>>) => unknown, key = 'request') {
  const fields = z.strictObject(shape)
  const inArgs = z.strictObject({ args: z.strictObject({ [key]: fields }) }).transform(({ args }) => args[key])
  return (payload: unknown) => run(fields.parse(inArgs.parse(payload)))
}

const session = { sessionId: z.string() }
const content = z.array(z.strictObject({ type: z.literal('text'), text: z.string() }))
const commandCall = z.strictObject({
  args: z.strictObject({
    agentId: z.string(),
    line: z.string(),
    submittedAttachments: z.tuple([]),
  }),
})

const METHODS: Record<string, (payload: unknown) => unknown> = {
  'workspace/create': method({ path: z.string() }, ({ path }) => {
    if (!workspaces.some((each) => each.path === path)) workspaces.push({ path, sessionIds: [] })
    return { workspace: { workspaceId: path } }
  }),
  'session/list': method(
    {},
    () => ({ items: [...agents.values()].map(({ id, status }) => ({ sessionId: id, running: status === 'running' })) }),
    '_request',
  ),
  'session/create': method({ workspaceId: z.string() }, async ({ workspaceId: cwd }) => {
    const id = `session-${crypto.randomUUID()}`
    workspaces.find(({ path }) => path === cwd)?.sessionIds.push(id)
    save('workspaces', workspaces)
    await new Agent({ header: { id, version: 4, cwd }, directory: cwd, route: DEFAULT_ROUTE, history: [] }).announce()
    return { sessionId: id }
  }),
  'session/prompt': method({ ...session, content, mode: z.literal('queue'), requestId: z.string() }, async (prompt) =>
    (await agentOf(prompt.sessionId)).followup(userMessage(prompt.content, { kind: 'user' })),
  ),
  'session/cancel': method(session, ({ sessionId }) =>
    agents.get(sessionId)?.cancel({ kind: 'user' }, { keepInbox: true }),
  ),
  'session/selectModel': method(
    { ...session, provider: z.string(), model: z.string(), reasoningEffort: z.string() },
    async ({ sessionId, ...route }) => Object.assign((await agentOf(sessionId)).stored, { route }).route,
  ),
  async 'commands/execute'(payload) {
    const { agentId, line: typed } = commandCall.parse(payload).args
    const [, name = '', rawInput = ''] = /^\/(\S+)(.*)$/s.exec(typed) ?? []
    const command = commands.of().get(name)
    return command && { result: await command.handler({ agent: await agentOf(agentId), rawInput }) }
  },
}

export async function callApi(name: string, payload: unknown): Promise<unknown> {
  const found = METHODS[name]
  if (!found) throw new Error(`There is no method ${name}.`)
  return found(payload)
}

services.set('commands', {
  register(this: Called, command: Command) {
    return commands.add(this.owner, command.name, command)
  },
})
services.set('workspaceRegistry', { list: () => workspaces })
services.set('typert', { lookups: { get: () => ({ resolve: lookUp }) } })
services.set('dshHomePath', (...segments: string[]) => join(HOME, ...segments))
