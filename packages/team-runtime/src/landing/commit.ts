import type { Task, Team } from '@agent-team/team-kernel'
import {
  landedTasks,
  messageOf,
  refusal,
  requireTask,
  type StoredText,
  type TreeChange,
  union,
} from '@agent-team/team-kernel/internal'
import { editedOutsideTasks } from '../view/landing.ts'
import type { CommitReport } from '../view/types.ts'
import { lastWord, withoutLabels, withoutRejected } from '../words/earlier.ts'
import { outputOf, workOn } from '../words/results.ts'
import type { Opened } from './diffs.ts'
import { goneNow } from './gone.ts'

/** Makes a branch with a commit for each completed task whose change stands. */
export async function commitTasks({ team, checkouts }: Opened, name?: string): Promise<CommitReport> {
  const tasks = landedTasks(team).filter(({ status }) => status === 'completed')
  if (tasks.length === 0) throw refusal({ code: 'nothing_landed' })
  const branch = name ?? branchFor(team)
  const bases = (task: Task) => basesOf(team, task)
  const isWhole = ({ status, landed }: Task) => status === 'completed' && !landed?.mixed
  const offered = tasks.filter((task) => isWhole(task) && bases(task).every(isWhole))
  const changes = offered.map((task) => ({
    ...(task.landed as TreeChange),
    message: messageFor(task),
    omit: workOn(task)?.included,
    needs: bases(task).map((base) => offered.indexOf(base)),
  }))
  const lacking = await goneNow({ team, checkouts })
  const { results } = await checkouts.commit(branch, changes).catch((cause: unknown) => {
    throw refusal({ code: 'not_committed', detail: messageOf(cause) }, { cause })
  })
  const outcomeOf = (task: Task) => {
    const { lacks, ...result } = results[offered.indexOf(task)] ?? { conflicts: task.landed?.mixed }
    const left = lacks?.flatMap((at) => offered[at] ?? []) ?? bases(task).filter((base) => !isWhole(base))
    if (left.length > 0) return { lacks: left.map(({ id }) => id) }
    return result.conflicts ? result : { ...result, ignored: workOn(task)?.included }
  }
  const outsideTasks = editedOutsideTasks(team)
  const gone = offered.filter(({ id }, at) => lacking.includes(id) && results[at]?.commit).map(({ id }) => id)
  return {
    branch: results.some(({ commit }) => commit) ? branch : undefined,
    tasks: tasks.map((task) => ({ id: task.id, subject: task.subject, ...outcomeOf(task) })),
    ...(outsideTasks && { outsideTasks }),
    ...(gone.length > 0 && { gone }),
  }
}

/** The landed tasks that a task builds on, directly or through others. */
function basesOf(team: Team, task: Task): Task[] {
  const ids = new Set(task.dependencies)
  for (const id of ids) for (const next of requireTask(team, id).dependencies) ids.add(next)
  return [...ids].map((id) => requireTask(team, id)).filter(({ landed }) => landed)
}

/** It differs once more has landed, so that a second commit needs no name either. */
function branchFor(team: Team): string {
  const words = team.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  const last = landedTasks(team).at(-1)?.landed?.to ?? ''
  return `agent-team/${[...words.slice(0, 6).map((word) => Array.from(word).slice(0, 12).join('')), last.slice(0, 7)].join('-')}`
}

/** The results that describe the change as it landed, oldest first. One that could not land at first still does. */
function standingResults({ attempts }: Task): StoredText[] {
  let results: StoredText[] = []
  for (const { output, outcome, revised } of attempts) {
    if (revised || outcome === 'rejected') results = []
    if (output && (outcome === 'returned' || outcome === 'completed')) results.push(output)
  }
  return results
}

function messageFor(task: Task): string {
  const first = task.attempts.find(({ output }) => output)?.output
  const results = standingResults(task)
  const texts = (results.length > 0 ? results : [outputOf(task)]).map((result) => {
    const { head = '', length = 0 } = result ?? {}
    // A later result quotes the earlier ones.
    const own = first && result !== first ? lastWord(head) : withoutRejected(head)
    return withoutLabels(own).trim() + (own === head && length > head.length ? '…' : '')
  })
  return [task.subject, ...union(texts)].filter(Boolean).join('\n\n')
}
