import { answersIn, type SessionEvent } from '../dsh/client.ts'
import { SAID } from '../team/protocol.ts'

interface CallEvent {
  callId?: string
  arguments?: unknown
  message?: { source?: { callId?: string } }
}

/** The `say` of the call whose result this is, if the plugin showed that line. */
function saidAt({ data }: SessionEvent, events: SessionEvent[]): string[] {
  if (!JSON.stringify(data).includes(SAID)) return []
  const callId = (data as CallEvent).message?.source?.callId
  // A call from inside `run_code` is one event with its result.
  const call: CallEvent | undefined = callId
    ? events.find((event) => event.type === 'tool/call' && event.data.callId === callId)?.data
    : data
  const args = typeof call?.arguments === 'string' ? JSON.parse(call.arguments) : call?.arguments
  const { say } = (args ?? {}) as { say?: unknown }
  return typeof say === 'string' ? [say] : []
}

/** What a user reads on a conversation's page, in order: the answers, and the captain's `say` lines. */
export const shownIn = (events: SessionEvent[]): string[] =>
  events.flatMap((event) => [...answersIn([event]), ...saidAt(event, events)])
