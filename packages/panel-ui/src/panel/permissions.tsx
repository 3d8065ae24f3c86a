import { visibleRequest } from '@agent-team/team-runtime/text'
import type { PermissionView, TeamView } from '@agent-team/team-runtime/view'
import { Check, X } from 'lucide-react'
import { ActionButton } from '../parts/buttons.tsx'
import { Note } from '../parts/note.tsx'
import { TaskLink } from '../tasks/task-link.tsx'
import { useText } from '../text/index.ts'
import { WaitPart } from '../text/reasons.tsx'
import { useScope } from './scope.ts'

/** Nothing of the text is folded or scrolled away, and the buttons come after its end. */
function Request({ request: { id, name, what, since }, taskId }: { request: PermissionView; taskId?: string }) {
  const t = useText()
  const { act } = useScope()
  const answer = (allow: boolean) => () => act({ type: 'answer_permission', name, id, allow })
  const actions = (
    <>
      <ActionButton icon={Check} onAct={answer(true)}>
        {t.allowOnce}
      </ActionButton>
      <ActionButton icon={X} onAct={answer(false)}>
        {t.refuse}
      </ActionButton>
    </>
  )
  return (
    <Note
      tone="bad"
      title={<WaitPart wait={{ kind: 'permission', member: name, id, since }} part="title" />}
      actions={actions}
    >
      {taskId && <TaskLink taskId={taskId} />}
      <pre className="atp-request" dir="ltr">
        {visibleRequest(what)}
      </pre>
    </Note>
  )
}

/** Every open request, however many other concerns there are. */
export function Permissions({ team: { permissions, captain, members } }: { team: TeamView }) {
  if (!permissions) return null
  const taskOf = (name: string) => [captain, ...members].find((seat) => seat.name === name)?.job?.taskId
  return (
    <ul className="atp-list">
      {permissions.map((request) => (
        <Request key={request.id} request={request} taskId={taskOf(request.name)} />
      ))}
    </ul>
  )
}
