import { type Actor, type Change, type Command, isTeamError, type Team } from '@agent-team/team-kernel'
import type { CommandOf } from '@agent-team/team-kernel/internal'
import type { Background } from './background.ts'
import type { Outcome } from './committer.ts'
import type { Drivers } from './drivers.ts'
import type { Hosts } from './hosts.ts'
import type { RetiredMembers } from './retired-members.ts'

/** Carries out the commands of a captain or the user, within what the hosts can enforce. */
export class Commands {
  readonly #drivers: Drivers
  readonly #hosts: Hosts
  readonly #retired: RetiredMembers
  readonly #background: Background

  constructor(drivers: Drivers, hosts: Hosts, retired: RetiredMembers, background: Background) {
    this.#drivers = drivers
    this.#hosts = hosts
    this.#retired = retired
    this.#background = background
  }

  /** All or nothing. The result is the team as it was before. */
  async run(
    teamId: string,
    actor: Actor,
    commands: Command[],
    prepare?: (change: Change) => void,
  ): Promise<Outcome<Team>> {
    const driver = this.#drivers.of(teamId)
    const transact = () =>
      driver.transact((change) => {
        const before = change.team
        prepare?.(change)
        for (const command of commands) change.run(actor, command)
        this.#hosts.requireEnforceable(before, change.team)
        return before
      })
    const outcome = await transact().catch(async (error: unknown) => {
      if (!isTeamError(error) || error.reason?.code !== 'being_written') throw error
      await driver.chores.settleWrite()
      return transact()
    })
    if (commands.some(({ type }) => type === 'remove_member'))
      this.#background.run(this.#retired.add(outcome.team.members.filter(({ removedAt }) => removedAt !== undefined)))
    return outcome
  }

  async archive(teamId: string, actor: Actor, command: CommandOf<'archive'>): Promise<Outcome<Team>> {
    const driver = this.#drivers.of(teamId)
    await driver.chores.saveAll()
    // A refusal must retire nobody.
    const rehearsal = driver.rehearse()
    const { writing } = rehearsal.team
    if (writing) rehearsal.signal({ type: 'write_ended', id: writing.id, written: true })
    rehearsal.run(actor, command)
    await this.#retired.add(rehearsal.team.members).catch(this.#background.report)
    return this.run(teamId, actor, [command])
  }
}
