import type { TeamView } from '@agent-team/team-runtime/view'
import { Check } from 'lucide-react'
import { ActionButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'
import { useScope } from './scope.ts'

export const mayApprove = ({ approval }: TeamView): boolean => approval !== undefined && !approval.returned

export function ApproveControl({ team }: { team: TeamView }) {
  const t = useText()
  const { act } = useScope()
  if (!mayApprove(team)) return null
  return (
    <ActionButton icon={Check} look="primary" onAct={() => act({ type: 'approve_plan', revision: team.revision })}>
      {team.phase === 'staged' ? t.approve : t.approveChanges}
    </ActionButton>
  )
}
