// DSH tells a parent each time that a child goes idle. Of its members, a captain hears through digests alone.
import { settledChild } from '../dsh/messages.ts'
import type { Agent, Message } from '../dsh/types.ts'
import type { Conversation } from './conversation.ts'

export function isMemberNotice({ runtime }: Conversation, message: Message): boolean {
  const child = settledChild(message)
  return child !== undefined && runtime.whoIs(child) !== undefined
}

/**
 * Takes back a message as DSH inserts it, just before DSH wakes the agent for it. An idle agent would open a turn all the
 * same, which later lines draw as a row. One in maintenance waits, and then wakes only if its inbox holds something.
 */
export function dropMessage(agent: Agent, message: Message): void {
  agent.inbox.remove(message.id)
  if (agent.status !== 'idle') return
  try {
    void agent.runMaintenance?.(() => Promise.resolve())
  } catch {
    // It is in maintenance already.
  }
}
