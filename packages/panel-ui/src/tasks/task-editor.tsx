import type { TaskDetail, TaskView, TeamView, UserAction } from '@agent-team/team-runtime/view'
import { Pencil } from 'lucide-react'
import { memo, useState } from 'react'
import { useScope } from '../panel/scope.ts'
import { Ask, Field } from '../parts/ask.tsx'
import { useText } from '../text/index.ts'
import { WorkerOptions } from './reassign.tsx'

type Edit = NonNullable<Extract<UserAction, { type: 'revise' }>['edit']>[number]

const TEXTS = ['description', 'acceptance', 'assignee', 'check'] as const
const LISTS = ['dependencies', 'writes'] as const
const linesOf = (text: string) => text.split(/\s*\n\s*/).filter(Boolean)

/** Only what differs, so that an untouched field neither raises the task's revision nor undoes the captain's edit. */
function editOf(task: TaskView, detail: TaskDetail, field: (name: string) => string): Edit {
  const clear: NonNullable<Edit['clear']> = []
  const edit: Edit = { taskId: task.id }
  if (field('subject') !== task.subject) edit.subject = field('subject')
  for (const name of TEXTS) {
    if (field(name) === (detail[name] ?? '')) continue
    if (field(name)) edit[name] = field(name)
    else clear.push(name)
  }
  for (const name of LISTS) {
    const lines = linesOf(field(name))
    const before = name === 'writes' ? detail.writes : task.dependencies
    if (lines.toSorted().join('\n') === before.toSorted().join('\n')) continue
    if (lines.length > 0) edit[name] = lines
    else clear.push(name)
  }
  // The user's choice of a member stands, whatever role the plan asked for.
  if (edit.assignee && task.role) clear.push('role')
  return clear.length > 0 ? { ...edit, clear } : edit
}

/** There may be thousands, so they are drawn once, and not whenever the team changes. */
const Dependencies = memo(function Dependencies({ tasks, task }: { tasks: TaskView[]; task: TaskView }) {
  const t = useText()
  const chosen = new Set(task.dependencies)
  const others = tasks.filter(({ id, status }) => id !== task.id && (status !== 'cancelled' || chosen.has(id)))
  if (others.length === 0) return null
  return (
    <fieldset className="atp-choices">
      <legend className="atp-muted">{t.dependsOn}</legend>
      {others.map(({ id, subject }) => (
        <label key={id}>
          <input type="checkbox" name="dependencies" value={id} defaultChecked={chosen.has(id)} />
          {subject}
        </label>
      ))}
    </fieldset>
  )
})

export function TaskEditor({ team, task, detail }: { team: TeamView; task: TaskView; detail: TaskDetail }) {
  const t = useText()
  const { act, archived } = useScope()
  // As it was when the form opened: the captain may change the task meanwhile.
  const [before, setBefore] = useState({ task, detail, tasks: team.tasks })
  if (archived || task.status !== 'pending') return null
  return (
    <Ask
      label={t.edit}
      icon={Pencil}
      look={task.unapproved ? 'primary' : undefined}
      submit={t.save}
      topic={{ id: `edit ${task.id}`, title: t.about(t.edit, task.subject), taskId: task.id }}
      onOpen={() => setBefore({ task, detail, tasks: team.tasks })}
      onSubmit={async (field) => {
        const edit = editOf(before.task, before.detail, field)
        return Object.keys(edit).length === 1 || act({ type: 'revise', edit: [edit] })
      }}
    >
      <Field label={t.title}>
        <input name="subject" defaultValue={before.task.subject} required />
      </Field>
      <Field label={t.description}>
        <textarea name="description" defaultValue={before.detail.description} />
      </Field>
      <Field label={t.acceptance}>
        <textarea name="acceptance" defaultValue={before.detail.acceptance} />
      </Field>
      <Field label={t.assignee}>
        <select name="assignee" defaultValue={before.detail.assignee ?? ''}>
          <option value="">{t.roleOf(task) ?? t.unassigned}</option>
          <WorkerOptions team={team} />
        </select>
      </Field>
      <Field label={t.writesField}>
        <textarea name="writes" defaultValue={before.detail.writes.join('\n')} />
      </Field>
      <Field label={t.check}>
        <textarea name="check" defaultValue={before.detail.check} />
      </Field>
      <Dependencies tasks={before.tasks} task={before.task} />
    </Ask>
  )
}
