import type { Wait } from '@agent-team/team-kernel'
import { inline, quote } from '@agent-team/team-runtime'
import { waitText } from '@agent-team/team-runtime/text'
import type { SeatView, TaskView, TeamView } from '@agent-team/team-runtime/view'
import { createLogUpdate } from 'log-update'
import { print, printable, printJson } from '../terminal.ts'

/** With `--json` each is a line as it stands. */
export type RunEvent =
  | { type: 'panel'; url: string }
  | { type: 'team'; id: string; name: string }
  | { type: 'plan' | 'said'; text: string }
  | { type: 'trouble'; name: string; text: string }
  | { type: 'refused'; name: string; what: string }
  | ({ type: 'task'; undone?: boolean } & Pick<TaskView, 'id' | 'subject' | 'status' | 'owner'>)
  | { type: 'end'; ok: boolean; text: string; team?: TeamView }

const TROUBLES: Wait['kind'][] = ['retry', 'down', 'silent']

const STATUS: Record<TaskView['status'], string> = {
  pending: 'waiting',
  claimed: 'starting',
  in_progress: 'at work',
  in_review: 'in review',
  landing: 'being merged and checked',
  completed: 'done',
  failed: 'failed',
  cancelled: 'cancelled',
}

function lineOf(event: RunEvent): string {
  switch (event.type) {
    case 'panel':
      return `Panel: ${event.url}`
    case 'team':
      return `Team ${inline(event.name)} (${event.id.slice(0, 8)})`
    case 'task':
      return `${event.id} ${inline(event.subject, 100)}${event.owner ? ` (${event.owner})` : ''}: ${event.undone ? 'undone by you' : STATUS[event.status]}`
    case 'said':
      return `The captain says:\n${quote(event.text)}`
    case 'trouble':
      return `${event.name}: ${inline(event.text, 800)}`
    case 'refused':
      return `Refused to ${event.name}, for there is no terminal to ask at:\n${quote(event.what)}`
    case 'end':
      return `\n${event.text}`
    default:
      return event.text
  }
}

function liveLines({ members, captain, tasks, progress, phase, landing }: TeamView, canAsk: boolean): string {
  const seatLine = ({ name, job, state, doing }: SeatView) => {
    const subject = tasks.find(({ id }) => id === job?.taskId)?.subject ?? ''
    const work = job ? `${job.taskId} ${inline(subject, 50)}` : ''
    return `  ${name.padEnd(10)} ${state.padEnd(9)} ${work}${doing?.tool ? ` [${doing.tool}]` : ''}`.trimEnd()
  }
  const seats = [captain, ...members].filter(({ job, inTurn }) => job ?? inTurn)
  const standing = landing.final === 'running' ? 'checking the final tree' : phase
  const keys = canAsk ? 'Enter writes to the captain, and Ctrl-C pauses.' : 'Ctrl-C pauses.'
  return [`${progress.done} of ${progress.total} tasks done, ${standing}. ${keys}`, ...seats.map(seatLine)].join('\n')
}

/** What a run prints: a line for each event, and in a terminal who is at what below them. */
export class Progress {
  readonly #json: boolean
  readonly #canAsk: boolean
  readonly #live: ReturnType<typeof createLogUpdate> | undefined
  /** As last shown, by task and by seat. */
  readonly #statuses = new Map<string, string>()
  readonly #troubles = new Map<string, string>()
  #lines = 'The captain is planning. Ctrl-C stops.'
  /** What came while a question was on the screen. */
  #held: RunEvent[] | undefined

  constructor(json: boolean, canAsk: boolean) {
    this.#json = json
    this.#canAsk = canAsk
    // Hiding the cursor would bring a handler for Ctrl-C that exits at once.
    if (!json && process.stdout.isTTY) this.#live = createLogUpdate(process.stdout, { showCursor: true })
  }

  event(event: RunEvent): void {
    if (this.#json) return printJson(event)
    if (this.#held) return void this.#held.push(event)
    if (event.type === 'end') this.#lines = ''
    this.#live?.clear()
    print(lineOf(event))
    this.#draw()
  }

  show(team: TeamView): void {
    for (const { name, wait } of [team.captain, ...team.members]) {
      const trouble = wait && TROUBLES.includes(wait.kind) ? wait : undefined
      const key = JSON.stringify(trouble) ?? ''
      if (trouble && key !== this.#troubles.get(name))
        this.event({ type: 'trouble', name, text: waitText(trouble, 'en', Date.now()) })
      this.#troubles.set(name, key)
    }
    this.#lines = this.#live ? liveLines(team, this.#canAsk) : ''
    for (const { id, subject, status, owner } of team.tasks) {
      const changed = status !== (this.#statuses.get(`${team.id} ${id}`) ?? 'pending')
      this.#statuses.set(`${team.id} ${id}`, status)
      const isPassing = status === 'claimed' || (this.#live && ['in_progress', 'in_review', 'landing'].includes(status))
      const undone = team.progress.undone?.includes(id) || undefined
      if (changed && !isPassing) this.event({ type: 'task', id, subject, status, owner, undone })
    }
    this.#draw()
  }

  /** The error itself goes to standard error. */
  fail(text: string): void {
    this.#lines = ''
    this.hold(false)
    if (this.#json) this.event({ type: 'end', ok: false, text })
  }

  hold(held: boolean): void {
    const events = this.#held ?? []
    this.#held = held ? events : undefined
    this.#live?.clear()
    if (!held) for (const event of events) this.event(event)
    this.#draw()
  }

  #draw(): void {
    if (!this.#held && this.#lines) this.#live?.(printable(this.#lines))
  }
}
