import type { TeamView } from '@agent-team/team-runtime/view'
import { useContext } from 'react'
import { CaptainsEdits } from '../landing/captains-edits.tsx'
import { CommitControl, CommitOutcome } from '../landing/commit.tsx'
import { FinalChecks, RecheckControl } from '../landing/final.tsx'
import { LastCommit, useScope } from '../panel/scope.ts'
import { Section } from '../parts/blocks.tsx'
import { useText } from '../text/index.ts'
import { FileBrowser, useShowsDiffs } from './file-browser.tsx'
import { LandingQueue, OpenConflicts } from './queue.tsx'
import { ChangedTasks, SharedTasks } from './task-rows.tsx'

/** What the team has changed, what was verified, and the ways to take the work or give it back. */
export function ChangesTab({ team }: { team: TeamView }) {
  const t = useText()
  const { client, archived } = useScope()
  const report = useContext(LastCommit)
  const showsDiffs = useShowsDiffs()
  const { isolation, landed, stamp, finalRuns } = team.landing
  const shared = isolation.kind === 'shared'
  const hasDiff = team.tasks.some(({ change }) => change?.order !== undefined)
  return (
    <>
      <div className="atp-column">
        <div className="atp-actions atp-taking">
          <p className="atp-grow">
            {shared ? t.landing.isolation.shared : hasDiff ? t.landing.landed(landed) : t.changes.nothingYet}
          </p>
          {landed > 0 && <CommitControl />}
          <RecheckControl team={team} />
        </div>
        {report && <CommitOutcome report={report} />}
        <CaptainsEdits team={team} />
        <FinalChecks team={team} />
      </div>
      <OpenConflicts team={team} />
      <LandingQueue team={team} />
      {hasDiff && (
        <Section title={t.changes.landed}>
          {showsDiffs ? (
            <FileBrowser
              stamp={`${stamp} ${finalRuns[0]?.at}`}
              takesComments={!archived && client.lineAuthor !== undefined}
              paused={team.pause !== undefined}
            />
          ) : (
            <p className="atp-muted">{t.changes.noDiffs}</p>
          )}
        </Section>
      )}
      {shared ? <SharedTasks team={team} /> : <ChangedTasks team={team} />}
    </>
  )
}
