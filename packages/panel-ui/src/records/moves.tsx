import type { TeamView } from '@agent-team/team-runtime/view'
import { Paged, Section } from '../parts/blocks.tsx'
import { useText } from '../text/index.ts'
import { MoveText } from '../text/reasons.tsx'

/** Each move to or from a fallback model, the latest first. */
export function Moves({ team: { moves = [] } }: { team: TeamView }) {
  const t = useText()
  if (moves.length === 0) return null
  return (
    <Section title={t.moves}>
      <Paged items={moves.toReversed()} size={5}>
        {(move) => (
          <li key={`${move.at} ${move.member} ${move.to}`} className="atp-line">
            <span className="atp-grow">
              <MoveText move={move} />
            </span>
            <span className="atp-muted atp-end" title={t.date(move.at)}>
              {t.time(move.at)}
            </span>
          </li>
        )}
      </Paged>
    </Section>
  )
}
