// A headless run exits as soon as its captain is idle, so the captain's turn is kept open while the team works.
import { isOpen } from '@agent-team/team-kernel/internal'
import { reasonText } from '@agent-team/team-runtime/text'
import { WORDS } from '../words.ts'
import type { Conversation } from './conversation.ts'

/** Resolves to true when the captain is woken, and to false when the team has come to rest or the run is aborted. */
export async function waitForTeam(conversation: Conversation, signal: AbortSignal): Promise<boolean> {
  const { runtime, agent } = conversation
  if (signal.aborted || !runtime.whoIs(agent.id)) return false
  const { promise: woken, resolve } = Promise.withResolvers<boolean>()
  const giveUp = () => resolve(false)
  conversation.release = () => resolve(true)
  signal.addEventListener('abort', giveUp)
  try {
    await conversation.endTurn({ kind: 'completed' })
    return await Promise.race([woken, runtime.untilRest(agent.id).then(() => false)])
  } finally {
    conversation.release = undefined
    signal.removeEventListener('abort', giveUp)
  }
}

/** A member's late notice can start one more empty turn before the process is gone. */
const reported = new WeakSet<Conversation>()

/** Prints what the run leaves undone, once. Returns whether that is a failure, which a staged plan is not. */
export function reportUnfinished(conversation: Conversation): boolean {
  const { runtime, agent, failure } = conversation
  const team = runtime.teamOf(agent.id)
  if (!failure && !team?.tasks.some(isOpen)) return false
  if (!reported.has(conversation)) {
    reported.add(conversation)
    const { locale } = conversation
    const cause = failure?.reason ? reasonText(failure.reason, locale) : failure?.message
    if (cause) process.stderr.write(`${WORDS[locale].captainFailed(cause)}\n`)
    if (team) process.stdout.write(`${runtime.describe(team.id, locale)}\n\n`)
  }
  return failure !== undefined || team?.phase !== 'staged'
}
