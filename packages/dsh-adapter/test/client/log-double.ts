// A conversation's events as DSH 0.2.2 logs them, and the rules by which DSH folds them into chat nodes.
import type { NodeContext, NodeDefinition } from '../../src/client/dsh.ts'

type Logged = { type: string; data: unknown }
const blocks = (text: string) => [{ type: 'text', text }]

export const call = (callId: string, name: string, args: string): Logged => ({
  type: 'tool/call',
  data: { callId, name, arguments: args },
})

export const result = (callId: string, text: string, isError = false): Logged => ({
  type: 'tool/result',
  data: { message: { source: { callId }, content: blocks(text), isError } },
})

export function nested(rootCallId: string, name: string, args: object, text: string): Logged[] {
  const data = { rootCallId, parentCallId: rootCallId, subCallId: `${rootCallId}:code:1`, name, arguments: args }
  return [
    { type: 'tool/ptc-dispatch-start', data },
    { type: 'tool/ptc-dispatch', data: { ...data, content: blocks(text), isError: false } },
  ]
}

interface ChatNode {
  key: string
  kind: string
  target: string
  anchorSeq: number
  data: unknown
}

export function chatNodes(definitions: NodeDefinition<unknown>[], log: Logged[]): ChatNode[] {
  const contexts = new Map<string, NodeContext<unknown>>()
  const nodes = new Map<string, ChatNode>()
  for (const [seq, logged] of log.entries())
    for (const definition of definitions) {
      const match = { event: { ...logged, seq } }
      const found = definition.match(match.event)
      if (!found) continue
      const key = `${definition.kind}:${found.id}`
      if (found.role === 'start' && contexts.has(key)) throw new Error(`${key} started after another match`)
      const context = contexts.get(key) ?? { key, id: found.id, start: undefined, state: undefined }
      contexts.set(key, context)
      if (found.role === 'start') Object.assign(context, { start: match, state: definition.start(context, match) })
      else if (context.start) context.state = definition.update(context, match)
      if (context.start && context.state === undefined) throw new Error(`${key} has no state`)

      const node = definition.buildViewNode(context) as ChatNode | null
      if (!node && nodes.has(key)) throw new Error(`${key} withdrew its node`)
      if (node && (node.key !== key || node.target !== 'chat')) throw new Error(`${key} built another's node`)
      if (node) nodes.set(key, node)
    }
  return [...nodes.values()]
}
