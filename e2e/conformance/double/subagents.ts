// The `subagents` service: children that are released when idle, announced to their parent, and resumed by a message.
import { Agent, agents, agentsService } from './agent.ts'
import { coded, complain, contextOf, Owner, services } from './context.ts'
import { DEFAULT_ROUTE } from './model.ts'
import { type Block, load, type Message, type Route, type Stored, text, userMessage } from './session.ts'

const MAX_CHILDREN = 8

interface Spec {
  parent: Agent
  prompt: Block[]
  agentOptions?: Route
  cwd?: string
  provider: string
  childId: string
  signal: AbortSignal
}

const relayed = (sender: Agent, content: Block[]): Message =>
  userMessage([text(`Agent ${sender.id} sent a message: `), ...content], {
    kind: 'agent-message',
    form: 'relay',
    senderSessionId: sender.id,
  })

function checkLive(parent: Agent): void {
  if (agents.get(parent.id) !== parent) throw coded('UNAUTHORIZED', 'The parent is not live.')
}

/** Starts, deliveries and releases happen one at a time. */
let last: Promise<unknown> = Promise.resolve()
function inOrder<T>(work: () => Promise<T>): Promise<T> {
  const done = last.then(work)
  last = done.catch(() => {})
  return done
}

function checkRoom(parent: Agent): void {
  const children = [...agents.values()].filter(({ session }) => session.header.parentSession === parent.id)
  if (children.length >= MAX_CHILDREN) throw coded('ACTIVATION_LIMIT_REACHED', 'Too many subagents are active.')
}

/** A child with anything in its inbox stays, and keeps its place under the limit. */
async function release(child: Agent): Promise<void> {
  if (agents.get(child.id) !== child || child.status !== 'idle' || child.hasPending) return
  await child.dispose()
  const parent = agents.get(child.session.header.parentSession ?? '')
  const summary = `Background subagent ${child.id} has stopped.`
  const source = { kind: 'subagent-settled', form: 'notice', summary, senderSessionId: child.id }
  parent?.[parent.status === 'idle' ? 'followup' : 'steer'](userMessage([text(summary)], source))
}

function startActivation(spec: Spec): Promise<object> {
  const {
    parent,
    prompt,
    childId: id,
    agentOptions: route = DEFAULT_ROUTE,
    cwd: directory = parent.stored.directory,
  } = spec
  return inOrder(async () => {
    spec.signal.throwIfAborted()
    checkLive(parent)
    if (spec.provider !== 'spawn') throw coded('NO_PROVIDER', `There is no provider "${spec.provider}".`)
    if (load(id)) throw coded('DUPLICATE_CHILD', `${id} exists.`)
    checkRoom(parent)
    const meta = { ...parent.session.header, origin: 'subagent', parentSession: parent.id } as const
    const child = await agentsService.create({ sessionId: id, meta, directory, route })
    child.followup(relayed(parent, [...prompt, text('Send your result to your parent.')]))
    return { childId: id, result: new Promise(() => {}) }
  })
}

/** A resumed child has the route that it was started with, or one that `agent.model` selected. */
function sendMessage(parent: Agent, id: string, content: Block[]): Promise<void> {
  return inOrder(async () => {
    checkLive(parent)
    const stored = load(id) as Stored | undefined
    if (!stored) throw coded('NOT_RESUMABLE', `${id} is unavailable.`)
    if (stored.header.parentSession !== parent.id) throw coded('UNAUTHORIZED', `${id} is another's child.`)
    if (!agents.has(id)) checkRoom(parent)
    const child = agents.get(id) ?? (await new Agent(stored).announce())
    child.steer(relayed(parent, content))
  })
}

export function addSubagents(): void {
  const getProvider = (name: string) => (name === 'spawn' ? { name } : undefined)
  services.set('subagents', { getProvider, startActivation, sendMessage })
  contextOf(new Owner(), []).on('agent/status', (event) => {
    const { agent } = event as { agent: Agent }
    if (agent.session.header.origin) setImmediate(() => void inOrder(() => release(agent)).catch(complain))
  })
}
