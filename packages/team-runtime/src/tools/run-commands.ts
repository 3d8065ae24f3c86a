import type { Change, Command, Team } from '@agent-team/team-kernel'
import type { Outcome } from '../loop/committer.ts'
import type { Call } from './call.ts'
import { withConsent } from './consent.ts'

/** Of the user's messages since the captain last planned, so many are kept for the members. */
const KEPT_MESSAGES = 20

/** With these the captain may be passing on what the user said. */
const INSTRUCTING: Command['type'][] = ['add_tasks', 'revise', 'reassign_task', 'send_message']

/** Stores what the user has written since `known` took down their words. A new team gets at least the latest. */
export function keepUsersWords({ context }: Call, change: Change, known: Team | undefined): void {
  const all = context.userMessages?.() ?? []
  const from = all.findLastIndex(({ id }) => known?.requests.some((kept) => kept.id === id)) + 1
  const messages = all.slice(Math.min(from, all.length - 1)).slice(-KEPT_MESSAGES)
  if (messages.length > 0) change.signal({ type: 'user_asked', messages })
}

/** Runs commands as the caller, all or nothing. The result is the team as it was before. */
export function runCommands(call: Call, ...commands: Command[]): Promise<Outcome<Team>> {
  const { parts, who } = call
  const instructs = who.audience === 'captain' && commands.some(({ type }) => INSTRUCTING.includes(type))
  return withConsent(call, (actor) =>
    parts.commands.run(who.teamId, actor, commands, (change) => {
      if (who.audience === 'captain' && parts.settings().planApproval === 'always')
        change.signal({ type: 'approval_required' })
      if (instructs) keepUsersWords(call, change, change.team)
    }),
  )
}
