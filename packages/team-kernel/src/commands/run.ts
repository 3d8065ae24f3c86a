import type { Edit } from '../edit.ts'
import { refusal } from '../errors.ts'
import { awaitsReview } from '../rules/landing.ts'
import type { Seated } from '../rules/seats.ts'
import { notify } from '../transitions/seat.ts'
import { setBudget, setMoneyBudget } from './budgets.ts'
import { recheck, setChecks } from './checks.ts'
import { approvePlan, archiveTeam, pauseTeam, resumeTeam, returnPlan, stopTeam } from './control.ts'
import type { Command, CommandOf } from './input.ts'
import {
  addMember,
  answerPermission,
  interruptMember,
  removeMember,
  sendMessage,
  setMode,
  setRoute,
} from './members.ts'
import { addTasks } from './plan.ts'
import { dismiss, reviewRetro, reviewTask, waiveReview } from './review.ts'
import { reassignTask, retryTasks, revise } from './revise.ts'
import { claimTask, updateTask } from './work.ts'

type Rank = Seated['kind'] | 'user'
type Rule<Type extends Command['type']> = [Rank[], (edit: Edit, command: CommandOf<Type>) => unknown]

const LEADS: Rank[] = ['captain', 'user']
const AGENTS: Rank[] = ['captain', 'member', 'commissar']

/** Who may give each command, and what carries it out. */
const COMMANDS: { [Type in Command['type']]: Rule<Type> } = {
  add_member: [LEADS, addMember],
  remove_member: [LEADS, removeMember],
  set_mode: [LEADS, setMode],
  add_tasks: [LEADS, (edit, { tasks }) => addTasks(edit, tasks)],
  revise: [LEADS, revise],
  reassign_task: [LEADS, reassignTask],
  set_checks: [LEADS, setChecks],
  retry_task: [LEADS, (edit, { taskId }) => retryTasks(edit, [taskId])],
  review_retro: [LEADS, reviewRetro],
  pause: [LEADS, pauseTeam],
  resume: [LEADS, resumeTeam],
  set_budget: [LEADS, setBudget],
  archive: [LEADS, archiveTeam],
  claim_task: [AGENTS, claimTask],
  update_task: [['captain', 'member'], updateTask],
  review_task: [['commissar'], reviewTask],
  send_message: [[...AGENTS, 'user'], sendMessage],
  set_money_budget: [['user'], setMoneyBudget],
  set_route: [['user'], setRoute],
  interrupt_member: [['user'], interruptMember],
  answer_permission: [['user'], answerPermission],
  waive_review: [['user'], waiveReview],
  recheck: [['user'], recheck],
  dismiss: [['user'], dismiss],
  approve_plan: [['user'], approvePlan],
  return_plan: [['user'], returnPlan],
  stop: [['user'], stopTeam],
}

/** A pause speaks for itself, and a permission is between the user and its asker. */
const UNTOLD: Command['type'][] = ['pause', 'stop', 'return_plan', 'answer_permission']

/** The captain learns of the user's commands as they were given, and of mail to it by that mail. */
function tellCaptain({ team }: Edit, { type, ...fields }: Command): void {
  if (UNTOLD.includes(type) || ('to' in fields && fields.to === 'captain')) return
  const shorten = (_: string, value: unknown) =>
    typeof value === 'string' ? value.slice(0, 300).toWellFormed() : value
  notify(team.captain, { code: 'user_acted', command: type, details: JSON.stringify(fields, shorten).slice(0, 1000) })
}

/** A write cannot be called back, so its tasks must not come to need a review meanwhile. */
function requireWriteStands(edit: Edit): void {
  for (const { taskId } of edit.team.writing?.kind === 'land' ? edit.team.writing.tasks : [])
    if (awaitsReview(edit.task(taskId))) throw refusal({ code: 'being_written', task: taskId })
}

export function runCommand(edit: Edit, command: Command, rank: Rank): void {
  const { team } = edit
  const [ranks, carryOut] = COMMANDS[command.type] as Rule<Command['type']>
  if (!ranks.includes(rank)) throw refusal({ code: 'not_allowed', who: `the ${ranks.join(' or the ')}` })
  carryOut(edit, command)
  requireWriteStands(edit)
  // Whatever it changed, the user has not seen a plan that the captain has touched since.
  if (rank === 'captain' && ranks === LEADS && team.approval.kind !== 'off')
    Object.assign(team.approval, { revision: team.revision + 1, untouched: false })
  // A captain that is in a turn may have more to change, so its plan is ready when that turn ends.
  if (rank === 'captain' && team.approval.kind === 'returned' && !team.captain.turn) team.approval.kind = 'on'
  if (rank !== 'user') return
  team.chatter = 0
  tellCaptain(edit, command)
}
