import type { Edit } from '../edit.ts'
import { at, refusal } from '../errors.ts'
import { SIZE } from '../limits.ts'
import { defined, FORMAT_VERSION, type Task, type Team } from '../schema/index.ts'
import type { Plan, TaskInput } from './input.ts'
import { addMember, emptySeat, ensureCommissar } from './members.ts'
import * as rules from './terms.ts'

export function emptyTeam(id: string, captainSessionId: string, plan: Plan, now: number): Team {
  const { name, goal = name, language, mode = 'standard', staged, budget, prices, isolation, check, setup } = plan
  const moneyBudget = plan.moneyBudget && { ...plan.moneyBudget, ...defined({ currency: prices?.currency }) }
  const origin = { id, captainSessionId, revision: 0, createdAt: now, updatedAt: now }
  const terms = { name, goal, mode, ...defined({ language, budget, moneyBudget, prices, isolation, check, setup }) }
  const phase = staged ? 'staged' : 'running'
  const approval = { kind: staged ? 'on' : 'off', revision: staged ? 1 : 0 } as const
  const captain = { ...emptySeat(), told: [], telling: [], reminded: [] }
  const nothingYet = { requests: [], chatter: 0, members: [], taskSeq: 0, tasks: [] }
  return { formatVersion: FORMAT_VERSION, ...origin, ...terms, phase, approval, captain, ...nothingYet }
}

export function applyPlan(edit: Edit, plan: Plan): void {
  edit.emit('team-created', { name: plan.name, mode: edit.team.mode })
  for (const [index, member] of (plan.members ?? []).entries()) at(['members', index], () => addMember(edit, member))
  ensureCommissar(edit, plan.commissarRoute)
  addTasks(edit, plan.tasks ?? [])
}

/** Its links to other tasks are left until all of the call's tasks exist. */
function addTask(edit: Edit, input: TaskInput, keys: Set<string>, gated?: string): Task {
  const { team, now } = edit
  const { key, subject } = input
  const id = `t${++team.taskSeq}`
  if (key && keys.has(key)) throw refusal({ code: 'key_twice', key })
  // Later calls could not tell such a key from the id.
  if (key && key !== id && /^t\d+$/.test(key)) throw refusal({ code: 'key_like_id', key, id })
  if (key) keys.add(key)
  const origin = { addedIn: team.revision + 1, createdAt: now, updatedAt: now }
  const untried = { contractRevision: 0, attempts: [], reviews: [], faults: 0, rejections: 0 }
  const task: Task = { id, subject, status: 'pending', dependencies: [], ...origin, ...untried }
  rules.applyTerms(edit, task, input)
  if (task.takesUp) rules.gate(edit, task)
  if (gated && !task.readOnly) rules.gate(edit, task, gated)
  if (edit.needsApproval) task.unapproved = 'new'
  team.tasks.push(task)
  edit.emit('task-created', { taskId: id, subject })
  return task
}

export function addTasks(edit: Edit, inputs: TaskInput[]): Task[] {
  if (edit.team.tasks.length + inputs.length > SIZE.tasks) throw refusal({ code: 'many_tasks', count: SIZE.tasks })
  rules.requireUndoing(edit, rules.namesakes(edit, inputs))
  const [gated, keys] = [rules.gatesNewWords(edit), new Set<string>()]
  const added = inputs.map((input, index) => at(['tasks', index], () => addTask(edit, input, keys, gated)))
  for (const [index, task] of added.entries()) {
    const { dependencies = [], replaces = [] } = inputs[index] ?? {}
    at(['tasks', index], () => rules.setDependencies(edit, task, dependencies))
    rules.replace(edit, task, replaces)
  }
  // Only a replacement makes an older task depend on a new one.
  rules.refuseCycle(inputs.some(({ replaces }) => replaces) ? edit.snapshot().tasks : added)
  return added
}
