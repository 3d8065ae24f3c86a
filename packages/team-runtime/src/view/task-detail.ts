import { signalsOf } from '@agent-team/retro-engine'
import { isTeamError, type Task, type Team } from '@agent-team/team-kernel'
import { type Attempt, findSeat, isIsolated } from '@agent-team/team-kernel/internal'
import { fileFlags } from '../file-flags.ts'
import { resultOf } from '../words/results.ts'
import { workView } from './landing.ts'
import { practiceViews } from './practices.ts'
import type { ViewSource } from './source.ts'
import { formerTermsOf } from './terms.ts'
import type { AttemptView, TaskDetail } from './types.ts'

/** A result whose file is gone must not hide the rest of the task, so its start stands in, marked as cut. */
export async function outputOf(
  { board }: ViewSource,
  teamId: string,
  attempt: Attempt,
): Promise<Pick<AttemptView, 'output' | 'outputCut'>> {
  const output = resultOf(attempt)
  if (!output) return {}
  try {
    return { output: await board.text(teamId, output) }
  } catch (error) {
    if (!isTeamError(error)) throw error
    return { output: output.head, outputCut: true }
  }
}

export async function taskDetail(source: ViewSource, team: Team, task: Task): Promise<TaskDetail> {
  const attempts = task.attempts.map(async (attempt): Promise<AttemptView> => {
    const { id, member, claimedAt, startedAt, completedAt, outcome, cause, usage } = attempt
    const { questions = [], checks = [], files = [], start, work } = attempt
    const changes = isIsolated(team) ? { files: [], work: work && workView(work) } : { files }
    const evidence = { questions, checks, failedSetup: start?.failedSetup, ...changes }
    const sessionId = findSeat(team, member)?.member?.agent ? undefined : attempt.sessionId
    const output = { sessionId, ...(await outputOf(source, team.id, attempt)) }
    return { id, member, claimedAt, startedAt, completedAt, outcome, cause, usage, ...evidence, ...output }
  })
  const { usage, ...signals } = signalsOf(task)
  const shown = new Set(task.attempts.flatMap(({ practices = [] }) => practices))
  // A damaged library is reported where it is listed.
  const library = shown.size > 0 && source.learning.problems().length === 0 ? practiceViews(source, shown) : []
  return {
    id: task.id,
    revision: team.revision,
    description: task.description,
    acceptance: task.acceptance,
    assignee: task.assignee,
    risk: task.riskLevel,
    writes: task.writes ?? [],
    readOnly: task.readOnly ?? false,
    check: task.check,
    reason: task.reason,
    replaces: task.replaces ?? [],
    gatedBeside: task.gatedBeside,
    formerTerms: formerTermsOf(task),
    attempts: await Promise.all(attempts),
    reviews: task.reviews,
    flags: fileFlags(team)
      .filter(({ taskId }) => taskId === task.id)
      .map(({ kind, path, members }) => ({ kind, path, members })),
    usage,
    signals,
    retro: task.retro,
    practices: library,
  }
}
