// Small examples of faults of the kinds that seeds have shown. A seed would not do: it changes meaning with the code.
import { MemoryStore, TeamError } from '@agent-team/team-kernel'
import { expect, test, vi } from 'vitest'
import { TeamRuntime } from '../../src/index.ts'
import { broken, CAPTAIN, members, Scene, tasks } from '../team/scene.ts'

const ONE_TASK = { members: members('ada'), tasks: tasks(1) }
const diskFault = () => new TeamError('storage', 'The disk is full.')

/** A store whose writes, once `fault` is set, fail either before or after they land. */
class ShakyStore extends MemoryStore {
  fault: 'before' | 'after' | undefined

  override async create(...args: Parameters<MemoryStore['create']>): Promise<void> {
    await super.create(...args)
    if (this.fault === 'after') throw diskFault()
  }

  override async update(...[teamId, decide]: Parameters<MemoryStore['update']>): Promise<void> {
    let wrote = false
    await super.update(teamId, (team) => {
      const commit = decide(team)
      wrote = commit !== undefined
      if (wrote && this.fault === 'before') throw diskFault()
      return commit
    })
    if (wrote && this.fault === 'after') throw diskFault()
  }
}

test('a write that lands but is reported as failed loses no brief and doubles no usage', async () => {
  const store = new ShakyStore()
  const scene = await Scene.start(ONE_TASK, { store })
  store.fault = 'after'
  await scene.runOut()
  expect(scene.statuses).toEqual(['completed'])
  expect(scene.requests('ada')).toHaveLength(1)
  expect(scene.team.members[0]?.usage.fresh).toBe(100)
})

test('a team whose creation was reported as failed, but is stored, runs from its captain’s next step', async () => {
  const store = new ShakyStore()
  const create = { calls: [{ tool: 'create', args: { name: 'test', ...ONE_TASK } }] }
  const scene = new Scene({ store, model: ({ name, turn }) => name === 'captain' && turn === 1 && create })
  store.fault = 'after'
  scene.host.say(CAPTAIN, 'Go.')
  await scene.runOut()
  expect(scene.digests.at(-1)).toContain('All tasks have ended: 1 completed')
})

test('a member of a paused team makes no request though its step cannot be stored', async () => {
  const store = new ShakyStore()
  const scene = await Scene.start(ONE_TASK, { store, model: () => ({ work: { ms: 10_000 } }) })
  vi.spyOn(scene.host, 'interrupt').mockReturnValue()
  await scene.clock.advance(500)
  await scene.act({ type: 'pause' })
  store.fault = 'before'
  await scene.clock.advance(15_000)
  expect(scene.requests('ada')).toHaveLength(1)
})

test('the captain hears of a lasting storage fault though the first wake for it fails', async () => {
  const store = new ShakyStore()
  const scene = await Scene.start(ONE_TASK, { store })
  await scene.clock.advance(500)
  store.fault = 'before'
  vi.spyOn(scene.host, 'wake').mockRejectedValueOnce(new Error('The host is busy.'))
  await scene.clock.advance(300_000)
  expect(scene.digests.filter((news) => news.includes('The disk is full.'))).toHaveLength(1)
})

test('a turn that tells the captain of such a fault, and hangs, is given up once it can be stored', async () => {
  const store = new ShakyStore()
  const scene = await Scene.start(
    { ...ONE_TASK, tasks: tasks(2) },
    { store, model: ({ name, news }) => name === 'captain' && news.includes('The disk is full.') && { ms: Infinity } },
  )
  await scene.clock.advance(500)
  store.fault = 'before'
  await scene.clock.advance(300_000)
  store.fault = undefined
  await scene.clock.advance(3_600_000)
  expect(scene.digests.at(-1)).toContain('All tasks have ended')
})

test('opening a team that was interrupted long ago spends nothing, even on a full disk', async () => {
  const store = new ShakyStore()
  const scene = await Scene.start(ONE_TASK, { store })
  await scene.clock.advance(500)
  await scene.restart(3_600_000)
  const before = scene.host.requests.length
  store.fault = 'before'
  scene.runtime.attach(CAPTAIN)
  await scene.clock.advance(300_000)
  expect(scene.host.requests).toHaveLength(before)
  store.fault = undefined
  await scene.runOut()
  expect(scene.team.pause?.by).toBe('restart')
})

test('a hung turn that outlives a reload is left behind, and its member goes on in a new conversation', async () => {
  const scene = await Scene.start(ONE_TASK, {
    model: ({ name, turn }) => name === 'ada' && turn === 1 && { ms: Infinity },
  })
  const { store, host, clock } = scene
  vi.spyOn(host, 'interrupt').mockReturnValue()
  await clock.advance(500)
  await scene.runtime.close()
  host.runtime = scene.runtime = new TeamRuntime({ store, host, clock })
  scene.runtime.attach(CAPTAIN)
  await scene.runOut()
  expect(scene.statuses).toEqual(['completed'])
  expect(scene.requests('ada')[1]?.news).toContain('may be half done')
})

test('a member that comes for its work by itself is not taken for a hung turn', async () => {
  const scene = new Scene()
  Object.assign(scene.host, { isAway: () => false, isRunning: () => true })
  await scene.create(ONE_TASK)
  const before = scene.idOf('ada')
  await scene.clock.advance(20 * 60_000)
  expect(scene.idOf('ada')).toBe(before)
})

test('a captain that comes for its work by itself is not taken for a hung request', async () => {
  const scene = new Scene()
  Object.assign(scene.host, { isAway: () => false, isRunning: () => true, interrupt() {} })
  await scene.create({ ...ONE_TASK, tasks: [{ subject: 'Mine', assignee: 'captain' }] })
  const { captainSessionId } = scene.team
  await scene.runtime.beforeStep(captainSessionId, { turn: 'long', input: 'other' })
  await scene.clock.advance(20 * 60_000)
  expect(scene.team.captain).toMatchObject({ health: { kind: 'ok' }, turn: { key: 'long' }, job: { taskId: 't1' } })
})

test('a call that is under way when its runtime closes does not keep the lead', async () => {
  const scene = new Scene()
  const created = scene.create(ONE_TASK)
  await scene.runtime.close()
  await created
  expect(scene.store.lead(scene.teamId)).toBeDefined()
})

test('a member whose request breaks on the user’s message is brought back to it, and gets it once', async () => {
  const scene = await Scene.start(
    { members: members('ada') },
    { model: ({ name, turn }) => name === 'ada' && turn === 1 && broken('transient') },
  )
  await scene.act({ type: 'send_message', to: 'ada', content: 'Use tabs.' })
  await scene.runOut()
  expect(scene.team.members[0]?.mail).toEqual({ stored: 1, delivered: 1, read: 1 })
  expect(scene.told('ada').match(/Use tabs\./g)).toHaveLength(1)
})

test('a captain that is rate-limited on its own task in the user’s turn waits as long as it was asked to', async () => {
  const create = { tool: 'create', args: { name: 'test', tasks: [{ subject: 'Mine', assignee: 'captain' }] } }
  const limited = { fault: { kind: 'rate_limit', message: 'Slow down.', retryAfterMs: 50_000 } } as const
  const scene = new Scene({ model: ({ turn }) => [{ calls: [create] }, limited][turn - 1] })
  scene.host.say(CAPTAIN, 'Go.')
  await scene.runOut()
  const [, refused, retried] = scene.requests('captain').map(({ at }) => at)
  expect(Number(retried) - Number(refused)).toBeGreaterThanOrEqual(50_000)
})
