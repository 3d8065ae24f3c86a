import type { SeatView, TeamView } from '@agent-team/team-runtime/view'
import { useText } from '../text/index.ts'

const KINDS = ['fresh', 'cached', 'output'] as const

export function UsageTable({ team }: { team: TeamView }) {
  const t = useText()
  const { usage, captain, members, unmetered } = team
  const spent = usage.fresh + usage.output
  if (spent === 0 && !unmetered) return null
  const share = Math.round((100 * (captain.usage.fresh + captain.usage.output)) / spent)
  const row = (name: string, { usage: part, cost, unmetered }: SeatView | TeamView) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {KINDS.map((kind) => (
        <td key={kind}>{t.count(part[kind], unmetered)}</td>
      ))}
      {team.cost && <td>{cost ? t.money(cost) : unmetered ? t.count(0, true) : '–'}</td>}
    </tr>
  )
  return (
    <div className="atp-column">
      <table className="atp-table">
        <thead>
          <tr>
            <th scope="col">{t.tokens}</th>
            {KINDS.map((kind) => (
              <th key={kind} scope="col">
                {t.usage[kind]}
              </th>
            ))}
            {team.cost && <th scope="col">{t.cost}</th>}
          </tr>
        </thead>
        <tbody>
          {row(unmetered ? t.coordination : `${t.coordination} ${share}%`, captain)}
          {members
            .filter((member) => member.usage.fresh + member.usage.output > 0 || member.unmetered)
            .map((member) => row(member.name, member))}
        </tbody>
        <tfoot>{row(t.wholeTeam, team)}</tfoot>
      </table>
      {unmetered && spent > 0 && <p className="atp-muted">{t.leftOut(unmetered)}</p>}
    </div>
  )
}
