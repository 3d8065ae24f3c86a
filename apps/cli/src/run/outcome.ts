import { inline, isAllDone } from '@agent-team/team-runtime'
import type { TeamView } from '@agent-team/team-runtime/view'
import { resumeCommand } from '../leaders.ts'

const hasOpenPoint = ({ tasks }: TeamView) =>
  tasks.some(({ finding, unreviewed, flagged }) => finding ?? unreviewed ?? flagged)

/**
 * Nothing if all its work has landed and is verified, by `check` if the user gave one. Otherwise what is missing,
 * with a command to go on that ends in `options`.
 */
export function shortfall(team: TeamView, check?: string, options = ''): string | undefined {
  const { id, phase, landing } = team
  const resume = resumeCommand(id) + options
  const advise = (lack: string, remedy: string) => `${lack} ${phase === 'archived' ? 'The team is archived.' : remedy}`
  if (!isAllDone(team.progress) || ![undefined, 'passed', 'unchecked'].includes(landing.final))
    return advise('The work is not finished, and none of it is lost.', `To go on: ${resume}`)
  if (landing.final === 'unchecked' || (check !== undefined && landing.check !== check))
    return advise(
      `The work has landed, and ${landing.check ? 'your check has not' : 'no check has'} verified it.`,
      `To run one: ${resume} --check "<command>"`,
    )
  if (hasOpenPoint(team))
    return advise(
      'Every task is done, but a point above is open.',
      `Dismiss it in agent-team ui, or have it mended: ${resume} "<message>"`,
    )
  return undefined
}

/** A captain can archive a team that has failed, and make another. */
export function earlierShortfall(teams: TeamView[], options: string): string | undefined {
  const left = teams.find((team) => !isAllDone(team.progress) || hasOpenPoint(team))
  return (
    left &&
    `This run's earlier team "${inline(left.name)}" left work undone. See: agent-team report ${left.id.slice(0, 8)}${options}`
  )
}
