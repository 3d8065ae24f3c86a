import { visible } from '@agent-team/team-runtime/text'
import type { FileList, TeamView } from '@agent-team/team-runtime/view'
import { Undo2 } from 'lucide-react'
import { useScope } from '../panel/scope.ts'
import { ActionButton } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'

export function FileNames({ files: { paths, more } }: { files: FileList }) {
  const t = useText()
  return (
    <>
      {paths.map((path) => (
        <p key={path}>
          <code>{visible(path)}</code>
        </p>
      ))}
      {more > 0 && <p className="atp-muted">{t.landing.moreRuns(more)}</p>}
    </>
  )
}

/** What the captain has done to the user's files that no task shows. */
export function CaptainsEdits({ team: { landing } }: { team: TeamView }) {
  const t = useText()
  const { act } = useScope()
  const { takenOut, outsideTasks } = landing
  return (
    <>
      {takenOut && (
        <div className="atp-box" data-tone="bad">
          <p className="atp-strong">{t.landing.takenOut}</p>
          <FileNames files={takenOut} />
          <p>{t.landing.wayBack}</p>
          <div className="atp-actions">
            <ActionButton icon={Undo2} look="primary" onAct={() => act({ type: 'put_back' })}>
              {t.landing.putBack}
            </ActionButton>
          </div>
        </div>
      )}
      {outsideTasks && (
        <div className="atp-box" data-tone="warn">
          <p className="atp-strong">{t.landing.outsideTasks}</p>
          <FileNames files={outsideTasks} />
        </div>
      )}
    </>
  )
}
