// DSH releases a subagent as soon as it is idle, and ends its jobs with it. So a member with a job stays in its turn.
import { setTimeout as sleep } from 'node:timers/promises'
import { isBackground, isWake } from '../dsh/messages.ts'
import { isJobNotice } from '../dsh/processes.ts'
import type { Agent, Message, Step } from '../dsh/types.ts'
import type { Conversation } from './conversation.ts'

const LOOK_EVERY_MS = 100

/** The name under which the team sees the wait. */
const WAITING_TOOL = 'job_output'

const hasJobs = ({ processes }: Conversation): boolean => processes?.work?.paused === false && processes.jobs.length > 0

/** Jobs that were ended during its last request count too: it said its last word believing that they ran. */
export const awaitsJobs = (conversation: Conversation): boolean =>
  hasJobs(conversation) || (conversation.processes?.work?.paused === false && conversation.processes.hasLoss)

function takeInbox({ inbox }: Agent): Message[] {
  const waiting = [...inbox.nextStep, ...inbox.nextTurn]
  for (const { id } of waiting) inbox.remove(id)
  return waiting
}

/**
 * Holds the step of a member that has said its last word with jobs running, until there is something to tell it.
 * Returns what came meanwhile. To the team the wait is a running tool, after which the same turn goes on; but a member
 * that awaits a decision rests, and is woken as any other.
 */
export async function waitForJobs(conversation: Conversation, step: Step): Promise<Message[]> {
  const { agent, processes, turn } = conversation
  if (!processes || !turn?.settled) return []
  const noticed = [...step.messages, ...agent.inbox.nextStep].some(isJobNotice)
  if (!awaitsJobs(conversation) && !noticed) return []

  const atWork = processes.work?.turn === turn.key
  if (atWork) conversation.note({ kind: 'tool', name: WAITING_TOOL })
  else await conversation.endTurn({ kind: 'completed' })

  const came = takeInbox(agent)
  const hasNews = () =>
    [...step.messages, ...came].some((message) => !isWake(agent, message) && !isBackground(message)) ||
    (atWork && processes.hasLoss) ||
    (processes.work?.due === true && (atWork || came.some((message) => isWake(agent, message))))
  while (hasJobs(conversation) && !hasNews()) {
    await sleep(LOOK_EVERY_MS, undefined, { signal: step.signal })
    await processes.follow()
    came.push(...takeInbox(agent))
  }

  if (atWork) {
    conversation.note({ kind: 'tool_done', fruitless: true })
    turn.settled = !hasNews()
  }
  return came
}
