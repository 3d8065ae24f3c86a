import type { Task, Team } from '@agent-team/team-kernel'
import type { Attempt, Failure, Retro } from '@agent-team/team-kernel/internal'
import { roleOf } from '../roles.ts'
import { failureOf } from '../text/failure.ts'
import { hashOf, type Source } from './file.ts'

export type Verdict = NonNullable<Retro['captainVerdict']>

interface Said {
  /** Names it in the history, so that it is taken in once, and stays out if someone deletes its entry. */
  key: string
  source: Source
  /** The practices that its author had been shown by then. */
  shown: string[]
}

/** What a task has to tell the library: a member's note, or the captain's verdict on the latest one. */
export type Lesson =
  | (Said & { kind: 'note'; text: string; failures: Failure[] })
  | (Said & { kind: 'verdict'; verdict: Verdict; judged?: string; captainNote?: string })

const KEPT_FILES = 8

/** The runs of a task's setup and checks that have failed, oldest first. */
export const failedRuns = ({ attempts }: Pick<Task, 'attempts'>): Failure[] =>
  attempts
    .flatMap(({ start, checks = [] }) => [...(start?.failedSetup ? [start.failedSetup] : []), ...checks])
    .flatMap(({ command, exitCode, tail }) => (exitCode === 0 ? [] : failureOf(command, tail)))

const failuresOf = (task: Task) => [...task.attempts.flatMap(({ failures = [] }) => failures), ...failedRuns(task)]

/** Those whose keys are not `known`. */
export function lessonsOf(team: Team, task: Task, known: ReadonlySet<string>): Lesson[] {
  const said = (attempt: Attempt | undefined, ...content: unknown[]): Said => {
    const role = roleOf(team, task, attempt)
    const key = hashOf(JSON.stringify([task.id, attempt?.id, ...content]))
    const files = (attempt?.work?.files.map(({ path }) => path) ?? attempt?.files ?? []).slice(0, KEPT_FILES)
    return {
      key,
      source: {
        teamId: team.id,
        teamName: team.name,
        taskId: task.id,
        attemptId: attempt?.id ?? `${task.id}.0`,
        subject: task.subject,
        ...(role && { role }),
        ...(task.estimateLevel && { level: task.estimateLevel }),
        ...(files.length > 0 && { files }),
      },
      shown: attempt && !known.has(key) ? [...shownTo(team, attempt)] : [],
    }
  }
  // An open attempt may still change its note.
  const ended = task.attempts.filter((attempt) => attempt.completedAt !== undefined)
  // Whoever got through by throwing others' work away would teach the next member to do the same.
  const teaches = ({ work }: Attempt) => !work?.discarded?.length && !work?.erased?.length
  const lessons = ended
    .filter(teaches)
    .flatMap((attempt): Lesson[] =>
      attempt.retroNote
        ? [{ kind: 'note', text: attempt.retroNote, failures: failuresOf(task), ...said(attempt) }]
        : [],
    )
  const { captainVerdict: verdict, retroNote } = task.retro ?? {}
  if (verdict) {
    const attempt = ended.findLast((attempt) => attempt.retroNote) ?? ended.at(-1)
    const judged = attempt?.retroNote
    // The reason given for an earlier `useless` stays in the retrospective, and is still no lesson.
    const wasReason = verdict !== 'useless' && known.has(said(attempt, 'useless', retroNote).key)
    const captainNote = retroNote === judged || wasReason ? undefined : retroNote
    lessons.push({ kind: 'verdict', verdict, judged, captainNote, ...said(attempt, verdict, captainNote) })
  }
  return lessons.filter(({ key }) => !known.has(key))
}

/** A member keeps its conversation from task to task, and with it the advice of its earlier briefs. */
function shownTo(team: Team, { member, claimedAt }: Attempt): Set<string> {
  const shown = new Set<string>()
  for (const { attempts } of team.tasks) {
    for (const attempt of attempts) {
      if (attempt.member === member && attempt.claimedAt <= claimedAt)
        for (const id of attempt.practices ?? []) shown.add(id)
    }
  }
  return shown
}
