// A DSH plugin that the suite loads beside ours. It tells what only the host's process knows, and breaks the host on
// request, so that a real DSH can play one that lacks something.
import { createHook } from 'node:async_hooks'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'

interface Agent {
  id: string
  status: string
  session: { header: { id: string; origin?: string } }
}

type Deliver = (
  parent: Agent | undefined,
  childId: string,
  content: readonly object[],
  options: object,
) => Promise<unknown>

interface Context {
  agents: { get(id: string): Agent | undefined; list(): Agent[] }
  subagents: { followup?: Deliver; sendMessage: Deliver }
  tools: { register(tool: object): () => void }
  webServer: { register(route: object): () => void }
  /** Cordis's table of listeners. */
  events: { _hooks: Record<string, { callback: object }[]> }
  get(service: string): object
  on(event: string, listener: (...args: never[]) => unknown, options?: object): () => void
  effect(start: () => () => void): void
}

export const PROBE_PATH = '/conformance-probe'
export const inject = ['agents', 'subagents', 'tools', 'webServer']

const PLUGIN = /dsh-agent-team-web[/\\]lib/
const HANDLES = ['Timeout', 'FSEVENTWRAP', 'STATWATCHER']

/** The frames that led here without an await, less Node's own and the probe's. */
function callers(): string[] {
  const { stackTraceLimit } = Error
  Error.stackTraceLimit = 20
  const frames = new Error('trace').stack?.split('\n').slice(1) ?? []
  Error.stackTraceLimit = stackTraceLimit
  return frames.filter((frame) => /:\d+\)?$/.test(frame) && !/node:|at async |probe\.ts/.test(frame))
}

function probeOf(ctx: Context) {
  const repairs: (() => unknown)[] = []
  const ours = new WeakSet<object>()
  const handles = new Map<number, string>()
  const turns: string[] = []
  let children = 0

  const tracker = createHook({
    init(id, type) {
      const caller = HANDLES.includes(type) ? callers()[0] : undefined
      if (caller && PLUGIN.test(caller)) handles.set(id, `${type}${caller}`)
    },
    destroy: (id) => void handles.delete(id),
  })
  ctx.on(
    'internal/listener',
    (_event: string, listener: object) => {
      if (callers().some((frame) => PLUGIN.test(frame))) ours.add(listener)
    },
    { global: true },
  )
  ctx.on('agent/created', ({ agent }: { agent: Agent }) => {
    if (agent.session.header.origin === 'subagent') children++
  })
  ctx.on('session/event', ({ header }: Agent['session'], { type }: { type: string }) => {
    if (type === 'turn/start') turns.push(header.id)
  })

  function replace(service: string, method: string, value: unknown): void {
    const holder = ctx.get(service)
    const before = Object.getOwnPropertyDescriptor(holder, method)
    Object.defineProperty(holder, method, { value, configurable: true, writable: true })
    repairs.push(() =>
      before ? Object.defineProperty(holder, method, before) : Reflect.deleteProperty(holder, method),
    )
  }

  return {
    busy: () => ctx.agents.list().some(({ status }) => status === 'running'),
    /** How often a subagent has been started or resumed. */
    children: () => children,
    turns: (sessionId: string) => turns.filter((id) => id === sessionId).length,
    has: (service: string) => ctx.get(service) !== undefined,

    /** Sends a subagent a message as the host's own tool does. */
    async message(parentId: string, childId: string, text = 'Wake up.'): Promise<void> {
      const options = { source: { kind: 'user' }, signal: new AbortController().signal }
      const args = [ctx.agents.get(parentId), childId, [{ type: 'text', text }], options] as const
      await (ctx.subagents.followup ? ctx.subagents.followup(...args) : ctx.subagents.sendMessage(...args))
    },

    trackTimers(): void {
      tracker.enable()
      repairs.push(() => tracker.disable())
    },
    /** What the plugin has made since it was last loaded after the probe, and still holds. */
    held: () => ({
      timers: [...handles.values()],
      listeners: Object.entries(ctx.events._hooks).flatMap(([event, hooks]) =>
        hooks.filter(({ callback }) => ours.has(callback)).map(() => event),
      ),
    }),

    removeMethods(service: string, ...methods: string[]): void {
      for (const method of methods) replace(service, method, undefined)
    },
    /** From now on a registered tool reaches no agent. */
    dropTools: () => replace('tools', 'register', () => () => {}),
    /** Until it is loaded again, the plugin does not hear this event. */
    withholdEvent(event: string): void {
      const hooks = ctx.events._hooks[event] ?? []
      hooks.splice(0, hooks.length, ...hooks.filter(({ callback }) => !ours.has(callback)))
    },
    addTools(...names: string[]): void {
      const output = { schema: { type: 'string' }, render: () => [] }
      const parameters = { type: 'object', properties: {} }
      for (const name of names)
        repairs.push(ctx.tools.register({ name, description: name, parameters, output, execute: async () => '' }))
    },
    /** From now on a plugin that comes ahead of ours adds a note to each step, as a preset's clock does. */
    addContext(): void {
      const content = [{ type: 'text', text: 'A note.' }]
      async function add(_: unknown, next: () => Promise<{ messages?: object[] }>) {
        const entry = await next()
        const note = { id: crypto.randomUUID(), role: 'user', content, source: { kind: 'probe', form: 'snapshot' } }
        return entry.messages ? { ...entry, messages: [...entry.messages, note] } : entry
      }
      repairs.push(ctx.on('agent/pre-step', add, { prepend: true }))
    },
    repair(): void {
      for (const undo of repairs.splice(0).reverse()) undo()
    },
  }
}

export type Probe = ReturnType<typeof probeOf>

export function apply(ctx: Context): void {
  const probe = probeOf(ctx)
  async function handler(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const [name, ...args] = (await json(request)) as [keyof Probe, ...string[]]
      const value: unknown = await (probe[name] as (...given: string[]) => unknown)(...args)
      response.end(JSON.stringify({ value }))
    } catch (error) {
      response.writeHead(500).end(String(error))
    }
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'exact', path: PROBE_PATH, handler }))
}
