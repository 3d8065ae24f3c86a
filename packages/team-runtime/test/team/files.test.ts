import { cpSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { FileStore } from '@agent-team/team-kernel/node'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { systemClock, TeamRuntime } from '../../src/index.ts'
import { diligentModel, SimulatedHost, type SimulatedModel } from '../../src/testing/index.ts'
import { CAPTAIN, members, tasks } from './scene.ts'

const PLAN = { name: 'first', members: members('ada'), tasks: tasks(1) }
const eventually = (check: () => void) => vi.waitFor(check, { timeout: 20_000 })

function workspace() {
  const root = mkdtempSync(join(tmpdir(), 'runtime-files-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  return { project: join(root, 'project'), state: join(root, 'project', 'state'), aside: join(root, 'aside') }
}
type Paths = ReturnType<typeof workspace>

/** A runtime on real files and the real clock. */
function open({ state }: Paths, model: SimulatedModel = diligentModel) {
  const host = new SimulatedHost({ clock: systemClock, stepMs: 0, model })
  const errors: unknown[] = []
  const runtime = new TeamRuntime({ store: new FileStore(state), host, onError: (error) => errors.push(error) })
  host.runtime = runtime
  onTestFinished(() => runtime.close())
  const call = (tool: string, args: object = {}, sessionId = CAPTAIN) =>
    runtime.call(sessionId, `agent_teams_${tool}`, args)
  const team = () => runtime.teamOf(CAPTAIN)
  return { host, runtime, errors, call, team }
}

/** The first request of a member hangs. */
function hangsOnce(): SimulatedModel {
  let hung = false
  return (request) => {
    if (hung || request.who?.audience !== 'member') return diligentModel(request)
    hung = true
    return { ms: Infinity }
  }
}

describe.for<[string, (paths: Paths) => void, (paths: Paths) => void]>([
  [
    'the state folder is deleted',
    ({ state, aside }) => {
      cpSync(state, aside, { recursive: true })
      rmSync(state, { recursive: true })
    },
    ({ state, aside }) => cpSync(aside, state, { recursive: true }),
  ],
  [
    'the workspace is renamed',
    ({ project, aside }) => renameSync(project, aside),
    ({ state, aside }) => cpSync(join(aside, 'state'), state, { recursive: true }),
  ],
])('when %s', { timeout: 60_000 }, ([, takeAway, bringBack]) => {
  async function midTask() {
    const paths = workspace()
    const world = open(paths, hangsOnce())
    await world.call('create', PLAN)
    await eventually(() => expect(world.host.requests).toHaveLength(1))
    const ada = world.team()?.members[0]?.id ?? ''
    takeAway(paths)
    await eventually(() => expect(world.host.history(CAPTAIN)[0]?.text).toContain('"first" were deleted or moved'))
    await eventually(() => expect([ada, CAPTAIN].some((id) => world.host.isRunning(id))).toBe(false))
    return { ...world, paths, ada }
  }

  test('the members stop, the captain is told, and it can start another team', async () => {
    const { runtime, call, team, ada, errors } = await midTask()
    expect(runtime.whoIs(ada)).toMatchObject({ standing: 'retired', readOnly: true })
    await expect(call('create', PLAN, ada)).rejects.toThrow('no longer in a team')
    await expect(call('delete')).rejects.toThrow('Start one with agent_teams_create')
    await call('create', { ...PLAN, name: 'second' })
    await runtime.untilRest(CAPTAIN)
    expect(team()).toMatchObject({ name: 'second', tasks: [{ status: 'completed' }] })
    expect(errors).toEqual([])
  })

  test('the team goes on once its files are back and the user speaks', async () => {
    const { host, team, paths } = await midTask()
    bringBack(paths)
    host.say(CAPTAIN, 'It is back.')
    await eventually(() => expect(team()).toMatchObject({ name: 'first', tasks: [{ status: 'completed' }] }))
  })

  test('files that come back do not take the captain from the team that it has made since', async () => {
    const { runtime, call, team, paths } = await midTask()
    await call('create', { ...PLAN, name: 'second' })
    await runtime.untilRest(CAPTAIN)
    bringBack(paths)
    for (const each of [runtime, open(paths).runtime]) {
      expect(each.teams()).toHaveLength(2)
      expect(each.teamOf(CAPTAIN)?.name).toBe('second')
    }
    expect(team()?.name).toBe('second')
  })

  test('a finished team makes way for the next', async () => {
    const paths = workspace()
    const { runtime, call, team } = open(paths)
    await call('create', PLAN)
    await runtime.untilRest(CAPTAIN)
    takeAway(paths)
    await call('create', { ...PLAN, name: 'second' })
    await runtime.untilRest(CAPTAIN)
    expect(team()).toMatchObject({ name: 'second', tasks: [{ status: 'completed' }] })
  })
})

describe.for(['at work', 'finished'])('a second runtime on a team that is %s', { timeout: 60_000 }, (state) => {
  async function both() {
    const paths = workspace()
    const first = open(paths, state === 'at work' ? hangsOnce() : diligentModel)
    await first.call('create', PLAN)
    if (state === 'finished') await first.runtime.untilRest(CAPTAIN)
    const second = open(paths)
    await second.runtime.catchUp()
    expect(second.runtime.whoIs('a stranger')).toBeUndefined()
    return { first, second }
  }

  test('knows a member that the first has just added', async () => {
    const { first, second } = await both()
    await first.call('add_member', { name: 'ben' })
    const ben = first.team()?.members.at(-1)?.id ?? ''
    expect(second.runtime.whoIs(ben)).toMatchObject({ name: 'ben', audience: 'member', standing: 'active' })
    await expect(second.call('create', PLAN, ben)).rejects.toThrow('The member cannot call agent_teams_create')
  })

  test('knows a member that it never met, after the first has archived the team', async () => {
    const { first, second } = await both()
    await first.call('add_member', { name: 'ben' })
    await first.call('send_message', { to: 'ben', content: 'Hello.' })
    const ben = first.team()?.members.at(-1)?.id ?? ''
    await eventually(() => expect(first.runtime.whoIs(ben)?.started).toBe(true))
    await first.call('delete')
    expect(second.runtime.whoIs(ben)?.standing).toBe('retired')
  })
})
