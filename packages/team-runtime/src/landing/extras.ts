// What tasks bring that a plain snapshot lacks.
import type { Task, Team } from '@agent-team/team-kernel'
import { landedTasks, union } from '@agent-team/team-kernel/internal'
import { workOn } from '../words/results.ts'

/** What the landed tasks have installed, and then these. The user's own folder has none of it until they install. */
export const packagesOf = (team: Team, others: Task[] = []): string[] =>
  [...landedTasks(team), ...others].flatMap((task) => workOn(task)?.install?.packages ?? [])

/** The ignored files that the landed tasks have changed, and these. A check's outcome may depend on them. */
export const includedIn = (team: Team, others: Task[] = []): string[] =>
  union(...[...landedTasks(team), ...others].map((task) => workOn(task)?.included))
