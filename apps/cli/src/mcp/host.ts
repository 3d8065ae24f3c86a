import { statSync } from 'node:fs'
import { type Team, TeamError } from '@agent-team/team-kernel'
import { activeMembers, everyoneIn, findSeat } from '@agent-team/team-kernel/internal'
import { FileStore, migrateWorkspace } from '@agent-team/team-kernel/node'
import { type Host, TeamRuntime } from '@agent-team/team-runtime'
import { workspaceTemplates } from '@agent-team/team-runtime/node'
import { MCP_CAPTAIN } from '../leaders.ts'
import { checkoutsOf, oldTeamIn, type Place, reportError, stateDirOf } from '../workspace.ts'
import { Attendance } from './attendance.ts'

export const POLL_MS = 200
/** A team's file follows its folder by a moment. For the rare one that takes longer, the search is repeated anyway. */
const SEARCH = { afterChangeMs: 3000, anywayMs: 15_000 }

/** Hosts the workspace's MCP team. It starts and stops nobody, for agents come for their work. */
export class McpHost implements Host {
  readonly capabilities = { delivery: 'pull', usage: false } as const
  readonly runtime: TeamRuntime
  readonly attendance: Attendance
  readonly #stateDir: string
  #rollCall: NodeJS.Timeout | undefined
  /** When the team was last sought in vain. */
  #soughtAt = -Infinity

  constructor(place: Place) {
    this.#stateDir = stateDirOf(place)
    this.attendance = new Attendance(this.#stateDir)
    this.runtime = new TeamRuntime({
      store: new FileStore(this.#stateDir),
      host: this,
      // It cannot give an agent one, and with this a team records that as the reason why its members share the folder.
      checkouts: checkoutsOf(place),
      templates: workspaceTemplates(place.workspace),
      onError: reportError,
    })
  }

  /** Throws if a team that it has seen can no longer be read. */
  team(): Team | undefined {
    const now = Date.now()
    // Seeking it looks at every team of the workspace, so that is not done at each poll.
    const changedAt = statSync(this.#stateDir, { throwIfNoEntry: false })?.mtimeMs ?? 0
    if (this.#soughtAt > changedAt + SEARCH.afterChangeMs && now - this.#soughtAt < SEARCH.anywayMs) return undefined
    this.#soughtAt = -Infinity
    const team = this.runtime.teamOf(MCP_CAPTAIN)
    if (!team) this.#soughtAt = now
    return team
  }

  absentees(team: Team): string[] {
    return activeMembers(team).flatMap(({ name, key }) => (this.attendance.isTaken(key) ? [] : name))
  }

  /** Drives the team from this process, and looks again whenever someone comes or goes. */
  lead(): void {
    let last: string | undefined
    const callRoll = () => {
      const team = this.#readable()
      const absent = team && JSON.stringify([team.id, this.absentees(team)])
      if (absent !== last) this.runtime.attach(MCP_CAPTAIN)
      last = absent
    }
    callRoll()
    this.#rollCall ??= setInterval(callRoll, POLL_MS).unref()
  }

  /** Before the first write. */
  async prepare(): Promise<void> {
    const old = oldTeamIn(this.runtime.store)
    if (old) throw new TeamError('old_format', `${old.message} Tell the user.`)
    for (const { path, message } of (await migrateWorkspace(this.#stateDir)).failed) reportError(`${path}: ${message}`)
    void this.runtime.catchUp()
  }

  async close(): Promise<void> {
    clearInterval(this.#rollCall)
    await this.runtime.close()
  }

  isAway({ name }: { name: string }): boolean {
    const team = this.#readable()
    const key = team && findSeat(team, name)?.key
    return !key || !this.attendance.isTaken(key)
  }

  isRunning(sessionId: string): boolean {
    const team = this.#readable()
    const who = team && everyoneIn(team).find((each) => each.sessionId === sessionId)
    return !!who?.seat.turn && this.attendance.isTaken(who.key)
  }

  /** An agent finds what is due when it next waits. */
  async wake(): Promise<void> {}

  /** An agent learns that it is to stop from the result of its next call. */
  interrupt(): void {}

  cannotRunChecks(): string {
    return "The MCP server runs no commands, for they would bypass the client's permissions."
  }

  #readable(): Team | undefined {
    try {
      return this.team()
    } catch {
      return undefined
    }
  }
}
