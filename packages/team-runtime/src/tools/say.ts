import type { Team } from '@agent-team/team-kernel'
import { awaitsApproval, isBriefed, isHeld, isOpen } from '@agent-team/team-kernel/internal'
import { SAID } from '../text/index.ts'
import { lines } from '../words/quote.ts'
import type { Call } from './call.ts'
import { text } from './plan-args.ts'
import type { Reply } from './tool.ts'

export const sayArg = text('Your line to the user. It is shown, and ends your turn')

export const NOT_SHOWN = 'Your line was not shown. Tell the user how things stand.'

/** What the captain's own arguments told it to expect. */
interface Expected {
  approval?: boolean
  pause?: boolean
}

/** The line was written before the outcome was known, and must not stand if that is other than the captain thinks. */
function standsWithoutLook({ context }: Call, team: Team, expected: Expected): boolean {
  const { job } = team.captain
  return (
    context.showsSaid === true &&
    (context.siblings ?? []).every(({ state }) => state === 'done') &&
    (context.approvalNote !== undefined || awaitsApproval(team) === (expected.approval ?? false)) &&
    (team.phase === 'paused') === (expected.pause ?? false) &&
    team.tasks.some(isOpen) &&
    !(isBriefed(job) && !isHeld(job) && team.phase === 'running')
  )
}

/** Saves the request in which the captain would only say that work is under way. */
export function withSay(call: Call, reply: Reply, say: string | undefined, team: Team, expected: Expected): Reply {
  if (!say) return reply
  if (standsWithoutLook(call, team, expected))
    return { ...reply, text: lines(reply.text, SAID), said: say.trim(), endsTurn: true }
  return { ...reply, text: lines(reply.text, NOT_SHOWN) }
}
