import type { FinalState, TeamView } from '@agent-team/team-runtime/view'
import type { Tone } from '../parts/marks.tsx'
import { useText } from '../text/index.ts'

export const FINAL_TONES: Record<FinalState, Tone> = {
  running: 'landing',
  passed: 'good',
  failed: 'bad',
  gone: 'bad',
  not_run: 'warn',
  unchecked: 'warn',
}

/** Goes wherever a count of completed tasks could be taken for the verdict on the whole. */
export function FinalVerdict({ team: { landing } }: { team: TeamView }) {
  const t = useText()
  if (!landing.final) return null
  return (
    <span className="atp-toned" data-tone={FINAL_TONES[landing.final]}>
      {t.landing.final[landing.final]}
    </span>
  )
}
