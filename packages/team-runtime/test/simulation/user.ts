import { type Task, type Team, whyWaiting } from '@agent-team/team-kernel'
import {
  activeMembers,
  awaitsApproval,
  isCommissar,
  isDown,
  isOpen,
  needsDecision,
  seatsOf,
} from '@agent-team/team-kernel/internal'
import type { UserAction } from '../../src/index.ts'
import type { Scene } from './scene.ts'

/** An action in the panel, words on a conversation's page, or the host's Stop button there. */
export type Move = UserAction | { type: 'say' | 'press_stop'; sessionId: string }

const isAtChecks = (task: Task) => task.status === 'landing' || (isOpen(task) && task.attempts.at(-1)?.checks)

/** Something that a user might do at any moment. */
export function whim(scene: Scene, team: Team): Move {
  const { dice } = scene
  const checked = dice.maybe(0.5, dice.pick(team.tasks.filter(isAtChecks)))
  const taskId = (checked ?? dice.pick(team.tasks))?.id ?? 't1'
  const { name = 'captain', sessionId = '' } = dice.pick(seatsOf(team)) ?? {}
  if (dice.chance(0.03)) return dice.pick<Move>([{ type: 'stop' }, { type: 'archive' }])
  if (awaitsApproval(team) && dice.chance(0.7))
    return dice.chance(0.7) ? { type: 'approve_plan' } : { type: 'return_plan', comment: scene.unique('mail') }
  if (team.phase === 'paused' && dice.chance(0.7))
    return dice.chance(0.5) ? { type: 'resume' } : { type: 'say', sessionId: team.captainSessionId }
  if (dice.chance(scene.project ? 0.4 : 0.1)) {
    const landed = dice.pick(team.tasks.filter((task) => task.landed))?.id ?? taskId
    return dice.pick<Move>([
      { type: 'undo', taskId: landed },
      { type: 'undo', taskId: landed },
      { type: 'recheck', taskId: dice.maybe(0.7, taskId) },
      { type: 'set_checks', check: dice.pick(['test all', 'test more']) },
      { type: 'revise', edit: [{ taskId, risk: 'high' }] },
      dice.pick<Move>([{ type: 'revise', goal: scene.unique('goal') }, { type: 'archive' }]),
    ])
  }
  return dice.pick<Move>([
    { type: 'pause' },
    { type: 'resume' },
    { type: 'say', sessionId },
    { type: 'say', sessionId: team.captainSessionId },
    { type: 'press_stop', sessionId },
    { type: 'send_message', to: name, content: scene.unique('mail') },
    { type: 'interrupt_member', name },
    { type: 'remove_member', name },
    { type: 'retry_task', taskId },
    { type: 'reassign_task', taskId, assignee: name },
    { type: 'waive_review', taskId },
    { type: 'dismiss', taskId },
    { type: 'revise', cancel: [taskId], dependants: dice.pick([undefined, 'cancel', 'go_on'] as const) },
    { type: 'revise', edit: [{ taskId, description: scene.unique('terms') }] },
    { type: 'set_budget', tokens: dice.maybe(0.5, dice.between(300, 5000)) },
  ])
}

/** What a user who wants the team finished does about each thing that the panel shows to be in the way. */
export function remedies(scene: Scene, team: Team): Move[] {
  const moves: Move[] = [{ type: 'say', sessionId: team.captainSessionId }]
  if (team.budget) moves.push({ type: 'set_budget' })
  if (awaitsApproval(team)) moves.push({ type: 'approve_plan' })
  if (team.phase === 'paused' || activeMembers(team).some(isDown)) moves.push({ type: 'resume' })
  const assignee = activeMembers(team).find((member) => !isCommissar(member))?.name ?? 'captain'
  for (const task of team.tasks.filter(isOpen)) {
    const wait = whyWaiting(team, task, scene.limits)
    if (wait?.kind === 'nobody') moves.push({ type: 'reassign_task', taskId: task.id, assignee })
    else if (wait?.kind === 'returned' && task.readOnly)
      moves.push({ type: 'revise', edit: [{ taskId: task.id, clear: ['check'] }] })
    else if (wait && needsDecision(wait))
      moves.push({ type: 'retry_task', taskId: wait.kind === 'blocked' ? wait.by : task.id })
  }
  return moves
}
