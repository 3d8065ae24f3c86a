import type { TeamView } from '@agent-team/team-runtime/view'
import { ArrowRight, FileText, MessageSquare, Trash2 } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { ActionButton, Button } from '../parts/buttons.tsx'
import { type Draft, keepDraft, markInterrupted, useDrafts } from '../parts/drafts.ts'
import { useText } from '../text/index.ts'
import { useScope } from './scope.ts'

/** A member that has a question would take any message for its answer. */
function recipientOf({ members, captain }: TeamView, { to }: Draft): string {
  const seat = members.find(({ name }) => name === to)
  const asks = seat?.wait?.kind === 'held' && seat.wait.hold === 'question'
  return seat && !asks && seat.state !== 'removed' ? seat.name : captain.name
}

interface NoteProps {
  team: TeamView
  name: string
  draft: Draft
  onTaskPage: boolean
}

function UnsentNote({ team, name, draft, onTaskPage }: NoteProps) {
  const t = useText()
  const { act, archived, openTask, openTab } = useScope()
  const { title, text, taskId, tab } = draft
  const to = recipientOf(team, draft)
  const note = useRef<HTMLDetailsElement>(null)
  const interrupted = useDrafts((state) => state.interrupted === name)
  // Keys that the user is still typing must land on nothing that they could set off.
  useEffect(() => {
    if (!interrupted || !note.current?.checkVisibility({ visibilityProperty: true })) return
    note.current.open = true
    note.current.focus()
    markInterrupted()
  }, [interrupted])
  const send = async () => {
    if (await act({ type: 'send_message', to, content: `${title}\n\n${text}` })) keepDraft(name)
  }
  return (
    <li>
      <details ref={note} className="atp-box" data-tone="active" tabIndex={-1}>
        <summary>{t.unsent(title)}</summary>
        <pre>{text}</pre>
        <div className="atp-actions">
          {!archived && tab && (
            <Button icon={ArrowRight} look="primary" onClick={() => openTab(tab)}>
              {t.tabs[tab]}
            </Button>
          )}
          {!archived && !tab && (
            <ActionButton icon={MessageSquare} look="primary" onAct={send}>
              {t.sendTo(t.who(to))}
            </ActionButton>
          )}
          {taskId && !onTaskPage && (
            <Button icon={FileText} onClick={() => openTask(taskId)}>
              {t.details}
            </Button>
          )}
          <ActionButton icon={Trash2} onAct={async () => keepDraft(name)}>
            {t.discard}
          </ActionButton>
        </div>
      </details>
    </li>
  )
}

/** Text whose form is out of sight, or has gone for good. With `taskId`, only what was typed about that task. */
export function Unsent({ team, taskId }: { team: TeamView; taskId?: string }) {
  const { drafts, holders } = useDrafts((state) => state)
  const notes = Object.entries(drafts).flatMap(([name, draft]) =>
    draft?.teamId === team.id && draft.text.trim() && !holders[name] && (!taskId || draft.taskId === taskId) ? (
      <UnsentNote key={name} team={team} name={name} draft={draft} onTaskPage={taskId !== undefined} />
    ) : (
      []
    ),
  )
  return notes.length > 0 && <ul className="atp-list atp-column atp-unsent">{notes}</ul>
}
