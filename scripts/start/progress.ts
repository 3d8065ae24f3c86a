import { stripVTControlCharacters } from 'node:util'
import { ownerOf, type Task, type Team } from '@agent-team/team-kernel'
import { reasonText } from '@agent-team/team-runtime/text'
import { storeOf } from './playground.ts'

const POLL_MS = 100

const checkLine = ({ command, exitCode }: { command: string; exitCode?: number }) =>
  `check ${exitCode === 0 ? 'passed' : 'failed'}: ${command}`

/** Everything that has happened to a task. A line is unique, so that polling can neither miss nor repeat one. */
function history(task: Task): Map<string, { at: number; text: string }> {
  const lines = new Map<string, { at: number; text: string }>()
  const add = (key: string, at: number, text: string) => lines.set(`${task.id} ${key}`, { at, text })
  const after = task.dependencies.length > 0 ? ` (after ${task.dependencies.join(', ')})` : ''
  add('planned', task.createdAt, `planned: ${task.subject}${after}`)
  for (const [index, { id, member, startedAt, completedAt, outcome, cause, checks = [] }] of task.attempts.entries()) {
    if (startedAt) add(`${id} started`, startedAt, `${member} ${index === 0 ? 'starts' : 'starts again'}`)
    for (const run of checks) add(`${id} check ${run.at}`, run.at, checkLine(run))
    if (outcome === 'returned' && completedAt && cause)
      add(`${id} returned`, completedAt, `came back: ${reasonText(cause, 'en')}`)
  }
  for (const { reviewedAt, reviewerName, verdict, comment = '' } of task.reviews) {
    add(`review ${reviewedAt}`, reviewedAt, `review by ${reviewerName}: ${verdict}. ${comment}`)
  }
  if (['completed', 'failed', 'cancelled'].includes(task.status)) {
    add(`${task.attempts.length} ${task.status}`, task.updatedAt, `${task.status} (${ownerOf(task) ?? 'no owner'})`)
  }
  return lines
}

const linesOf = ({ id, tasks, finalRuns = [] }: Team) => [
  ...tasks.flatMap((task) =>
    [...history(task)].map(([key, line]) => ({ ...line, key: `${id} ${key}`, taskId: task.id })),
  ),
  ...finalRuns.map((run) => ({
    at: run.at,
    text: `final ${checkLine(run)}`,
    key: `${id} ${run.at} ${run.command}`,
    taskId: '--',
  })),
]

/** Prints what the workspace's teams do, as the plugin stores it. Returns the way to print the rest and stop. */
export function showProgress(workspace: string): () => void {
  const store = storeOf(workspace)
  const began = Date.now()
  const shown = new Set<string>()

  function print(): void {
    const news = [...store.list(), ...store.listArchived()]
      .flatMap((teamId) => linesOf(store.read(teamId)))
      .filter(({ key }) => !shown.has(key))
    for (const { key, taskId, text } of news.toSorted((a, b) => a.at - b.at)) {
      shown.add(key)
      const seconds = ((Date.now() - began) / 1000).toFixed(1).padStart(6)
      console.log(`${seconds} s  ${taskId}  ${stripVTControlCharacters(text).replace(/[\s\p{Cc}]+/gu, ' ')}`)
    }
  }

  const timer = setInterval(print, POLL_MS)
  return () => {
    clearInterval(timer)
    print()
  }
}
