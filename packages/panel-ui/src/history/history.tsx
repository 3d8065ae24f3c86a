import type { TeamView } from '@agent-team/team-runtime/view'
import { useState } from 'react'
import type { Place } from '../panel/page.tsx'
import { Sheet } from '../parts/blocks.tsx'
import { OtherTeam } from './other-team.tsx'
import { TeamsAndPractices } from './teams-and-practices.tsx'

interface HistoryProps extends Place {
  /** The conversation's live team. */
  present?: TeamView
  /** The user has chosen that team, or has made one theirs. */
  onOwnTeam: () => void
}

/** All of the workspace's teams and its practices, from any conversation. Each team opens with the usual views. */
export function History({ present, onOwnTeam, ...place }: HistoryProps) {
  const [chosen, choose] = useState<TeamView>()
  return (
    <div className="atp-stack">
      <TeamsAndPractices
        {...place}
        presentId={present?.id}
        covered={chosen !== undefined}
        onChoose={(team) => (team.id === present?.id ? onOwnTeam() : choose(team))}
      />
      {chosen && (
        <Sheet title={chosen.name} onBack={() => choose(undefined)}>
          <OtherTeam {...place} teamId={chosen.id} present={present} onTakenOver={onOwnTeam} />
        </Sheet>
      )}
    </div>
  )
}
