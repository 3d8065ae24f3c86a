import { type PlannedTask, type Script, type TeamModelOptions, teamModel } from '@agent-team/testkit'

export const GOAL = '/agent-teams Do the work.'

/** Two tasks, the second waiting for the first. */
export const CHAIN: PlannedTask[] = [
  { key: 'first', subject: 'First' },
  { key: 'second', subject: 'Second', dependencies: ['first'] },
]

interface Options extends Omit<TeamModelOptions, 'plan'> {
  /** Names. Default: ada alone. */
  members?: string[]
  /** Default: one task. */
  tasks?: PlannedTask[]
  /** More arguments of `agent_teams_create`. */
  create?: Record<string, unknown>
}

/** The script of a light team. */
export function smallTeam({ members = ['ada'], tasks = [{ subject: 'Only' }], create, ...rest }: Options = {}): Script {
  const plan = { name: 'small', goal: 'Do the work.', mode: 'light', members: members.map((name) => ({ name })), tasks }
  return teamModel({ plan: { ...plan, ...create }, ...rest })
}

/** A condition that holds the first `count` times that it is asked. */
export function times(count: number): () => boolean {
  let asked = 0
  return () => asked++ < count
}

/** A light team whose first member to ask gets this HTTP status. */
export function failingOnce(status: number, tasks?: PlannedTask[]): Script {
  const fails = times(1)
  return smallTeam({ tasks, override: ({ brief }) => (brief && fails() ? { fault: { status } } : undefined) })
}
