import { visible } from '@agent-team/team-runtime/text'
import type { CommitReport } from '@agent-team/team-runtime/view'
import { GitCommitHorizontal } from 'lucide-react'
import { useScope } from '../panel/scope.ts'
import { Ask, Field } from '../parts/ask.tsx'
import { Paged } from '../parts/blocks.tsx'
import { useText } from '../text/index.ts'
import { FileNames } from './captains-edits.tsx'
import { TreeName } from './check.tsx'

export function CommitControl() {
  const t = useText()
  const { commit } = useScope()
  if (!commit) return null
  return (
    <Ask
      label={t.commit}
      icon={GitCommitHorizontal}
      submit={t.commitConfirm}
      topic={{ id: 'commit', tab: 'changes' }}
      onSubmit={(field) => commit(field('branch') || undefined)}
    >
      <p>{t.commitHint}</p>
      <Field label={t.branchField}>
        <input name="branch" maxLength={200} placeholder="agent-team/…" spellCheck={false} />
      </Field>
    </Ask>
  )
}

export function CommitOutcome({ report: { branch, tasks, outsideTasks, gone } }: { report: CommitReport }) {
  const t = useText()
  // Those that were left out come first, so that no later page hides one.
  const apart = tasks.filter(({ conflicts, lacks }) => conflicts ?? lacks)
  const rest = tasks.filter((task) => !apart.includes(task))
  const subjectOf = (id: string) => tasks.find((task) => task.id === id)?.subject ?? id
  return (
    <div
      className="atp-box"
      data-tone={branch && apart.length === 0 && !outsideTasks && !gone ? 'good' : 'warn'}
      role="status"
    >
      <p className="atp-strong">
        {branch ? t.branchMade : t.noBranch} {branch && <code>{branch}</code>}
      </p>
      <Paged items={[...apart, ...rest]} size={12}>
        {({ id, subject, commit, conflicts, lacks, ignored }) => (
          <li key={id}>
            <p className="atp-file">
              <span className="atp-grow">{subject}</span>
              {commit && <TreeName tree={commit} />}
            </p>
            {conflicts && <p className="atp-toned">{t.notParted(visible(t.list(conflicts)))}</p>}
            {lacks && <p className="atp-toned">{t.buildsOn(t.list(lacks.map(subjectOf)))}</p>}
            {!(commit ?? conflicts ?? lacks ?? ignored) && <p className="atp-toned">{t.inHead}</p>}
            {ignored && <p className="atp-toned">{t.notCommitted(visible(t.list(ignored)))}</p>}
          </li>
        )}
      </Paged>
      {apart.length > 0 && <p>{t.commitTheRest}</p>}
      {gone && <p className="atp-toned">{t.landing.committedGone(t.list(gone.map(subjectOf)))}</p>}
      {outsideTasks && (
        <>
          <p className="atp-toned">{t.landing.outsideTasks}</p>
          <FileNames files={outsideTasks} />
        </>
      )}
    </div>
  )
}
