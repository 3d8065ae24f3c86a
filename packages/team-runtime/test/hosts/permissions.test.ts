import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { timingOf } from '@agent-team/retro-engine'
import { MemoryStore, type TeamStore } from '@agent-team/team-kernel'
import { FileStore } from '@agent-team/team-kernel/node'
import { expect, onTestFinished, test, vi } from 'vitest'
import { TeamRuntime } from '../../src/index.ts'
import { settled } from '../../src/testing/index.ts'
import { teamView } from '../../src/view/team-view.ts'
import { Views } from '../../src/view/views.ts'
import { CAPTAIN, members, Scene, type SceneOptions, tasks } from '../team/scene.ts'

const HOUR = 3_600_000
const NEVER = new AbortController().signal
const NO_HOST = { isRunning: () => false, wake: async () => {}, interrupt() {} }

/** ada's first request hangs, as an agent's turn does while it asks. */
async function atWork(options: SceneOptions = {}): Promise<Scene> {
  const model: SceneOptions['model'] = ({ name, turn }) => name === 'ada' && turn === 1 && { ms: Infinity }
  const scene = await Scene.start({ members: members('ada', 'ben'), tasks: tasks(3) }, { model, ...options })
  await scene.clock.advance(500)
  return scene
}

const ask = (scene: Scene, what = 'npm install', signal = NEVER) =>
  scene.runtime.askPermission(scene.idOf('ada'), what, signal)
const shown = (scene: Scene) => teamView(scene.runtime, scene.team).permissions
const answer = (scene: Scene, allow: boolean, id = shown(scene)?.[0]?.id ?? '', name = 'ada') =>
  scene.act({ type: 'answer_permission', name, id, allow })

function onlooker(store: TeamStore): TeamRuntime {
  const runtime = new TeamRuntime({ store, host: NO_HOST })
  onTestFinished(() => runtime.close())
  return runtime
}

test('a request waits for the user alone, for hours, while the others go on', async () => {
  const scene = await atWork()
  const [rested, allowed] = [vi.fn(), ask(scene)]
  void scene.runtime.untilRest(CAPTAIN).then(rested)
  await scene.clock.advance(HOUR)
  expect(scene.statuses).toEqual(['in_progress', 'completed', 'completed'])
  expect([scene.digests, rested.mock.calls]).toEqual([[], []])
  expect(scene.health).toMatchObject({ level: 'blocked', concerns: [{ kind: 'permission', member: 'ada' }] })
  expect(timingOf(scene.task('t1'), scene.clock.now()).workedMs).toBe(500)
  expect(await scene.call('status')).toContain('only the user can give, for "npm install"')

  await answer(scene, true)
  expect(await allowed).toBe(true)
  // Its clock starts again from the answer.
  await scene.clock.advance(60_000)
  expect(scene.health).toMatchObject({ level: 'good', concerns: [] })
  await scene.clock.advance(90_000)
  expect(scene.health.concerns).toMatchObject([{ kind: 'silent', member: 'ada' }])
  expect([scene.team.captain.notices, scene.errors]).toEqual([[], []])
})

test('several requests are answered one by one, each once, and never by an agent', async () => {
  const scene = await atWork()
  const answers = Promise.all([ask(scene, 'first'), ask(scene, 'second')])
  await settled()
  const [first = '', second] = shown(scene)?.map(({ id }) => id) ?? []
  const command = { type: 'answer_permission', name: 'ada', id: first, allow: true } as const
  for (const sessionId of [CAPTAIN, scene.idOf('ada')])
    await expect(
      scene.runtime.board.transact(scene.teamId, (change) => change.run({ sessionId }, command)),
    ).rejects.toThrow('Only the user')
  await answer(scene, true, second)
  expect(shown(scene)).toMatchObject([{ name: 'ada', what: 'first' }])
  await expect(answer(scene, false, second)).rejects.toThrow('no longer waits')
  await answer(scene, false, first)
  expect(await answers).toEqual([false, true])
})

test('the captain can ask in a turn that the user began', async () => {
  const scene = await atWork({ model: () => ({ ms: Infinity }) })
  scene.host.say(CAPTAIN, 'Look at the logs.')
  await scene.clock.advance(10)
  const allowed = scene.runtime.askPermission(CAPTAIN, 'cat log', NEVER)
  await settled()
  await answer(scene, true, undefined, 'captain')
  expect(await allowed).toBe(true)
})

test.for<[string, (scene: Scene, asking: AbortController) => unknown]>([
  ['its asker gives up', (_, asking) => asking.abort()],
  ['its turn ends', (scene) => scene.host.stop(scene.idOf('ada'))],
  ['the team is paused', (scene) => scene.act({ type: 'pause' })],
  ['its member is removed', (scene) => scene.act({ type: 'remove_member', name: 'ada' })],
  ['the team is archived', (scene) => scene.act({ type: 'archive' })],
  ['the runtime closes', (scene) => scene.runtime.close()],
])('a request is refused and gone when %s', async ([, end]) => {
  const [scene, asking] = [await atWork(), new AbortController()]
  const allowed = ask(scene, 'npm install', asking.signal)
  await settled()
  expect(shown(scene)).toHaveLength(1)
  await end(scene, asking)
  expect(await allowed).toBe(false)
  await settled()
  expect([scene.team.members[0]?.turn?.permissions, scene.errors]).toEqual([undefined, []])
})

test('what cannot be put before the user is refused at once', async () => {
  const [scene, asking] = [await atWork(), new AbortController()]
  const refused = [
    ask(scene, 'x'.repeat(4001)),
    ask(scene, ' \n'),
    ask(scene, 'ls', AbortSignal.abort()),
    ask(scene, 'ls', asking.signal),
    scene.runtime.askPermission('stranger', 'ls', NEVER),
    scene.runtime.askPermission(scene.idOf('commissar'), 'in no turn', NEVER),
  ]
  asking.abort()
  expect(await Promise.all(refused)).toEqual(Array(6).fill(false))
  await settled()
  expect(scene.team.members[0]?.turn?.permissions).toBeUndefined()
  expect(scene.runtime.describe(scene.teamId)).toContain('ada was refused permission: (over 4000 characters) xxx')
})

test('a person is shown the whole text, with nothing hidden in it', async () => {
  const scene = await atWork()
  const long = 'x'.repeat(3900)
  void ask(scene, `${long}\nrm \u202eab\u001b[2K\r\u{e0041}`)
  await settled()
  const text = `> ${long}\n> rm ⟨U+202E⟩ab⟨U+001B⟩[2K⟨U+000D⟩⟨U+E0041⟩\n`
  expect(scene.runtime.describe(scene.teamId)).toContain(`ada asks for your permission:\n${text}`)
  expect(scene.runtime.describe(scene.teamId, 'zh')).toContain(`ada 请求你的许可：\n${text}`)
})

test('a request that a crash has left in the file is not shown, and cannot be answered', async () => {
  const store = new MemoryStore()
  const lead = vi.spyOn(store, 'lead')
  const scene = await atWork({ store })
  const unlock = lead.mock.results[0]?.value
  void ask(scene)
  await settled()
  const views = new Views(onlooker(store))
  const { etag, state } = views.state({ sessionId: CAPTAIN })
  const id = state.teams[0]?.permissions?.[0]?.id
  expect(id).toBeDefined()
  // All that the death of its process does.
  unlock()
  const after = views.state({ sessionId: CAPTAIN }, etag)?.state.teams[0]
  expect(after).toMatchObject({ permissions: undefined, health: { concerns: [] } })
  await expect(answer(scene, true, id)).rejects.toThrow('no longer waits')
})

test('the answer can come through the files, from a runtime that has no host', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'permissions-'))
  onTestFinished(() => rm(folder, { recursive: true, force: true }))
  const runtime = new TeamRuntime({ store: new FileStore(folder), host: { ...NO_HOST, isRunning: () => true } })
  onTestFinished(() => runtime.close())
  await runtime.beforeStep(CAPTAIN, { turn: 'first', input: 'user' })
  const { teamId = '' } = await runtime.call(CAPTAIN, 'agent_teams_create', { name: 'files' })
  const allowed = runtime.askPermission(CAPTAIN, 'ls', NEVER)
  const other = onlooker(new FileStore(folder))
  const open = () => teamView(other, other.store.read(teamId)).permissions?.[0]?.id
  await other.act(teamId, {
    type: 'answer_permission',
    name: 'captain',
    id: await vi.waitUntil(open, 5000),
    allow: true,
  })
  expect(await allowed).toBe(true)
}, 15_000)
