import { type Commit, type Message, type Need, needsOf, type Team } from '@agent-team/team-kernel'
import { findSeat, seatsOf } from '@agent-team/team-kernel/internal'
import type { SimulatedRequest } from '../../src/testing/index.ts'
import type { Scene } from './scene.ts'
import { checkCommit, checkUsersWord } from './state-rules.ts'
import { checkFiles } from './tree-rules.ts'

const MAIL = /^(?:Message|Reply) from .*:\n> (\S+)/gm
const NUDGE = /Go on with (t\d+)\.|(t\d+) is still open, for prose|earlier work on (t\d+) may/

const seatLine = (name: string, { job, turn, checkout, health, mail }: Team['captain'] | Team['members'][number]) =>
  `${name}(${[
    job && `${job.attemptId} ${job.brief.kind} ${job.state.kind}`,
    turn && `${turn.key}${turn.stop ? '!' : ''}`,
    checkout && `[${checkout.attemptId ?? 'talk'}]`,
    health.kind !== 'ok' && health.kind,
    mail.stored > 0 && `mail ${mail.read}/${mail.delivered}/${mail.stored}`,
  ]
    .filter(Boolean)
    .join(' ')})`

const teamLine = ({ revision, phase, writing, tasks, captain, members }: Team) =>
  `r${revision} ${phase}${writing ? ` (${writing.kind})` : ''} ${tasks.map(({ id, status }) => `${id}:${status}`).join(' ')} | ${seatLine('captain', captain)} ${members.map((member) => seatLine(member.name, member)).join(' ')}`

/** Holds what the store says against what the models really saw and the callers were really told. */
export class Witness {
  /** Seats that someone stopped on purpose, which may leave mail in a conversation with no response to it. */
  readonly cutShort = new Set<string>()
  /** The user has had checks run, and sees how they go without the captain. */
  rechecked = false
  readonly #scene: Scene
  readonly #mail: Message[] = []
  /** For each message that a model has seen, how many doubts there had been about its recipient as that step began. */
  readonly #seen = new Map<string, number>()
  readonly #doubts = new Map<string, number>()
  readonly #doubtsAtStep = new Map<string, number>()
  readonly #readUpTo = new Map<string, number>()
  /** For each of the captain's needs, the digests that it has seen since that arose. */
  readonly #digests = new Map<string, string[]>()
  /** For each task, its attempts when someone last made a decision. */
  #decidedAt = new Map<string, number>()
  #deciding = 0

  constructor(scene: Scene) {
    this.#scene = scene
  }

  /** Nobody can know how much of the seat's last turn arrived, so its mail may come again. Without a name: everyone's. */
  doubt(name = ''): void {
    this.#doubts.set(name, (this.#doubts.get(name) ?? 0) + 1)
  }

  /** A reload may come between the commit of a delivery and the request that shows it. */
  stepBegins(name: string): void {
    this.#doubtsAtStep.set(name, this.#doubtsAbout(name))
  }

  /** The calls that were under way will never return. */
  crashed(): void {
    this.#deciding = 0
    this.doubt()
  }

  /** A call of the captain or an action of the user, either of which may have a task tried afresh. */
  decision<T>(made: Promise<T>): Promise<T> {
    this.#deciding++
    return made.finally(() => this.#deciding--)
  }

  landed({ team, mail, events }: Commit): void {
    const scene = this.#scene
    const before = scene.team
    scene.team = team
    if (scene.tracing) scene.trace(teamLine(team))
    scene.project?.noteScopes(team)
    checkCommit(scene, before, team)
    if (scene.project) checkFiles(scene, scene.project, before, team)
    if (before) checkUsersWord(scene, before, team, events)
    for (const { message } of mail) {
      const original = this.#mail.find(({ to, seq }) => to === message.from && seq === message.forwards)
      this.#mail.push({ ...message, content: original?.content ?? message.content })
    }
    for (const { name, sessionId } of seatsOf(team))
      if (before && findSeat(before, name)?.sessionId !== sessionId) this.doubt(name)
    for (const { to, seq, content } of this.#mail) {
      const read = seq <= (findSeat(team, to)?.seat.mail.read ?? 0)
      scene.demand(!read || this.#seen.has(`${to} ${content}`), 'mail arrives', `${to} never saw ${content}`)
      const stranded = !read && findSeat(team, to)?.removed
      const forwarded = () => this.#mail.some(({ from, forwards }) => from === to && forwards === seq)
      scene.demand(!stranded || forwarded(), 'mail arrives', `${content} went with ${to}`)
    }
    const keys = needsOf(team, scene.limits).map(({ key }) => key)
    for (const key of this.#digests.keys()) if (!keys.includes(key)) this.#digests.delete(key)
    for (const key of keys) if (!this.#digests.has(key)) this.#digests.set(key, [])
    if (this.#deciding > 0) this.#decidedAt = new Map(team.tasks.map(({ id, attempts }) => [id, attempts.length]))
    this.#checkRetries(team)
  }

  /** A model request, which shows it all that came into its conversation since the last one. */
  asked({ sessionId, who, history }: SimulatedRequest): void {
    const scene = this.#scene
    const fresh = history.slice(this.#readUpTo.get(sessionId) ?? 0)
    this.#readUpTo.set(sessionId, history.length)
    for (const { role, text } of fresh) {
      if (role !== 'team') continue
      scene.trace(`${who?.name} reads ${JSON.stringify(text.slice(0, 400))}`)
      if (text.startsWith('Team digest')) for (const digests of this.#digests.values()) digests.push(text)
      for (const [, content] of text.matchAll(MAIL)) this.#see(who?.name ?? 'captain', content ?? '')
      const taskId = NUDGE.exec(text)?.slice(1).find(Boolean)
      const briefed = !taskId || history.some((entry) => new RegExp(`(Task|Review) ${taskId} for`).test(entry.text))
      scene.demand(briefed, 'briefed before work', `${who?.name} is to go on with ${taskId}, but has no brief`)
    }
  }

  /** A call or a user's action has returned, so the texts that it carried must be in the store. */
  acknowledged(args: unknown): void {
    const { team } = this.#scene
    const texts = JSON.stringify(args).match(/(?:mail|output|subject|question|terms|goal)-\d+-x/g) ?? []
    const stored = texts.length > 0 ? JSON.stringify([team, this.#mail]) : ''
    for (const text of texts) this.#scene.demand(stored.includes(text), 'nothing acknowledged is lost', text)
  }

  wasTold(need: Need): boolean {
    const subject =
      'taskId' in need
        ? need.taskId
        : 'member' in need
          ? need.member
          : need.kind === 'rejected' || need.kind === 'returned'
            ? need.taskIds[0]
            : undefined
    const words =
      need.kind === 'finished' ? 'All tasks have ended' : need.kind === 'failing' ? 'The work is not done' : subject
    const fallback = need.kind === 'nobody' ? 'No member that can work' : 'Nobody can review'
    return this.#digests.get(need.key)?.some((text) => text.includes(words ?? fallback)) === true
  }

  #doubtsAbout(name: string): number {
    // A step that the store could not serve gives its turn up as lost.
    const outages = this.#scene.weather.struck.filter((mishap) => mishap === 'outage' || mishap === 'failedRead').length
    return (this.#doubts.get(name) ?? 0) + (this.#doubts.get('') ?? 0) + outages
  }

  #see(name: string, content: string): void {
    const doubts = this.#doubtsAbout(name)
    const key = `${name} ${content}`
    this.#scene.demand(this.#seen.get(key) !== doubts, 'mail arrives once', `${name} got ${content} again`)
    this.#seen.set(key, this.#doubtsAtStep.get(name) ?? doubts)
    const mailbox = this.#mail.filter(({ to }) => to === name)
    const earlier = mailbox[mailbox.findIndex((message) => message.content === content) - 1]?.content
    this.#scene.demand(!earlier || this.#seen.has(`${name} ${earlier}`), 'mail arrives', `${name} missed ${earlier}`)
  }

  #checkRetries({ tasks, members, moves = [] }: Team): void {
    const { retryDelaysMs, maxRejections, maxCheckFailures } = this.#scene.limits
    for (const { id, attempts } of tasks) {
      const since = attempts.slice(this.#decidedAt.get(id) ?? 0)
      const count = (outcome: string) => since.filter((attempt) => attempt.outcome === outcome).length
      // An attempt that ends because its member has gone down is not held against the task.
      // A member that falls back on another model has its retries anew.
      const rounds = 1 + moves.filter(({ taskId }) => taskId === id).length
      const bounded =
        count('error') <= rounds * (retryDelaysMs.length + 1) + members.length &&
        count('rejected') <= maxRejections &&
        count('returned') <= 4 * maxCheckFailures
      this.#scene.demand(bounded, 'bounded retries', `${id} was tried ${since.length} times with nobody deciding so`)
    }
  }
}
