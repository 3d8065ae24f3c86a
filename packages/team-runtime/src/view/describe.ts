import type { Member, Task, Team, Wait } from '@agent-team/team-kernel'
import { activeMembers, allTokens, type Locale, modelKey, requireTask } from '@agent-team/team-kernel/internal'
import {
  leftOutText,
  money,
  moveText,
  type Naming,
  reasonText,
  seatName,
  toolsText,
  visibleRequest,
  waitText,
} from '../text/index.ts'
import { duration, excerpt, inline, lines, quote } from '../words/quote.ts'
import { byInterest, replacementOf } from '../words/results.ts'
import { DESCRIBE_WORDS, type DescribeWords } from './describe-words.ts'
import { flagNotes } from './flag-notes.ts'
import { roled } from './roled.ts'
import type { ViewSource } from './source.ts'
import { hasStrandedWork } from './stranded.ts'
import { teamView } from './team-view.ts'
import { formerTermsOf } from './terms.ts'
import type { CheckRun, Concern, SeatView, TaskView, TeamView } from './types.ts'

const SHOWN_TASKS = 25
const SHOWN_MOVES = 5
const GOAL_CHARS = 600
const LINE_CHARS = 400
const TAIL_CHARS = 1000

function standingOf({ ending, phase, landing: { final } }: TeamView): keyof DescribeWords['standing'] {
  if (phase === 'running' && final === 'running') return 'checking'
  return phase === 'running' && final === 'failed' ? 'failing' : (ending ?? phase)
}

/** One team in one language. Tasks go by their ids, which a command can take. */
class Description {
  readonly #team: Team
  readonly #view: TeamView
  readonly #locale: Locale
  readonly #now: number
  readonly #w: DescribeWords
  readonly #naming: Naming

  constructor(team: Team, view: TeamView, locale: Locale, now: number) {
    this.#team = team
    this.#view = view
    this.#locale = locale
    this.#now = now
    this.#w = DESCRIBE_WORDS[locale]
    this.#naming = { role: (role) => this.#role(role) }
  }

  outline(stranded: boolean): string {
    const [w, team, view] = [this.#w, this.#team, this.#view]
    const tally = Object.entries(w.status).flatMap(([status, word]) => {
      const count = view.counts[status as Task['status']]
      return count > 0 ? w.counted(count, word) : []
    })
    const members = view.members.filter(({ state }) => state !== 'removed').map((seat) => this.#member(seat))
    return lines(
      w.headline(
        team.name,
        w.standing[stranded ? 'stranded' : standingOf(view)],
        w.mode[team.mode],
        tally.join(w.comma),
      ),
      view.progress.total > 0 && w.progress(view.progress.done, view.progress.total),
      view.progress.undone && w.landing.undone(view.progress.undone),
      this.#section(w.goal, team.phase === 'staged' ? team.goal : excerpt(team.goal, GOAL_CHARS)),
      `${w.members}${w.colon}${members.join(w.semicolon) || w.none}`,
    )
  }

  /** Its commands are given whole, for an approval lets them run. */
  landing(): string {
    const { landing: w, stop } = this.#w
    const { isolation, check, setup, formerChecks, landed, install, final, finalRuns, moreRuns } = this.#view.landing
    const { takenOut, outsideTasks } = this.#view.landing
    const why = isolation.why && inline(reasonText(isolation.why, this.#locale), LINE_CHARS)
    return lines(
      w.sentences(w.isolation[isolation.kind], why),
      this.#section(w.check, check),
      ...formerChecks.map((command) => this.#section(w.formerCheck, command)),
      isolation.kind === 'checkouts' && this.#section(w.setup, setup),
      landed > 0 && w.landed(landed),
      takenOut && lines(this.#section(w.takenOut, w.fileList(takenOut)), w.wayBack),
      outsideTasks && this.#section(w.outsideTasks, w.fileList(outsideTasks)),
      this.#section(w.install, install.join('\n')),
      final && `${w.final[final]}${stop}`,
      ...finalRuns.map((run) => this.#run(run)),
      moreRuns > 0 && w.moreRuns(moreRuns),
    )
  }

  concerns(): string {
    const {
      health: { concerns, more },
      permissions = [],
    } = this.#view
    const requests = permissions.map(({ id, name, what, since }) =>
      this.#section(this.#wait({ kind: 'permission', member: name, id, since }), visibleRequest(what)),
    )
    return lines(
      ...requests,
      ...concerns.map((concern) => this.#concern(concern)),
      more > 0 && this.#w.moreConcerns(more),
    )
  }

  /** Whatever the user is to approve is given whole. */
  approval(): string | undefined {
    const [w, team, { approval, tasks }] = [this.#w, this.#team, this.#view]
    if (!approval) return undefined
    const members = activeMembers(team).filter(({ unapproved }) => unapproved)
    return lines(
      approval.returned ? w.returned : team.phase === 'staged' ? w.planAwaits : w.changesAwait,
      this.#section(w.newGoal, approval.goal),
      ...members.map((member) => this.#newMember(member)),
      ...team.tasks.map((task, index) => {
        const view = tasks[index]
        return view?.unapproved && lines(this.#task(view), this.#terms(task))
      }),
    )
  }

  tasks(): string {
    const { tasks, approval } = this.#view
    const rest = approval ? tasks.filter(({ unapproved }) => !unapproved) : tasks
    return lines(
      approval && rest.length > 0 && this.#w.otherTasks,
      ...byInterest(rest)
        .slice(0, SHOWN_TASKS)
        .map((task) => this.#task(task)),
      rest.length > SHOWN_TASKS && this.#w.moreTasks(rest.length - SHOWN_TASKS),
    )
  }

  figures(): string {
    const { usage, budget, cost, currency = '', moneyBudget, forecast, moves = [], unmetered } = this.#view
    const unknown = unmetered && allTokens(usage) === 0
    const limit = moneyBudget && currency ? money({ amount: moneyBudget, currency }, this.#locale) : undefined
    return lines(
      ...moves.slice(-SHOWN_MOVES).map((move) => inline(moveText(move, this.#locale), LINE_CHARS)),
      unknown ? this.#w.usageUnknown : this.#w.tokens(usage.fresh, usage.cached, usage.output, budget),
      cost && this.#w.cost(money(cost, this.#locale), limit),
      unmetered && !unknown && leftOutText(unmetered, this.#locale),
      forecast && this.#w.forecast(this.#time(forecast.lowMs), this.#time(forecast.highMs), forecast.calibrated),
    )
  }

  #concern(concern: Concern): string | undefined {
    const w = this.#w
    const [taskId] = concern.taskIds
    switch (concern.kind) {
      case 'staged':
      case 'throttled':
      case 'fallback':
      case 'budget_low':
      case 'failing':
      case 'permission':
        return undefined
      case 'files': {
        const notes = flagNotes(this.#team, this.#locale)
        return lines(
          ...notes.slice(0, SHOWN_TASKS).map((note) => `${note.taskId}${w.colon}${note.text}`),
          notes.length > SHOWN_TASKS && w.moreConcerns(notes.length - SHOWN_TASKS),
        )
      }
      case 'paused':
        return `${w.paused}${w.colon}${inline(reasonText(concern.reason, this.#locale), LINE_CHARS)}`
      case 'denied':
        return `${w.denied(this.#who(concern.member))}${w.colon}${inline(concern.what)}`
      case 'follow_up':
        return this.#section(this.#wait(concern), concern.text)
      case 'held':
        return concern.hold === 'question'
          ? this.#section(w.asks(this.#who(concern.member), taskId ?? ''), concern.text)
          : this.#wait(concern)
      case 'rejected':
      case 'returned':
      case 'nobody':
      case 'no_reviewer':
      case 'landing':
        return `${concern.taskIds.join(w.comma)}${w.colon}${this.#wait(concern)}`
      default:
        return this.#wait(concern)
    }
  }

  #run(run: CheckRun): string {
    const tail = run.exitCode === 0 ? '' : run.tail.slice(-TAIL_CHARS).toWellFormed().trimEnd()
    return lines(`${this.#w.landing.run(run)}${this.#w.colon}${inline(run.command)}`, tail && quote(tail))
  }

  #member({ name, role, job, state, doing, agent, route, ownRoute, cost, unmetered }: SeatView): string {
    const w = this.#w
    const chosen = this.#team.members.some((member) => member.name === name && member.explicitRoute)
    const facts = [
      job ? w.job[job.kind](job.taskId) : w.seat[state],
      doing?.tool && w.running(inline(doing.tool, 30)),
      agent && w.onAgent(agent),
      (chosen || ownRoute) && route && w.onModel(modelKey(route)),
      cost ? money(cost, this.#locale) : unmetered && w.unmetered,
    ]
    return `${this.#titled(name, role)}${w.colon}${facts.filter(Boolean).join(w.clause)}`
  }

  #newMember({ name, role, route, agent, tools }: Member): string {
    const w = this.#w
    const model = route && [modelKey(route), route.reasoningEffort].filter(Boolean).join(' ')
    const facts = [
      this.#titled(name, role),
      agent && w.onAgent(agent),
      model ? w.onModel(model) : !agent && w.captainsAgent,
      tools && toolsText(tools, this.#locale),
    ]
    return `${w.newMember}${w.colon}${facts.filter(Boolean).join(w.clause)}`
  }

  #task({ id, subject, status, owner, gated, unapproved, wait, change, unchanged, cost }: TaskView): string {
    const w = this.#w
    const heir = replacementOf(this.#team, requireTask(this.#team, id))
    // A pause and a wait for approval have lines of their own.
    const told = wait?.kind === 'paused' || (wait?.kind === 'staged' && unapproved)
    const facts = [
      w.status[status],
      owner && this.#who(owner),
      heir ? w.replacedBy(heir) : gated && w.gated,
      unchanged && w.landing.fileCount(0),
      this.#team.phase !== 'staged' && unapproved && w.unapproved[unapproved],
      wait && !told && this.#wait(wait),
      change && `${w.landing.fileCount(change.fileCount)} +${change.added} -${change.removed}`,
      change && w.landing.fate[change.fate],
      change?.onFailingCheck && w.landing.onFailingCheck,
      cost && money(cost, this.#locale),
    ]
    return `${id} ${unapproved ? subject : inline(subject, 70)} [${facts.filter(Boolean).join(w.semicolon)}]`
  }

  #terms(task: Task): string {
    const w = this.#w
    const list = (label: string, items: string[] = []) => items.length > 0 && `${label}${w.colon}${items.join(w.comma)}`
    return lines(
      this.#section(w.terms.present.description, task.description),
      this.#section(w.terms.present.acceptance, task.acceptance),
      task.role && list(w.role, [this.#role(task.role)]),
      list(w.after, task.dependencies),
      list(w.replaces, [
        ...(task.replaces ?? []),
        ...(task.takesUp ?? []).map(({ teamId, taskId }) => `${teamId}/${taskId}`),
      ]),
      list(w.writes, task.writes),
      task.readOnly && w.readOnly,
      this.#section(w.terms.present.check, task.check),
      ...formerTermsOf(task).map(({ term, text }) => this.#section(w.terms.former[term], text)),
    )
  }

  #section(heading: string, text: string | undefined): string | undefined {
    return text && `${heading}${this.#w.colon.trim()}\n${quote(text)}`
  }

  #wait(wait: Wait): string {
    return inline(waitText(wait, this.#locale, this.#now, this.#naming), LINE_CHARS)
  }

  #who(name: string): string {
    return seatName(name, this.#locale)
  }

  /** In English a preset's id is a word. */
  #role(role: string): string {
    const preset = roled(role)
    return (this.#locale === 'en' ? preset.role : preset.roleTitle?.[this.#locale]) ?? role
  }

  #titled(name: string, role: string | undefined): string {
    return role && role !== name && this.#role(role) !== name ? `${name} (${this.#role(role)})` : name
  }

  #time(ms: number): string {
    return duration(ms, this.#w.units)
  }
}

/** A team as plain text for a person. */
export function describeTeam(
  source: ViewSource,
  team: Team,
  locale: Locale,
  storageFault?: string,
  cutShort = false,
): string {
  const w = DESCRIBE_WORDS[locale]
  const stranded = hasStrandedWork(source, team)
  const description = new Description(team, teamView(source, team, stranded), locale, Date.now())
  const [problem] = source.learning.problems()
  return lines(
    description.outline(stranded),
    cutShort && w.landing.cutShort,
    storageFault && w.storageFault(storageFault),
    problem && w.libraryFault(problem),
    description.landing(),
    description.concerns(),
    description.approval(),
    description.tasks(),
    description.figures(),
  )
}
