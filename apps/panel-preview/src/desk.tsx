import { type Locale, TeamCard, TeamPanel } from '@agent-team/panel-ui'
import { TeamError } from '@agent-team/team-kernel'
import type { TeamRuntime } from '@agent-team/team-runtime'
import type { PanelClient } from '@agent-team/team-runtime/view'
import { useState } from 'react'
import { clientOf } from './client.ts'

export const CAPTAIN_SESSION = 'conversation-1'
export const OTHER_SESSION = 'conversation-2'

export interface DeskProps {
  runtime: TeamRuntime
  locale: Locale
  /** The team that the first conversation created. */
  teamId?: string
  /** A fault that the host starts with. */
  fault?: Fault
  /** The conversation that is shown first. */
  start?: string
}

const FAULTS = { unreachable: 'Host unreachable', unopenable: 'Conversations will not open', damaged: 'Files damaged' }
type Fault = keyof typeof FAULTS

function hostOf(runtime: TeamRuntime, faults: Set<Fault>, show: (sessionId: string) => void): PanelClient {
  const direct = clientOf(runtime)
  let answered = false
  const read = runtime.store.read.bind(runtime.store)
  runtime.store.read = (teamId) => {
    if (answered && faults.has('damaged')) throw new TeamError('damaged', 'team.json is not JSON.')
    return read(teamId)
  }
  return {
    ...direct,
    async state(query, etag) {
      // The first answer always comes, so that there is something to go stale.
      if (answered && faults.has('unreachable')) throw new Error('The host is not answering.')
      const answer = await direct.state(query, etag)
      answered = true
      performance.mark(answer ? 'poll changed' : 'poll unchanged')
      return answer
    },
    async messages(...asked) {
      if (faults.has('unreachable')) throw new Error('The host is not answering.')
      return direct.messages(...asked)
    },
    async openMember({ sessionId }) {
      const message = 'Line 41 of /srv/private/sessions/log.jsonl is not JSON'
      if (faults.has('unopenable')) throw Object.assign(new Error(message), { code: 'session_unreadable' })
      show(sessionId)
    },
  }
}

/** A stand-in for the host's page: a conversation with the team's card, the panel, and switches for the host's faults. */
export function Desk({ runtime, locale, teamId, fault, start = CAPTAIN_SESSION }: DeskProps) {
  const [sessionId, setSessionId] = useState(start)
  const [room, setRoom] = useState(0)
  const [faults] = useState(() => new Set(fault ? [fault] : []))
  const [client] = useState(() => hostOf(runtime, faults, setSessionId))
  const conversations = new Set([CAPTAIN_SESSION, OTHER_SESSION, sessionId])
  return (
    <>
      <main className="page" style={{ marginRight: room }}>
        <nav>
          <select aria-label="Conversation" value={sessionId} onChange={({ target }) => setSessionId(target.value)}>
            {[...conversations].map((id) => (
              <option key={id} value={id}>
                {id.startsWith('conversation') ? id : `member ${runtime.whoIs(id)?.name}`}
              </option>
            ))}
          </select>
          {(Object.keys(FAULTS) as Fault[]).map((name) => (
            <label key={name}>
              <input
                type="checkbox"
                defaultChecked={faults.has(name)}
                onChange={({ target }) => (target.checked ? faults.add(name) : faults.delete(name))}
              />{' '}
              {FAULTS[name]}
            </label>
          ))}
        </nav>
        {teamId && sessionId === CAPTAIN_SESSION && (
          <TeamCard client={client} sessionId={sessionId} locale={locale} teamId={teamId} />
        )}
      </main>
      <TeamPanel client={client} sessionId={sessionId} locale={locale} onDock={setRoom} />
    </>
  )
}
