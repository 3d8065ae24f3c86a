import { visible } from '@agent-team/team-runtime/text'
import type { FilesView, FileView } from '@agent-team/team-runtime/view'
import { ChevronRight } from 'lucide-react'
import { memo, useRef, useState } from 'react'
import { useRequest } from '../data/hooks.ts'
import { FileLine, LineCounts } from '../landing/file-line.tsx'
import { useScope } from '../panel/scope.ts'
import { Loaded } from '../parts/blocks.tsx'
import { FILTER_FROM, SearchField } from '../parts/search-field.tsx'
import { useSize } from '../parts/use-size.ts'
import { useText } from '../text/index.ts'
import { FileDiff, type Subject } from './file-diff.tsx'
import { Pager } from './pager.tsx'
import { Reviewing } from './send-back.tsx'

const TWO_PANES_FROM = 820
const FILTER_CHARS = 200

const keyOf = ({ part, path }: FileView) => `${part} ${path}`

export function useShowsDiffs(): boolean {
  const { client } = useScope()
  return client.changedFiles !== undefined && client.fileDiff !== undefined
}

interface ListProps {
  subject: Subject
  view: FilesView
  filter: string
  onAsk: (asked: { filter: string; offset: number }) => void
}

/** Narrow, a file unfolds its diff. Wide, the list stands beside the diff of the file that is chosen. */
function Files({ subject, view: { files, paging, fileCount }, filter, onAsk }: ListProps) {
  const { changes: t } = useText()
  const root = useRef<HTMLDivElement>(null)
  const wide = (useSize(root)?.width ?? 0) >= TWO_PANES_FROM
  // `null`: the user has folded the one that was open.
  const [chosen, setChosen] = useState<string | null>()
  const unasked = wide || (chosen === undefined && fileCount === 1) ? files[0] : undefined
  const open = files.find((file) => keyOf(file) === chosen) ?? unasked
  // Or a landing that brings another file would close the one that is being read.
  if (open && !chosen) setChosen(keyOf(open))
  const diff = open && <FileDiff key={keyOf(open)} subject={subject} file={open} />
  return (
    <div ref={root} className="atp-files" data-wide={wide || undefined}>
      <div className="atp-column atp-files-list">
        {(fileCount >= FILTER_FROM || filter) && (
          <SearchField
            label={t.filter}
            maxLength={FILTER_CHARS}
            value={filter}
            onType={(typed) => onAsk({ filter: typed, offset: 0 })}
          />
        )}
        <Pager of="files" paging={paging} onTurn={(offset) => onAsk({ filter, offset })} />
        {files.length === 0 && filter && <p className="atp-muted">{t.noMatch}</p>}
        <ul className="atp-list" aria-label={t.files}>
          {files.map((file) => (
            <li key={keyOf(file)}>
              <button
                type="button"
                className="atp-file atp-file-row"
                {...(wide ? { 'aria-current': file === open } : { 'aria-expanded': file === open })}
                onClick={() => setChosen(file === open && !wide ? null : keyOf(file))}
              >
                {!wide && <ChevronRight size={14} />}
                <FileLine file={file} />
              </button>
              {!wide && file === open && diff}
            </li>
          ))}
        </ul>
      </div>
      {wide && open && (
        <div key={keyOf(open)} className="atp-files-pane" role="region" aria-label={visible(open.path)} tabIndex={0}>
          <p className="atp-file atp-files-head">
            <FileLine file={open} />
          </p>
          {diff}
        </div>
      )}
    </div>
  )
}

interface BrowserProps extends Omit<Subject, 'query'> {
  taskId?: string
  attemptId?: string
  /** Changes when the change does. */
  stamp: string
  paused: boolean
}

/** The files of a team's or a task's change, and their diffs. Its props are plain, so other changes do not redraw it. */
export const FileBrowser = memo(function FileBrowser({
  taskId,
  attemptId,
  stamp,
  takesComments,
  paused,
}: BrowserProps) {
  const t = useText()
  const { client, sessionId, teamId } = useScope()
  const [asked, setAsked] = useState({ filter: '', offset: 0 })
  const query = { taskId, attemptId }
  const request = useRequest(
    async () => client.changedFiles?.(sessionId, teamId, { ...query, ...asked }),
    JSON.stringify([stamp, asked]),
  )
  return (
    <Reviewing taskId={taskId} paused={paused}>
      <Loaded request={request}>
        {(view) =>
          view && (
            <>
              {(!taskId || attemptId) && (
                <p className="atp-line">
                  <span className="atp-strong">{t.landing.fileCount(view.fileCount)}</span>
                  <LineCounts of={view} />
                </p>
              )}
              {view.editedSince && (
                <p className="atp-toned" data-tone="warn">
                  {t.changes.editedSince}
                </p>
              )}
              <Files subject={{ query, takesComments }} view={view} filter={asked.filter} onAsk={setAsked} />
            </>
          )
        }
      </Loaded>
    </Reviewing>
  )
})
