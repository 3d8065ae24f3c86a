// What the user has sent in a conversation, in a form that another conversation can use.
import type { Agent, Block, Context, Message } from './types.ts'

/** Oldest first. The log still has what a compaction has taken out of the requests. */
export function userMessagesIn({ session }: Agent): Message[] {
  const log = session.snapshotEvents?.() ?? session.events
  const messages =
    log?.flatMap((event) => (event.type === 'user/message' ? event.data : [])) ?? session.deriveMessages?.() ?? []
  const sent = messages.flatMap((message) => (message.role === 'user' && message.source.kind === 'user' ? message : []))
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
