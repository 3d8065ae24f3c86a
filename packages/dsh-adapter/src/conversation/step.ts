import type { StepDecision, StepStart } from '@agent-team/team-runtime'
import { isBackground, isWake, teamMessage } from '../dsh/messages.ts'
import type { Message, Step, StepEntry } from '../dsh/types.ts'
import type { Conversation } from './conversation.ts'
import { reportUnfinished, waitForTeam } from './headless.ts'
import { waitForJobs } from './job-wait.ts'
import { isMemberNotice } from './notices.ts'

async function decide(conversation: Conversation, input: StepStart['input'], step: Step): Promise<StepDecision> {
  const turn = conversation.beginTurn()
  turn.signal = step.signal
  const decision = await conversation.runtime.beforeStep(step.agent.id, { turn: turn.key, input })
  return input === 'wake' && !decision.text ? { proceed: false } : decision
}

/**
 * Runs before each model request: takes out wakes and the host's notices, and puts in what the team has for this
 * conversation. With `holds`, a captain that has nothing to do waits here for its team.
 */
export async function enterStep(
  conversation: Conversation,
  step: Step,
  next: () => Promise<StepEntry>,
  holds: boolean,
): Promise<StepEntry> {
  const { agent } = conversation
  if (conversation.defect) return { kind: 'reject' }
  await conversation.workspace.ready
  await conversation.clearing
  await conversation.processes?.follow()
  const { turn: earlier } = conversation
  const came = await waitForJobs(conversation, step)
  const messages = [...step.messages, ...came]

  const isEmpty = (message: Message) => isWake(agent, message) || isMemberNotice(conversation, message)
  const news = messages.filter((message) => !isEmpty(message) && !isBackground(message))
  const owesRequest = step.step > 1 && !earlier?.settled
  const fromUser = news.some(({ source }) => source.kind === 'user')
  const input = fromUser ? 'user' : news.length > 0 || owesRequest ? 'other' : 'wake'
  if (conversation.turn?.settled) await conversation.endTurn({ kind: 'completed' })

  let decision = await decide(conversation, input, step)
  while (!decision.proceed && holds && (await waitForTeam(conversation, step.signal)))
    decision = await decide(conversation, 'wake', step)

  const turn = conversation.beginTurn()
  if (!decision.proceed) {
    turn.cut = true
    conversation.mayStrand = true
    for (const message of messages.filter(isBackground)) agent.inject(message)
    // DSH takes an empty step for the end of the turn, unless tool results wait. A rejection also fails a headless run.
    const failed = holds && reportUnfinished(conversation)
    return owesRequest || failed ? { kind: 'reject' } : { kind: 'enter', messages: [] }
  }

  // It takes the place of its wake. On 0.2.1 the page shows a plugin's message only if that is what started the turn.
  const wake = messages.find((message) => isWake(agent, message))
  const delivery = decision.text ? [{ ...teamMessage(conversation, decision.text), ...(wake && { id: wake.id }) }] : []
  turn.unread = delivery[0]?.id
  const entry = await next()
  if (entry.kind === 'reject') return entry
  const notes = [await conversation.takeIntroduction(), conversation.processes?.takeLoss()]
  // A team that cannot be read, or a route that does not exist, shows elsewhere.
  const images = await conversation.images?.().catch(() => undefined)
  const ours = [
    ...notes.flatMap((text) => (text ? teamMessage(conversation, text) : [])),
    ...delivery,
    ...(images ? [images] : []),
  ]
  return { ...entry, messages: [...ours, ...[...entry.messages, ...came].filter((message) => !isEmpty(message))] }
}

/** A plugin that comes ahead of ours may add to a step that we emptied, as a preset's clock does. That is a request. */
export async function keepEmpty(conversation: Conversation, next: () => Promise<StepEntry>): Promise<StepEntry> {
  const entry = await next()
  return entry.kind === 'enter' && conversation.turn?.cut ? { ...entry, messages: [] } : entry
}

/**
 * After a turn that made no request, failed or was aborted, DSH goes idle without looking at its inbox. A wake makes it
 * look. Prompts that wait behind the user's own Stop, or behind an error, are left as DSH leaves them.
 */
export function freeStranded(conversation: Conversation): void {
  const { agent, mayStrand } = conversation
  if (agent.status !== 'idle') return
  conversation.mayStrand = false
  const waiting = [...agent.inbox.nextStep, ...agent.inbox.nextTurn]
  if (waiting.some((message) => isWake(agent, message) || (mayStrand && !isBackground(message)))) conversation.wake()
}
