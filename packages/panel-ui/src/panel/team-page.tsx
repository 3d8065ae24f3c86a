import type { PanelClient, TeamView } from '@agent-team/team-runtime/view'
import { useEffect, useMemo, useRef, useState } from 'react'
import { Banner, Sheet } from '../parts/blocks.tsx'
import { TaskPage } from '../tasks/task-page.tsx'
import { useText } from '../text/index.ts'
import { ErrorText } from '../text/reasons.tsx'
import { type Diagnostic, DiagnosticBanner, diagnose } from './diagnostic.tsx'
import { type Scope, ScopeContext, TasksContext } from './scope.ts'
import { Summary } from './summary.tsx'
import { Tabs } from './tabs.tsx'

interface TeamPageProps {
  team: TeamView
  client: PanelClient
  sessionId: string
  stale?: boolean
  /** The user changed the team. */
  onChanged?: () => Promise<void>
  /** The user went to a member's conversation. */
  onLeft?: () => void
}

function download(name: string, markdown: string): void {
  const href = URL.createObjectURL(new Blob([markdown], { type: 'text/markdown;charset=utf-8' }))
  Object.assign(document.createElement('a'), { href, download: `${name}.md` }).click()
  URL.revokeObjectURL(href)
}

/** One team, live or archived. Mount it afresh for another team. */
export function TeamPage(props: TeamPageProps) {
  const { team, client, sessionId, stale } = props
  const { id: teamId, phase } = team
  const t = useText()
  const [taskId, setTaskId] = useState<string>()
  const [refusal, setRefusal] = useState<unknown>()
  const [diagnostic, setDiagnostic] = useState<Diagnostic>()
  const latest = useRef(props)
  useEffect(() => {
    latest.current = props
  })

  const scope = useMemo<Scope>(() => {
    async function outcomeOf<T>(work: () => Promise<T>): Promise<T | undefined> {
      setRefusal(undefined)
      try {
        return await work()
      } catch (error) {
        setRefusal(error)
        return undefined
      }
    }
    const attempt = async (work: () => Promise<void>) => (await outcomeOf(() => work().then(() => true))) ?? false
    const commit = client.commit?.bind(client)
    return {
      client,
      sessionId,
      teamId,
      archived: phase === 'archived',
      staged: phase === 'staged',
      openTask: setTaskId,
      async act(action) {
        const done = await attempt(() => client.act(sessionId, teamId, action))
        await latest.current.onChanged?.()
        return done
      },
      commit: commit && ((branch) => outcomeOf(() => commit(sessionId, teamId, branch))),
      exportReport: () =>
        attempt(async () => download(latest.current.team.name, await client.report(sessionId, teamId, t.locale))),
      async openSeat(seat) {
        const captainSessionId = latest.current.team.captain.sessionId
        if (!seat.sessionId || !captainSessionId) return
        try {
          await client.openMember({ captainSessionId, sessionId: seat.sessionId })
          setDiagnostic(undefined)
          latest.current.onLeft?.()
        } catch (error) {
          setDiagnostic(diagnose(error, latest.current.team, seat))
        }
      },
    }
  }, [client, sessionId, teamId, phase, t])
  const tasks = useMemo(() => new Map(team.tasks.map((task) => [task.id, task])), [team.tasks])
  const task = taskId === undefined ? undefined : tasks.get(taskId)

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
          <div className="atp-stack">
            <div className="atp-overview">
              <Summary team={team} stale={stale} />
              <Tabs team={team} />
            </div>
            {task && (
              <Sheet title={task.id} onBack={() => setTaskId(undefined)}>
                <TaskPage key={task.id} team={team} task={task} />
              </Sheet>
            )}
          </div>
        </div>
      </TasksContext.Provider>
    </ScopeContext.Provider>
  )
}
