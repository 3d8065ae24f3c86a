import type { CommitReport, PanelClient, SeatView, TaskView, TeamView } from '@agent-team/team-runtime/view'
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react'
import { refreshFeeds } from '../data/feed.ts'
import { Banner } from '../parts/blocks.tsx'
import { useText } from '../text/index.ts'
import { ErrorText } from '../text/reasons.tsx'
import { type Diagnostic, DiagnosticBanner, diagnose } from './diagnostic.tsx'
import { LastCommit, type Scope, ScopeContext, TasksContext } from './scope.ts'

/** Where a page is shown. */
export interface Place {
  client: PanelClient
  sessionId: string
  /** The user went to this conversation of a team's. */
  onLeft?: (sessionId: string, teamId: string) => void
}

interface PageProps extends Place, Partial<Pick<Scope, 'openTask' | 'openTab'>> {
  team?: TeamView
  tasks?: ReadonlyMap<string, TaskView>
  stale?: boolean
  children: ReactNode
}

const NO_TASKS = new Map<string, TaskView>()

function download(name: string, markdown: string): void {
  const href = URL.createObjectURL(new Blob([markdown], { type: 'text/markdown;charset=utf-8' }))
  Object.assign(document.createElement('a'), { href, download: `${name}.md` }).click()
  URL.revokeObjectURL(href)
}

/** Gives its parts their scope, and shows what the host refuses them. */
export function Page(props: PageProps) {
  const { team, client, sessionId, stale, tasks = NO_TASKS, children } = props
  const { id: teamId = '', phase } = team ?? {}
  const t = useText()
  const [refusal, setRefusal] = useState<unknown>()
  const [diagnostic, setDiagnostic] = useState<Diagnostic>()
  const [lastCommit, setLastCommit] = useState<CommitReport>()
  const latest = useRef(props)
  useEffect(() => {
    latest.current = props
  })

  const scope = useMemo<Scope>(() => {
    async function attempt(work: () => Promise<void>): Promise<boolean> {
      setRefusal(undefined)
      try {
        await work()
        return true
      } catch (error) {
        setRefusal(error)
        return false
      }
    }
    async function change(work: () => Promise<void>): Promise<boolean> {
      const done = await attempt(work)
      await refreshFeeds(client)
      return done
    }
    const [commit, takeOver] = [client.commit?.bind(client), client.takeOver?.bind(client)]
    async function openSeat(seat: Pick<SeatView, 'name' | 'sessionId'>): Promise<void> {
      const { team, onLeft } = latest.current
      if (!seat.sessionId || !team?.captain.sessionId) return
      try {
        await client.openMember?.({ captainSessionId: team.captain.sessionId, sessionId: seat.sessionId })
        setDiagnostic(undefined)
        onLeft?.(seat.sessionId, team.id)
      } catch (error) {
        setDiagnostic(diagnose(error, team, seat.name))
      }
    }
    return {
      client,
      sessionId,
      teamId,
      archived: phase === 'archived',
      staged: phase === 'staged',
      openTask: (taskId) => latest.current.openTask?.(taskId),
      openTab: (tab) => latest.current.openTab?.(tab),
      act: (action) => change(() => client.act(sessionId, teamId, action)),
      takeOver: takeOver && (() => change(() => takeOver(sessionId, teamId))),
      commit: commit && ((branch) => attempt(() => commit(sessionId, teamId, branch).then(setLastCommit))),
      exportReport: () =>
        attempt(async () =>
          download(latest.current.team?.name ?? '', await client.report(sessionId, teamId, t.locale)),
        ),
      openSeat: client.openMember && openSeat,
    }
  }, [client, sessionId, teamId, phase, t])

  return (
    <ScopeContext.Provider value={scope}>
      <TasksContext.Provider value={tasks}>
        <div className="atp-page" data-stale={stale || undefined}>
          {refusal !== undefined && (
            <Banner tone="bad" onClose={() => setRefusal(undefined)}>
              <ErrorText error={refusal} />
            </Banner>
          )}
          {diagnostic && <DiagnosticBanner diagnostic={diagnostic} onClose={() => setDiagnostic(undefined)} />}
          <LastCommit.Provider value={lastCommit}>{children}</LastCommit.Provider>
        </div>
      </TasksContext.Provider>
    </ScopeContext.Provider>
  )
}
