import { type Estimates, failureOf, type Learning, redact, wantsNote } from '@agent-team/retro-engine'
import { findTask, type Team } from '@agent-team/team-kernel'
import { isBriefed, lastAttempt, type Seated } from '@agent-team/team-kernel/internal'
import stripAnsi from 'strip-ansi'
import type { Clock, Identity } from '../host.ts'
import { movePaths } from '../landing/paths.ts'
import { ASK_FOR_NOTE, ASK_FOR_REMEDY, writeReminders } from '../words/lessons.ts'
import { lines } from '../words/quote.ts'
import type { Drivers } from './drivers.ts'
import type { LiveTurns } from './live-turns.ts'

/** Of a failed command's output, from its end. */
const READ_CHARS = 20_000

interface Parts {
  learning: Learning
  liveTurns: LiveTurns
  drivers: Drivers
  clock: Pick<Clock, 'now'>
  estimates: Estimates
}

/** What learning adds to a request that is being made anyway: the lessons on what has just happened, or a call for one. */
export class Reminders {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** A brief asks for a note itself. */
  briefed(team: Team, { sessionId, seat: { job } }: Seated): void {
    const { liveTurns, clock, estimates } = this.#parts
    const [turn, task] = [liveTurns.turnOf(sessionId), job && findTask(team, job.taskId)]
    if (turn && task && wantsNote(task, clock.now(), estimates)) turn.askedForNote = job?.attemptId
  }

  async take(team: Team, { sessionId, seat: { job } }: Seated, { directory }: Identity): Promise<string | undefined> {
    const { learning, liveTurns, drivers, clock, estimates } = this.#parts
    const turn = liveTurns.turnOf(sessionId)
    const met = turn?.met
    delete turn?.met
    const task = job && isBriefed(job) ? findTask(team, job.taskId) : undefined
    if (!turn || !job || !task) return undefined
    const { taskId, attemptId, kind } = job
    const failed = (met?.failures ?? []).map(({ command, output }) =>
      [command, stripAnsi(output.slice(-READ_CHARS))].map((text) => movePaths(text, directory, '.')),
    )
    // With no output, a failure is only an answer, such as that a search found nothing.
    const failures = (await redact(failed))
      .map(([command = '', output = '']) => failureOf(command, output))
      .filter(({ error }) => error)
    const found = failures.map((failure) => learning.remedies(failure))
    const reminded = (turn.reminded ??= new Set())
    const isNews = ({ id }: { id: string }) => reminded.size < reminded.add(`${attemptId} ${id}`).size
    const remedies = found.flat().filter(isNews)
    const briefed = (kind === 'task' && lastAttempt(task)?.practices) || []
    const onFiles = (met?.files.length ? learning.about(met.files) : []).filter(
      (each) => !briefed.includes(each.id) && isNews(each),
    )
    const text = await writeReminders(remedies, onFiles)
    if (kind !== 'task') return text || undefined

    const driver = drivers.of(team.id)
    for (const failure of failures) driver.note({ type: 'tool_failed', taskId, attemptId, failure })
    const practices = [...remedies, ...onFiles].map(({ id }) => id)
    if (practices.length > 0) driver.note({ type: 'practices_shown', taskId, practices })
    const ask =
      turn.askedForNote !== attemptId &&
      (wantsNote(task, clock.now(), estimates)
        ? ASK_FOR_NOTE
        : found.some(({ length }) => length === 0) && ASK_FOR_REMEDY)
    if (ask) turn.askedForNote = attemptId
    return lines(text, ask) || undefined
  }
}
