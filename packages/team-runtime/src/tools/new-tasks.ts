import { redact } from '@agent-team/retro-engine'
import { findTask, TeamError } from '@agent-team/team-kernel'
import { requireTask, type TaskInput } from '@agent-team/team-kernel/internal'
import { unsettledFinding } from '../words/earlier-teams.ts'
import type { Call } from './call.ts'
import { type TaskArgs, termsOf } from './plan-args.ts'

/** What `<team id>/<task id>` stands for. Nothing for a task of the caller's own team. */
function earlierFinding(call: Call, reference: string) {
  const { store } = call.parts.board
  const [, teamId, key = ''] = /^(.+)\/([^/]+)$/.exec(reference) ?? []
  if (!teamId || (call.identity && findTask(call.team, reference))) return undefined
  if (![...store.list(), ...store.listArchived()].includes(teamId)) return undefined
  const team = store.read(teamId)
  const task = requireTask(team, key)
  const text = unsettledFinding(team, task)
  if (!text) throw new TeamError('conflict', `${reference} has no open finding. Leave it out of replaces.`)
  return { teamId, taskId: task.id, text }
}

/** In the kernel's words. `replaces` may also name other teams' findings, whose secrets are not this team's. */
export async function newTasks(call: Call, tasks: TaskArgs[]): Promise<TaskInput[]> {
  const inputs: TaskInput[] = tasks.map(termsOf)
  for (const input of inputs.filter(({ replaces }) => replaces)) {
    const found = input.replaces?.map((reference) => earlierFinding(call, reference)) ?? []
    if (!found.some(Boolean)) continue
    input.replaces = input.replaces?.filter((_, place) => !found[place])
    if (input.replaces?.length === 0) delete input.replaces
    input.takesUp = await redact(found.filter((each) => each !== undefined))
  }
  return inputs
}
