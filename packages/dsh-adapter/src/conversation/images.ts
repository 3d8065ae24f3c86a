import { parentOf } from '../dsh/capabilities.ts'
import { teamMessage } from '../dsh/messages.ts'
import { takesImages } from '../dsh/models.ts'
import type { Context, Message } from '../dsh/types.ts'
import { imagesIn, userMessagesIn } from '../dsh/user-messages.ts'
import type { Conversation } from './conversation.ts'

/**
 * For a member: gives the images that came with the user's requests and that its conversation lacks. A brief is text,
 * and can only name them.
 */
export function requestImages(ctx: Context, conversation: Conversation): () => Promise<Message | undefined> {
  const { agent, runtime } = conversation
  const seen = new Set<string>()
  return async () => {
    const captain = parentOf(ctx, agent)
    const unseen =
      runtime
        .teamOf(agent.id)
        ?.requests.map(({ id }) => id)
        .filter((id) => !seen.has(id)) ?? []
    if (!captain || unseen.length === 0) return undefined
    for (const id of unseen) seen.add(id)

    const held = new Set(
      imagesIn(agent.session.deriveMessages?.() ?? []).map(({ attachment }) => attachment?.attachmentId),
    )
    const sent = imagesIn(userMessagesIn(captain).filter(({ id }) => unseen.includes(id)))
    const images = sent.filter(({ attachment }) => !held.has(attachment?.attachmentId))
    if (images.length === 0) return undefined
    const names = images.map(({ attachment }) => JSON.stringify(attachment?.name ?? 'image')).join(', ')
    return (await takesImages(ctx.get('llm'), conversation.identity?.route))
      ? teamMessage(conversation, `The user attached these images to their request: ${names}.`, images)
      : teamMessage(
          conversation,
          `The user attached images that your model cannot see: ${names}. If your work depends on them, ask the captain.`,
        )
  }
}
