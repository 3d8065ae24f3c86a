import { visible } from '@agent-team/team-runtime/text'
import type { ChangeQuery, DiffPage, FileView } from '@agent-team/team-runtime/view'
import { useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useRequest } from '../data/hooks.ts'
import { useScope } from '../panel/scope.ts'
import { Banner, Loaded } from '../parts/blocks.tsx'
import { onDemand } from '../parts/on-demand.tsx'
import { useText } from '../text/index.ts'
import { ErrorText } from '../text/reasons.tsx'
import { idOf, keepComment } from './comments.ts'
import type { Place } from './diff-lines.tsx'
import { Pager } from './pager.tsx'
import { CommentEditor, useReview } from './send-back.tsx'

const DiffLines = onDemand(async () => (await import('./diff-lines.tsx')).DiffLines)

/** A change to show. */
export interface Subject {
  query: ChangeQuery
  takesComments: boolean
}

interface FileProps {
  subject: Subject
  file: FileView
}

function Lines({
  subject: { query, takesComments },
  file,
  page,
  reload,
}: FileProps & { page: DiffPage; reload: () => void }) {
  const t = useText()
  const { client, sessionId, teamId } = useScope()
  const { comments } = useReview()
  const [fault, setFault] = useState<unknown>()
  const { path, status, part } = file
  const diff = query.taskId ?? `team ${part}`
  const own = comments.filter((comment) => comment.diff === diff && comment.at.path === path)
  const commentAt = ({ side, line, code }: Place) =>
    own.find(({ at }) => at.line === line && at.side === side && at.code === code)

  async function authorOf({ side, line }: Place): Promise<string> {
    const { taskId } = query.taskId
      ? query
      : ((await client.lineAuthor?.(sessionId, teamId, { change: page.change, path, side, line })) ?? {})
    if (taskId) return taskId
    reload()
    throw new Error(t.changes.outdated)
  }
  async function begin(place: Place, changed: Place): Promise<void> {
    if (commentAt(place)) return
    try {
      const comment = { diff, taskId: await authorOf(changed), at: { path, ...place }, text: '' }
      // Its field must be there to take the focus.
      flushSync(() => {
        setFault(undefined)
        keepComment(teamId, comment, path)
      })
    } catch (error) {
      setFault(error)
    }
  }

  if (page.lines.length === 0) return <p className="atp-muted">{t.changes.noLines}</p>
  return (
    <>
      {fault !== undefined && (
        <Banner tone="warn" onClose={() => setFault(undefined)}>
          <ErrorText error={fault} />
        </Banner>
      )}
      {page.lines.some(({ notUtf8 }) => notUtf8) && <p className="atp-muted">{t.changes.notUtf8}</p>}
      {takesComments && <p className="atp-muted">{t.changes.howToComment}</p>}
      <DiffLines
        key={page.paging.offset}
        lines={page.lines}
        status={status}
        onComment={takesComments ? begin : undefined}
        under={(place, leave) => {
          const comment = commentAt(place)
          return comment && <CommentEditor key={idOf(comment)} comment={comment} inline onLeave={leave} />
        }}
      />
    </>
  )
}

function TextDiff({ subject, file }: FileProps) {
  const { client, sessionId, teamId } = useScope()
  const [offset, setOffset] = useState(0)
  const { path, part } = file
  const request = useRequest(
    async () => client.fileDiff?.(sessionId, teamId, { ...subject.query, path, part, offset }),
    `${file.version} ${offset}`,
  )
  const top = useRef<HTMLDivElement>(null)
  const shown = request.value?.paging.offset
  const turned = useRef(false)
  useEffect(() => {
    if (turned.current) top.current?.scrollIntoView({ block: 'nearest' })
  }, [shown])
  const onTurn = (to: number) => {
    turned.current = true
    setOffset(to)
  }
  return (
    <Loaded request={request}>
      {(page) =>
        page && (
          <>
            <div ref={top} className="atp-diff-top" />
            <Lines subject={subject} file={file} page={page} reload={request.reload} />
            <Pager of="lines" paging={page.paging} onTurn={onTurn} />
          </>
        )
      }
    </Loaded>
  )
}

/** Mount it afresh for another file. */
export function FileDiff({ subject, file }: FileProps) {
  const { changes } = useText()
  return (
    <div className="atp-column atp-file-diff" role="group" aria-label={changes.diffOf(visible(file.path))}>
      {file.binary ? <p className="atp-muted">{changes.binary}</p> : <TextDiff subject={subject} file={file} />}
    </div>
  )
}
