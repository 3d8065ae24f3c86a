import type { CheckRun } from '@agent-team/team-runtime/view'
import { Badge } from '../parts/marks.tsx'
import { useText } from '../text/index.ts'

/** Whole and with its line breaks, for the reader may be about to let it run. */
export const Command = ({ text }: { text: string }) => <code className="atp-command">{text}</code>

const SHORT_NAME = 7

/** A tree or a commit, by the start of its name. */
export const TreeName = ({ tree }: { tree: string }) => <code>{tree.slice(0, SHORT_NAME)}</code>

/** One line for a pass. A failure unfolds to the end of its output. */
export function Check({ run, open, label }: { run: CheckRun; open: boolean; label?: string }) {
  const { landing } = useText()
  const { command, exitCode, tail, failedBefore } = run
  const line = (
    <>
      <Badge tone={exitCode === 0 ? 'good' : 'bad'}>{label ?? landing.run(run)}</Badge> <Command text={command} />
    </>
  )
  if (exitCode === 0) return <p>{line}</p>
  return (
    <details open={open}>
      <summary>{line}</summary>
      {failedBefore && <p className="atp-muted">{landing.failedBefore}</p>}
      {tail.trim() && <Tail text={tail} />}
    </details>
  )
}

/** It starts scrolled to its end, where a test runner sums up. */
function Tail({ text }: { text: string }) {
  const t = useText()
  return (
    <div className="atp-tail" role="group" aria-label={t.checkOutput} tabIndex={0}>
      <pre>{text.trimEnd()}</pre>
    </div>
  )
}
