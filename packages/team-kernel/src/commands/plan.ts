import type { Edit } from '../edit.ts'
import { at, refusal } from '../errors.ts'
import { SIZE } from '../limits.ts'
import type { Task } from '../schema/task.ts'
import { FORMAT_VERSION, type Team } from '../schema/team.ts'
import type { Plan, TaskInput } from './input.ts'
import { addMember, emptySeat, ensureCommissar } from './members.ts'
import {
  applyTerms,
  awaitApproval,
  gate,
  gatesNewWords,
  refuseCycle,
  replace,
  requireUndoing,
  setDependencies,
} from './terms.ts'

export function emptyTeam(id: string, captainSessionId: string, plan: Plan, now: number): Team {
  const { name, goal = name, language, mode = 'standard', staged, budget } = plan
  return {
    ...{ formatVersion: FORMAT_VERSION, revision: 0, id, name, goal, mode, captainSessionId },
    ...(language && { language }),
    ...(budget && { budget }),
    phase: staged ? 'staged' : 'running',
    approval: { kind: staged ? 'on' : 'off', revision: 0 },
    captain: { ...emptySeat(), told: [], telling: [], reminded: [] },
    ...{ createdAt: now, updatedAt: now, requests: [], chatter: 0, members: [], taskSeq: 0, tasks: [] },
  }
}

export function carryOut(edit: Edit, plan: Plan): void {
  edit.emit('team-created', { name: plan.name, mode: edit.team.mode })
  for (const [index, member] of (plan.members ?? []).entries()) at(['members', index], () => addMember(edit, member))
  ensureCommissar(edit, plan.commissarRoute)
  addTasks(edit, plan.tasks ?? [])
}

function addTask(
  edit: Edit,
  { dependencies: _, replaces: __, ...terms }: TaskInput,
  keys: Set<string>,
  gated: boolean,
): Task {
  const { team, now } = edit
  const { key, subject } = terms
  const id = `t${++team.taskSeq}`
  if (key && keys.has(key)) throw refusal({ code: 'key_twice', key })
  // Later calls could not tell such a key from the id.
  if (key && key !== id && /^t\d+$/.test(key)) throw refusal({ code: 'key_like_id', key, id })
  if (key) keys.add(key)
  const record = {
    contractRevision: 0,
    addedIn: team.revision + 1,
    attempts: [],
    reviews: [],
    faults: 0,
    rejections: 0,
  }
  const task: Task = { id, subject, status: 'pending', dependencies: [], createdAt: now, updatedAt: now, ...record }
  applyTerms(edit, task, terms)
  if (gated && !task.readOnly) gate(edit, task)
  awaitApproval(edit, task)
  team.tasks.push(task)
  edit.emit('task-created', { taskId: id, subject })
  return task
}

/** `gated` is as things stood before this call. */
export function addTasks(edit: Edit, inputs: TaskInput[], gated = gatesNewWords(edit)): Task[] {
  if (edit.team.tasks.length + inputs.length > SIZE.tasks) throw refusal({ code: 'many_tasks', count: SIZE.tasks })
  const subjects = new Set(inputs.map(({ subject }) => subject))
  const namesakes = edit.snapshot().tasks.filter(({ subject }) => subjects.has(subject))
  requireUndoing(edit, namesakes)
  const keys = new Set<string>()
  const added = inputs.map((input, index) => at(['tasks', index], () => addTask(edit, input, keys, gated)))
  for (const [index, task] of added.entries()) {
    const { dependencies = [], replaces = [] } = inputs[index] ?? {}
    at(['tasks', index], () => setDependencies(edit, task, dependencies))
    replace(edit, task, replaces)
  }
  // Only a replacement makes an older task depend on a new one.
  refuseCycle(inputs.some(({ replaces }) => replaces) ? edit.snapshot().tasks : added)
  return added
}
