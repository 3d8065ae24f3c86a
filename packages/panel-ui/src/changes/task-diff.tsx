import type { TaskDetail, TaskView, TeamView } from '@agent-team/team-runtime/view'
import { useState } from 'react'
import { useScope } from '../panel/scope.ts'
import { useText } from '../text/index.ts'
import { FileBrowser } from './file-browser.tsx'

interface Props {
  team: TeamView
  task: TaskView
  detail: TaskDetail
}

/** A task's diff: what landed or was last handed in, or that of an earlier attempt. */
export function TaskDiff({ team, task, detail: { attempts } }: Props) {
  const t = useText()
  const { archived } = useScope()
  const [attemptId, setAttemptId] = useState<string>()
  const recorded = attempts.filter(({ work }) => work)
  const earlier = recorded.slice(0, -1).filter(({ work }) => work?.fileCount)
  return (
    <>
      {earlier.length > 0 && (
        <select
          className="atp-version"
          aria-label={t.changes.version}
          value={attemptId ?? ''}
          onChange={({ target }) => setAttemptId(target.value || undefined)}
        >
          <option value="">{t.changes.latest}</option>
          {earlier.toReversed().map((attempt) => (
            <option key={attempt.id} value={attempt.id}>
              {[
                t.changes.attempt(attempts.indexOf(attempt) + 1, t.who(attempt.member)),
                t.changes.outcome[attempt.outcome ?? ''],
              ]
                .filter(Boolean)
                .join(' · ')}
            </option>
          ))}
        </select>
      )}
      <FileBrowser
        key={attemptId}
        taskId={task.id}
        attemptId={attemptId}
        stamp={JSON.stringify([recorded.at(-1)?.id, task.change, task.updatedAt])}
        takesComments={!archived && !attemptId && task.status === 'completed' && task.change?.fate !== 'read_only'}
        paused={team.pause !== undefined}
      />
    </>
  )
}
