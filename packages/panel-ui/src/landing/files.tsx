import { visible } from '@agent-team/team-runtime/text'
import type { TaskDetail, TaskView, TeamView, WorkView } from '@agent-team/team-runtime/view'
import { useShowsDiffs } from '../changes/file-browser.tsx'
import { SendBackControl } from '../changes/send-back.tsx'
import { TaskDiff } from '../changes/task-diff.tsx'
import { Paged, Section } from '../parts/blocks.tsx'
import { useText } from '../text/index.ts'
import { FateLine, FileLine } from './file-line.tsx'

function LeftOut({ paths }: { paths: string[] }) {
  const t = useText()
  if (paths.length === 0) return null
  return (
    <div>
      <p className="atp-toned" data-tone="warn">
        {t.landing.leftOut}
      </p>
      <code>{visible(t.list(paths))}</code>
    </div>
  )
}

export function FileList({ work: { files, fileCount, leftOut } }: { work: WorkView }) {
  const t = useText()
  return (
    <div className="atp-column">
      <Paged items={files} size={12}>
        {(file) => (
          <li key={file.path} className="atp-file">
            <FileLine file={file} />
          </li>
        )}
      </Paged>
      {files.length < fileCount && <p className="atp-muted">{t.landing.firstFiles(files.length)}</p>}
      <LeftOut paths={leftOut} />
    </div>
  )
}

interface Props {
  team: TeamView
  task: TaskView
  detail: TaskDetail
  work: WorkView
}

/** A task's change, whether the user's files have it, and the diff of each attempt. */
export function TaskChange({ team, task, detail, work }: Props) {
  const { landing } = useText()
  const showsDiffs = useShowsDiffs()
  return (
    <Section title={landing.fileCount(work.fileCount)}>
      {task.change && <FateLine change={task.change} />}
      {showsDiffs ? (
        <>
          <TaskDiff team={team} task={task} detail={detail} />
          <LeftOut paths={work.leftOut} />
        </>
      ) : (
        <FileList work={work} />
      )}
      <div className="atp-actions">
        <SendBackControl task={task} />
      </div>
    </Section>
  )
}
