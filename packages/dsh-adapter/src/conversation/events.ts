import { isHeadless, isSubagent } from '../dsh/capabilities.ts'
import { codeOf } from '../dsh/faults.ts'
import { isWake } from '../dsh/messages.ts'
import type { Agent, Context } from '../dsh/types.ts'
import type { Conversations } from './conversations.ts'
import { awaitsJobs } from './job-wait.ts'
import { dropMessage, isMemberNotice } from './notices.ts'
import { enterStep, freeStranded } from './step.ts'

/** Passes DSH's events on to the conversations that they concern. */
export function followAgents(ctx: Context, conversations: Conversations, report: (error: unknown) => void): void {
  const holds = (agent: Agent) => isHeadless(ctx) && !isSubagent(agent)
  function admit(agent: Agent): void {
    try {
      conversations.admit(agent)
    } catch (error) {
      // From 0.1.6 a throw here would fail the creation of any agent. One that DSH is disposing of is still listed.
      if (codeOf(error) !== 'INACTIVE_EFFECT') report(error)
    }
  }

  for (const agent of ctx.agents.list?.() ?? []) admit(agent)
  ctx.on('agent/created', ({ agent }) => admit(agent))
  ctx.on('agent/disposed', ({ agent }) => conversations.dismiss(agent))
  ctx.on('session/event', ({ header }, event) => {
    conversations.get(header.id)?.observe(event)
    if (event.type !== 'sandbox/mode' && event.type !== 'permission/preset') return
    // DSH writes a permission as several events, and its own readers may come after this one.
    queueMicrotask(() => {
      for (const { processes } of conversations.membersOf(header.id)) void processes?.follow()
      conversations.get(header.id)?.reviewPermission()
    })
  })
  // Ahead of the request's runtime context, which names the permission.
  ctx.on('agent/inbox/claimed', ({ agent }) => void conversations.get(agent.id)?.processes?.follow())
  // Later lines stream a response here, and no longer into the log.
  ctx.on('agent/assistant-stream', ({ agent }) => conversations.get(agent.id)?.note({ kind: 'output' }))

  ctx.on(
    'agent/pre-step',
    (step, next) => {
      const conversation = conversations.get(step.agent.id)
      if (conversation) return enterStep(conversation, step, next, holds(step.agent))
      // A member that was never announced has no tools, and must not spend a request.
      const unequipped = isSubagent(step.agent) && step.messages.some((message) => isWake(step.agent, message))
      return unequipped ? Promise.resolve({ kind: 'reject' }) : next()
    },
    // First, so that a turn with nothing to do ends before another plugin adds context to it.
    { prepend: true },
  )

  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    const conversation = conversations.get(agent.id)
    if (conversation && isMemberNotice(conversation, message)) dropMessage(agent, message)
  })

  /** One more step, in which a headless captain waits for its team, or a member for its jobs. */
  function keepOpen(agent: Agent): void {
    const conversation = conversations.get(agent.id)
    if (conversation && (holds(agent) ? conversation.identity : awaitsJobs(conversation))) conversation.wake()
  }
  ctx.on('agent/turn-stopping', ({ agent }) => keepOpen(agent))

  ctx.on('agent/status', ({ agent, status }) => {
    const conversation = conversations.get(agent.id)
    if (!conversation || status !== 'idle') return
    conversation.processes?.release()
    const lookAgain = () => conversations.get(agent.id) === conversation && freeStranded(conversation)
    conversation.endTurn().then(lookAgain).catch(report)
    // A failed turn has no `turn-stopping`. A moment later the run would be over, with its members at work.
    if (conversation.justFailed) keepOpen(agent)
  })
}
