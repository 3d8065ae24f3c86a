import { visible } from '@agent-team/team-runtime/text'
import type { FileList, TeamView } from '@agent-team/team-runtime/view'
import { BellOff, Undo2 } from 'lucide-react'
import { useScope } from '../panel/scope.ts'
import { Ask } from '../parts/ask.tsx'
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

function DismissLosses() {
  const t = useText()
  const { act } = useScope()
  return (
    <Ask
      label={t.dismissPoint}
      icon={BellOff}
      submit={t.confirm}
      final
      onSubmit={() => act({ type: 'dismiss_losses' })}
    >
      <p>{t.landing.dismissLosses}</p>
    </Ask>
  )
}

/** What the captain has done to the user's files that no task shows, and landed work that has left them. */
export function CaptainsEdits({ team: { landing } }: { team: TeamView }) {
  const t = useText()
  const { act } = useScope()
  const { takenOut, outsideTasks, final } = landing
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
            <DismissLosses />
          </div>
        </div>
      )}
      {!takenOut && final === 'gone' && (
        <div className="atp-box" data-tone="warn">
          <p className="atp-strong">{t.landing.final.gone}</p>
          <div className="atp-actions">
            <DismissLosses />
          </div>
        </div>
      )}
      {outsideTasks && (
        <div className="atp-box" data-tone="warn">
          <p className="atp-strong">{t.landing.outsideTasks}</p>
          <FileNames files={outsideTasks} />
          {!takenOut && final !== 'gone' && (
            <div className="atp-actions">
              <DismissLosses />
            </div>
          )}
        </div>
      )}
    </>
  )
}
