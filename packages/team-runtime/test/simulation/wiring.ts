import { isTeamError } from '@agent-team/team-kernel'
import type { TeamRuntime } from '../../src/index.ts'
import type { HostedRuntime } from '../../src/testing/index.ts'
import type { Process } from './process.ts'
import type { Scene } from './scene.ts'
import type { Witness } from './witness.ts'

/** Refusals and storage faults are `TeamError`s. Anything else is a bug. */
export function expectRefusal(scene: Scene, error: unknown): void {
  scene.demand(isTeamError(error), 'no unexpected error', `${(error as Error).stack}`)
  scene.trace(`  refused: ${(error as Error).message}`)
}

/** What the host says to the runtime that is live at the time, with reports lost, doubled and delayed on the way. */
export function faultyWiring(scene: Scene, witness: Witness, live: () => Process, deaf: Set<string>): HostedRuntime {
  const { weather, dice } = scene
  const turns = new Map<string, { key: string; byUser: boolean }>()
  const runtime = (): TeamRuntime => live().runtime
  const nameOf = (sessionId: string) => runtime().whoIs(sessionId)?.name ?? sessionId
  const mustNotReject = (error: unknown) => scene.demand(false, 'no unexpected error', `${(error as Error).stack}`)

  return {
    whoIs: (sessionId) => runtime().whoIs(sessionId),
    activity: (sessionId, activity) => runtime().activity(sessionId, activity),

    async beforeStep(sessionId, step) {
      const isMember = (runtime().whoIs(sessionId)?.audience ?? 'captain') !== 'captain'
      if (turns.get(sessionId)?.key !== step.turn) {
        turns.set(sessionId, { key: step.turn, byUser: step.input === 'user' })
        if (isMember && weather.strikes('deafTurn')) deaf.add(sessionId)
        else deaf.delete(sessionId)
      }
      witness.stepBegins(nameOf(sessionId))
      const before = scene.team
      const decision = await runtime().beforeStep(sessionId, step).catch(mustNotReject)
      scene.trace(`step ${nameOf(sessionId)} ${sessionId} ${step.turn} ${step.input}: ${decision?.proceed}`)
      const halted = before?.phase !== 'running' && scene.team?.phase !== 'running'
      // Of the captain's turns, a pause binds those that the team began, unless the pause is its own.
      const bound =
        isMember ||
        [before, scene.team].every(
          (team) =>
            team?.pause &&
            team.pause.by !== 'captain' &&
            team.captainSessionId === sessionId &&
            team.captain.turn?.origin === 'team',
        )
      // A process that cannot read the store does not know of a pause that another has made.
      const alarm = decision?.text?.includes('The team cannot go on') && weather.struck.includes('secondWriter')
      const silent = !(bound && halted && decision?.proceed) || turns.get(sessionId)?.byUser || alarm
      scene.demand(silent, 'paused means silent', `${nameOf(sessionId)} makes a request while ${before?.phase}`)
      return decision ?? { proceed: false }
    },

    afterStep(sessionId, report) {
      if (weather.strikes('lostReport')) return witness.doubt(nameOf(sessionId))
      runtime().afterStep(sessionId, report)
      if (weather.strikes('doubledReport')) runtime().afterStep(sessionId, report)
    },

    async call(sessionId, tool, args, context) {
      scene.trace(`call ${nameOf(sessionId)} ${tool} ${JSON.stringify(args).slice(0, 1200)}`)
      try {
        const made = runtime().call(sessionId, tool, args, context)
        const result = await (nameOf(sessionId) === 'captain' ? witness.decision(made) : made)
        scene.trace(`  ${JSON.stringify(result.text.slice(0, 120))}${result.endsTurn ? ' (ends the turn)' : ''}`)
        witness.acknowledged(args)
        return result
      } catch (error) {
        if ((error as Error).message !== 'The check was aborted.') expectRefusal(scene, error)
        throw error
      }
    },

    async turnEnded(sessionId, report) {
      const process = live()
      const name = nameOf(sessionId)
      if (report.unread) witness.doubt(name)
      if (report.end.kind === 'interrupted' || deaf.has(sessionId)) witness.cutShort.add(name)
      const tell = async () => {
        scene.trace(`ended ${name} ${JSON.stringify(report)}`)
        if (process.alive) await process.runtime.turnEnded(sessionId, report).catch(mustNotReject)
      }
      const lag = () => scene.sleep(dice.pick([1, 700, 4000, 20_000]))
      if (weather.strikes('lostReport')) return witness.doubt(name)
      if (weather.strikes('doubledReport')) void lag().then(tell)
      if (weather.strikes('lateReport')) {
        witness.doubt(name)
        await lag()
      }
      await tell()
    },
  }
}
