import { visible } from '@agent-team/team-runtime/text'
import type { ChangeView, Fate, FileView, WorkView } from '@agent-team/team-runtime/view'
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

/** The parts of an `atp-file` row. */
export function FileLine({ file }: { file: WorkView['files'][number] & Partial<FileView> }) {
  const { landing, changes } = useText()
  const { path, status, renamedFrom, becomes, part, binary } = file
  const notes = [
    renamedFrom && `${changes.renamedFrom} ${visible(renamedFrom)}`,
    becomes && changes.becomes[becomes],
    part && changes.laterPart,
  ].filter(Boolean)
  return (
    <>
      <span className="atp-grow">
        <code>{visible(path)}</code>
        {notes.length > 0 && <span className="atp-muted atp-file-notes">{notes.join(' · ')}</span>}
      </span>
      <span className="atp-muted">{landing.file[status]}</span>
      {binary ? <span className="atp-muted">{landing.binary}</span> : <LineCounts of={file} />}
    </>
  )
}

/** Whether the user's files have a change. */
export function FateLine({ change }: { change: ChangeView }) {
  const { landing } = useText()
  return (
    <div>
      <p className="atp-file">
        <span className="atp-toned atp-strong atp-grow" data-tone={FATE_TONES[change.fate] ?? 'warn'}>
          {landing.fate[change.fate]}
        </span>
        <LineCounts of={change} />
      </p>
      {change.onFailingCheck && (
        <p className="atp-toned" data-tone="warn">
          {landing.onFailingCheck}
        </p>
      )}
    </div>
  )
}
