// What the user has sent in a conversation, in a form that another conversation can use.
import type { Agent, Block, Context, Message, SessionEvent } from './types.ts'

/** It still has what a compaction has taken out of the requests. A host that shows no log gives just those messages. */
export function logOf({ session }: Agent): readonly SessionEvent[] {
  const messages = () =>
    session.deriveMessages?.().flatMap((data) => (data.role === 'user' ? { type: 'user/message' as const, data } : []))
  return session.snapshotEvents?.() ?? session.events ?? messages() ?? []
}

/** Oldest first. */
export function userMessagesIn(agent: Agent): Message[] {
  const sent = logOf(agent).flatMap((event) =>
    event.type === 'user/message' && event.data.source.kind === 'user' ? event.data : [],
  )
  // A message that DSH has rewritten is logged again.
  return sent.filter(({ id }, index) => sent.findIndex((other) => other.id === id) === index)
}

/** A line on an image or a file, with the place of DSH's own copy. rc.8 takes no files, and names no place for images. */
export function attachmentLine(ctx: Context, { type, attachment }: Block): string | undefined {
  if (!attachment) return undefined
  const store = ctx.get('attachments')
  const path = type === 'image' ? store?.imageHostPath?.(attachment) : store?.fileHostPath?.(attachment)
  // It is quoted to people of any language too.
  return `📎 ${JSON.stringify(attachment.name ?? type)}${path ? ` → ${JSON.stringify(path)}` : ''}`
}

export const imagesIn = (messages: readonly { content: Block[] }[]): Block[] =>
  messages.flatMap(({ content }) => content.filter(({ type }) => type === 'image'))
