import { type Learning, redact } from '@agent-team/retro-engine'
import type { TeamStore } from '@agent-team/team-kernel'
import { findSeat, parseInput, refusal } from '@agent-team/team-kernel/internal'
import type { Changes } from './landing/changes.ts'
import { sendBack } from './landing/send-back.ts'
import type { Commands } from './loop/commands.ts'
import type { Grants } from './loop/grants.ts'
import { isLeaderless } from './loop/lead.ts'
import { type UserAction, userActionSchema } from './user-actions.ts'

type Parts = { store: TeamStore; commands: Commands; grants: Grants; learning: Learning; changes: Changes }

/** Carries out what a person did. */
export async function act(
  { store, commands, grants, learning, changes }: Parts,
  teamId: string,
  given: UserAction,
): Promise<unknown> {
  const action = parseInput(userActionSchema, given)
  if (action.type === 'judge_practice') return learning.judge(action.practiceId, action.verdict)
  if (action.type === 'pin_practice') return learning.pin(action.practiceId, action.pinned)
  if (action.type === 'undo') return changes.undo(teamId, action.taskId)
  if (action.type === 'put_back') return changes.putBack(teamId)
  if (action.type === 'dismiss_losses') return changes.dismissLosses(teamId)
  const team = store.read(teamId)
  if (action.type === 'review_retro') return commands.run(teamId, 'user', [await redact(action)])
  if (action.type === 'answer_permission' && isLeaderless(store, teamId))
    throw refusal({ code: 'permission_gone', name: action.name })
  if (action.type === 'archive') return commands.archive(teamId, 'user', action)
  if (action.type === 'send_back') return commands.run(teamId, 'user', [sendBack(team, action.comments)])
  if (action.type === 'return_plan')
    // The comment is part of what the user asks for, so authors and reviewers get it too.
    return commands.run(teamId, 'user', [action], (change) => {
      change.signal({
        type: 'user_asked',
        messages: [{ id: `returned-${change.team.revision}`, text: action.comment }],
      })
    })
  if (action.type !== 'set_model') return commands.run(teamId, 'user', [action])
  const { name } = action
  const agent = findSeat(team, name)?.member?.agent
  const { route = action.route, explicitRoute } = await grants.routeFor(
    team.captainSessionId,
    action.route ?? {},
    agent,
  )
  return commands.run(teamId, 'user', [{ type: 'set_route', name, route, explicitRoute }])
}
