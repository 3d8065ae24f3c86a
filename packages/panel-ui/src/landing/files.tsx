import type { ChangeView, Fate, TaskDetail, TaskView, TeamView, WorkView } from '@agent-team/team-runtime/view'
import { Paged, Section } from '../parts/blocks.tsx'
import type { Tone } from '../parts/marks.tsx'
import { useText } from '../text/index.ts'

const FATE_TONES: Partial<Record<Fate, Tone>> = { landed: 'good', present: 'good', open: 'landing' }

export function LineCounts({ of: { added, removed } }: { of: { added: number; removed: number } }) {
  return (
    <span className="atp-counts">
      <span className="atp-toned" data-tone="good">
        +{added}
      </span>{' '}
      <span className="atp-toned" data-tone="bad">
        −{removed}
      </span>
    </span>
  )
}

export function FileList({ work: { files, fileCount, leftOut } }: { work: WorkView }) {
  const t = useText()
  return (
    <div className="atp-column">
      {files.length > 0 && (
        <Paged items={files} size={12}>
          {(file) => (
            <li key={file.path} className="atp-file">
              <code className="atp-grow">{file.path}</code>
              <span className="atp-muted">{t.landing.file[file.status]}</span>
              {file.binary ? <span className="atp-muted">{t.landing.binary}</span> : <LineCounts of={file} />}
            </li>
          )}
        </Paged>
      )}
      {files.length < fileCount && <p className="atp-muted">{t.landing.firstFiles(files.length)}</p>}
      {leftOut.length > 0 && (
        <div>
          <p className="atp-toned" data-tone="warn">
            {t.landing.leftOut}
          </p>
          <code>{t.list(leftOut)}</code>
        </div>
      )}
    </div>
  )
}

/** A task's latest change, and whether the user's files have it. */
export function TaskChange({
  work,
  task: { change },
}: {
  team: TeamView
  task: TaskView
  detail: TaskDetail
  work: WorkView
}) {
  const { landing } = useText()
  return (
    <Section title={landing.fileCount(work.fileCount)}>
      {(change || work.leftOut.length > 0) && (
        <div className="atp-box">
          {change && (
            <p className="atp-file">
              <span className="atp-toned atp-strong atp-grow" data-tone={FATE_TONES[change.fate] ?? 'warn'}>
                {landing.fate[change.fate]}
              </span>
              <LineCounts of={change} />
            </p>
          )}
          {change?.onFailingCheck && (
            <p className="atp-toned" data-tone="warn">
              {landing.onFailingCheck}
            </p>
          )}
          <FileList work={work} />
        </div>
      )}
    </Section>
  )
}
