import type { TeamView } from '@agent-team/team-runtime/view'

/** Nothing if all work has landed and is verified. Otherwise what is missing, and what to do. */
export function shortfall({ id, phase, ending, landing }: TeamView): string | undefined {
  const resume = `agent-team run --resume ${id.slice(0, 8)}`
  if (ending === 'finished')
    return landing.final === 'unchecked'
      ? `The work has landed, and no check has verified it. To run one: ${resume} --check "<command>"`
      : undefined
  if (phase === 'archived') return 'The team is archived.'
  if (ending === 'reservations')
    return `Every task is done, but a point above is open. Dismiss it in agent-team ui, or have it mended: ${resume} "<message>"`
  return `The work is not finished, and none of it is lost. To go on: ${resume}`
}
