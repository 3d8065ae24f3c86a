import { type Commit, type Team, TeamError, type TeamStore } from '@agent-team/team-kernel'
import { messageOf } from '@agent-team/team-kernel/internal'
import type { Scene } from './scene.ts'

export interface StoreOwner {
  alive: boolean
  crash(): void
  /** Leads and watches that it has yet to let go. */
  held: Set<() => void>
}

export const never = new Promise<never>(() => {})
const diskFault = () => new TeamError('storage', 'The simulated disk failed.')

/** One process's way to the disk. Once the process is dead, nothing that it began lands or returns. */
export function faultyStore(scene: Scene, owner: StoreOwner, landed: (commit: Commit) => void): TeamStore {
  const { disk, weather, dice, clock } = scene
  let outage = { until: 0, ofReads: false }
  const isOut = () => clock.now() < outage.until
  const delay = async () => {
    if (weather.strikes('slowWrite')) await scene.sleep(dice.pick([1, 50, 1500, 8000]))
    if (weather.strikes('crashInWrite')) owner.crash()
    if (!owner.alive) await never
  }

  async function land(commit: Commit | undefined, write: (commit: Commit) => Promise<void>): Promise<void> {
    if (!commit) return
    await delay()
    if (weather.strikes('outage'))
      outage = { until: clock.now() + dice.pick([3000, 90_000]), ofReads: dice.chance(0.3) }
    if (isOut() || weather.strikes('failedWrite')) throw diskFault()
    await write(commit).catch((error: unknown) => scene.demand(false, 'valid state', messageOf(error)))
    landed(commit)
    await delay()
    if (weather.strikes('landedWrite')) throw diskFault()
  }

  function read(teamId: string): Team {
    if (isOut() && outage.ofReads) throw diskFault()
    return disk.read(teamId)
  }

  function hold(release: () => void): () => void {
    owner.held.add(release)
    return () => {
      owner.held.delete(release)
      release()
    }
  }

  return {
    read,
    list: () => disk.list(),
    listArchived: () => disk.listArchived(),
    readResult: (teamId, file) => disk.readResult(teamId, file),
    readMail: (...page) => (weather.strikes('failedRead') ? Promise.reject(diskFault()) : disk.readMail(...page)),
    create: (commit) => land(commit, () => disk.create(commit)),
    update(teamId, decide) {
      if (!owner.alive) return never
      const done = scene.lock.then(async () => {
        // Taking the lock takes a moment, in which the last caller hears how its write went.
        await scene.sleep(0)
        if (!owner.alive) await never
        if (read(teamId).phase === 'archived') return disk.update(teamId, decide)
        return land(decide(read(teamId)), (commit) => disk.update(teamId, () => commit))
      })
      scene.lock = done.catch(() => {})
      return done
    },
    watch: (teamId, changed) => (owner.alive ? hold(disk.watch(teamId, changed)) : () => {}),
    lead(teamId) {
      const release = owner.alive ? disk.lead(teamId) : undefined
      return release && hold(release)
    },
    document: (name) => ({
      read: () => disk.document(name).read(),
      update: (change) => (owner.alive ? disk.document(name).update(change) : never),
    }),
  }
}
