// The `tools` and `systemPrompt` services.
import { type Called, coded, emit, Registry, services, waterfall } from './context.ts'
import { type Block, type Stored, type ToolSchema, text } from './session.ts'

export interface Caller {
  stored: Stored
}

interface Call {
  name: string
  arguments: unknown
  callId: string
  agent: Caller
  signal: AbortSignal
}

export interface Tool extends ToolSchema {
  output: { render(args: unknown, value: unknown): Block[] }
  execute(args: Record<string, string>, run: Call): unknown
}

interface Result {
  isError: boolean
  content: Block[]
  value?: unknown
  error?: { message: string }
  concludesTurn?: boolean
}

interface Section {
  name: string
  order: number
  text: string
}

export const tools = new Registry<Tool>()
export const sections = new Registry<Section>()
const restrictions = new Registry<string[]>()
const guards = new Registry<(call: Call) => string | undefined>()
const variables = new Registry<() => string>()

/** A restriction masks common tools, and never an agent's own. A child gets nothing of its parent's own. */
function offeredTo(agent?: object): Map<string, Tool> {
  const denied = [...restrictions.of(agent).values()].flat()
  return new Map([...[...tools.of()].filter(([name]) => !denied.includes(name)), ...tools.of(agent)])
}

const schemasFor = (agent?: object): ToolSchema[] =>
  [...offeredTo(agent).values()].map(({ name, description, parameters }) => ({ name, description, parameters }))

export async function runTool(call: Call): Promise<Result> {
  let concludesTurn = false
  const run = { ...call, rootCallId: call.callId, token: Symbol(call.name), concludeTurn: () => (concludesTurn = true) }
  async function attempt(): Promise<Result> {
    const tool = offeredTo(call.agent).get(call.name)
    if (!tool) throw coded('UNKNOWN_TOOL', `unknown tool "${call.name}"`)
    for (const guard of guards.seenBy(call.agent).values()) {
      const refusal = guard(run)
      if (refusal !== undefined) throw new Error(refusal)
    }
    const value: unknown = await tool.execute(call.arguments as Record<string, string>, run)
    return { isError: false, value, content: tool.output.render(call.arguments, value), concludesTurn }
  }
  const result = await attempt().catch(
    ({ message }: Error): Result => ({ isError: true, error: { message }, content: [text(`Error: ${message}`)] }),
  )
  emit('tools/result', call.agent, run, result)
  return result
}

async function runBatch({ calls, agent, signal }: Call & { calls: { id: string; name: string; arguments: string }[] }) {
  const results = []
  for (const { id: callId, name, arguments: json } of calls)
    results.push({ callId, result: await runTool({ callId, name, arguments: JSON.parse(json), agent, signal }) })
  return { results }
}

export async function assemble(agent: object): Promise<{ sections: Section[]; tools: ToolSchema[] }> {
  const ordered = [...sections.seenBy(agent).values()].sort((a, b) => a.order - b.order)
  // Listeners see no tools, and cannot change them.
  const offered = schemasFor(agent)
  const shown = { sections: ordered }
  return { ...(await waterfall('system-prompt/assemble', agent, [shown, { agent }], shown)), tools: offered }
}

export function renderPrompt(agent: object, chosen: Section[]): string {
  const fill = (_: string, name: string) => {
    const value = variables.seenBy(agent).get(name)
    if (!value) throw new Error(`unknown prompt variable "${name}"`)
    return value()
  }
  return chosen.map((section) => section.text.replace(/{{(.*?)}}/g, fill)).join('\n\n')
}

services.set('tools', {
  register(this: Called, tool: Tool) {
    if (typeof tool.output.render !== 'function') throw new TypeError(`${tool.name} declares no output.`)
    return tools.add(this.owner, tool.name, tool)
  },
  restrict(this: Called, { deny }: { deny: string[] }) {
    const unknown = deny.find((name) => !tools.of().has(name))
    if (unknown || !this.owner.agent) throw new Error(`Only an agent's common tools can be restricted: ${unknown}`)
    return restrictions.add(this.owner, crypto.randomUUID(), deny)
  },
  guard(this: Called, guard: (call: Call) => string | undefined) {
    return guards.add(this.owner, crypto.randomUUID(), guard)
  },
  get: (name: string, agent?: object) => offeredTo(agent).get(name),
  schemas: schemasFor,
  execute: runBatch,
  setExecutor() {
    throw new Error('An executor is already registered.')
  },
})

services.set('systemPrompt', {
  section(this: Called, section: Section) {
    return sections.add(this.owner, section.name, section)
  },
  variable(this: Called, name: string, value: () => string) {
    if (!/^[a-z][a-z0-9_]*$/.test(name)) throw new Error(`invalid prompt variable name "${name}"`)
    return variables.add(this.owner, name, value)
  },
  assemble: ({ scope }: { scope: object }) => assemble(scope),
})
