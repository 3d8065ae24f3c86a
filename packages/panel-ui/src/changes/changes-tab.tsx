import type { TeamView } from '@agent-team/team-runtime/view'
import { TeamLanding } from '../landing/team-landing.tsx'

export const ChangesTab = ({ team }: { team: TeamView }) => <TeamLanding team={team} />
