import { isTeamError, type Team } from '@agent-team/team-kernel'
import type { Refusal } from '@agent-team/team-kernel/internal'
import { quote, type TeamRuntime } from '@agent-team/team-runtime'
import { reasonText, visibleRequest } from '@agent-team/team-runtime/text'
import type { TeamView } from '@agent-team/team-runtime/view'
import { describeTeam } from '../describe-team.ts'
import { reportError } from '../workspace.ts'
import type { Captain } from './captain.ts'
import { isYes, type Questions } from './questions.ts'

export interface UsersTerms {
  /** Plans are approved without asking. */
  yes?: boolean
  /** These take the place of the plan's. */
  check?: string
  setup?: string
  /** Whether a plan's commands run in one. */
  sandbox: boolean
}

function planQuestion({ check, setup, tasks }: Team, sandbox: boolean): string {
  const how = sandbox ? 'in a sandbox that cannot write your files' : 'with your rights, in no sandbox'
  return [
    (check ?? setup ?? tasks.some((task) => task.check)) && `Checks and setup run ${how}.`,
    !check && 'The team has no check, so its work would land untested. To get one, type your test command.',
    'Go ahead? Type y, n to stop here, or what should change:',
  ]
    .filter(Boolean)
    .join('\n')
}

export const permissionQuestion = (name: string, what: string): string =>
  `${name} asks for permission:\n${quote(visibleRequest(what))}\nAllow it once? [y/N]`

/** Its commands stand on lines of their own, so that none can pass for the question's words. */
export function consentQuestion(refusal: Refusal): string {
  const command = (text: string) => `\0${quote(visibleRequest(text))}\0`
  return `${reasonText(refusal, 'en', { command }).replace(/ \0|\0 ?/g, '\n')} [y/N]`
}

/** Puts before the user what a team waits for. The panel can answer too, which withdraws the question here. */
export class Decisions {
  /** The user has left a plan unapproved, and `saidNo` if that was by their word. */
  declined = false
  saidNo = false
  readonly #runtime: TeamRuntime
  readonly #captain: Captain
  readonly #questions: Questions | undefined
  readonly #yes: boolean
  readonly #sandbox: boolean
  readonly #commands: Pick<UsersTerms, 'check' | 'setup'>
  readonly #open = new Map<string, AbortController>()
  #underWay = 0

  constructor(
    runtime: TeamRuntime,
    captain: Captain,
    questions: Questions | undefined,
    { yes = false, check, setup, sandbox }: UsersTerms,
  ) {
    this.#runtime = runtime
    this.#captain = captain
    this.#questions = questions
    this.#yes = yes
    this.#sandbox = sandbox
    this.#commands = { check, setup }
  }

  get isBusy(): boolean {
    return this.#underWay > 0
  }

  follow(team: TeamView): void {
    const due = new Map<string, (withdrawn: AbortSignal) => Promise<void>>()
    const stored = this.#runtime.store.read(team.id)
    const { revision } = stored.approval
    // A captain can change the commands of a plan for as long as it is not approved.
    if (stored.phase === 'staged' && this.#lacksCommands(stored))
      due.set(`commands ${stored.revision}`, () => this.setCommands(team.id))
    else if (team.approval && !team.approval.returned && !this.declined)
      due.set(`${team.id} ${revision}`, (withdrawn) => this.#approve(team.id, revision, withdrawn))
    for (const { id, name, what } of team.permissions ?? [])
      due.set(`${name} ${id}`, async (withdrawn) => {
        const allow = isYes(await this.#questions?.ask(permissionQuestion(name, what), withdrawn))
        if (!withdrawn.aborted) await this.#runtime.act(team.id, { type: 'answer_permission', name, id, allow })
      })
    for (const [key, withdrawal] of this.#open) if (!due.has(key) && this.#open.delete(key)) withdrawal.abort()
    for (const [key, decide] of due) {
      if (this.#open.has(key)) continue
      const withdrawal = new AbortController()
      this.#open.set(key, withdrawal)
      this.#track(decide(withdrawal.signal))
    }
  }

  async setCommands(teamId: string): Promise<void> {
    if (this.#lacksCommands(this.#runtime.store.read(teamId)))
      await this.#runtime.act(teamId, { type: 'set_checks', ...this.#commands })
  }

  #lacksCommands(team: Team): boolean {
    return (['check', 'setup'] as const).some((key) => (this.#commands[key] ?? team[key]) !== team[key])
  }

  async #approve(teamId: string, revision: number, withdrawn: AbortSignal): Promise<void> {
    // What the captain says of its plan belongs above the question, and would be held back until the answer.
    if (!this.#yes) await this.#captain.untilSpoken(withdrawn)
    const answer = this.#yes
      ? 'y'
      : await this.#questions?.ask(
          `${describeTeam(this.#runtime, teamId)}\n\n${planQuestion(this.#runtime.store.read(teamId), this.#sandbox)}`,
          withdrawn,
        )
    if (withdrawn.aborted) return
    if (isYes(answer)) return this.#runtime.act(teamId, { type: 'approve_plan', revision })
    if (answer && !/^no?$/i.test(answer)) return this.#runtime.act(teamId, { type: 'return_plan', comment: answer })
    this.declined = true
    this.saidNo = Boolean(answer)
  }

  #track(work: Promise<void>): void {
    this.#underWay++
    void work
      .catch((error: unknown) => isTeamError(error, 'stale') || reportError(error))
      .finally(() => this.#underWay--)
  }
}
