// One `dsh web` under test. It is observed through the model's requests, the plugin's routes and the probe, which work
// on any binary, and on the double.
import { PLUGIN_ID, type Reads, ROUTE_PREFIX, TOKEN_HEADER } from '@agent-team/dsh-adapter/wire'
import type { TeamView, UserAction } from '@agent-team/team-runtime/view'
import {
  type DshOptions,
  type DshWeb,
  type ModelServer,
  type PatchRow,
  PLUGIN_TARBALL,
  type Script,
  scratchDir,
  startModel,
  startWeb,
  waitFor,
} from '@agent-team/testkit'
import { afterAll, afterEach, beforeAll, expect, onTestFailed } from 'vitest'
import { PROBE_PATH, type Probe } from './probe.ts'

/** A model that every line has, at an effort that is not its default. */
export const ROUTE = { provider: 'deepseek-official', model: 'deepseek-v4-pro', reasoningEffort: 'low' }

const CONFIG = {
  maxConcurrent: 10,
  retryDelaysMs: [100, 500, 2000, 10_000],
  modelCapabilities: { [`${ROUTE.provider}/${ROUTE.model}`]: { enabled: true } },
}
const PROBE_ROW = { insert: [{ id: 'conformance-probe', name: import.meta.resolve('./probe.ts') }] }

/** Starts the host for the tests of a file. They take turns, and one script plays all of a test. */
export function sharedHost(launch: Pick<DshOptions, 'bin'> = {}) {
  let model: ModelServer
  let web: DshWeb
  let seenOutput = 0
  let loads = 0

  beforeAll(async () => {
    model = await startModel(() => 'No script plays this conversation.')
    web = await startWeb({ ...launch, model, plugin: PLUGIN_TARBALL, config: CONFIG, patch: [PROBE_ROW] })
  })
  afterAll(async () => {
    await web?.stop()
    await model?.close()
  })
  afterEach(() => expect(newOutput()).not.toMatch(new RegExp(`^(${PLUGIN_ID}|double):`, 'm')))

  /** What the host has printed since this was last asked. */
  function newOutput(): string {
    const output = web.output().slice(seenOutput)
    seenOutput += output.length
    return output
  }

  /** A request of a signed-in page, which is a POST if it has a body. */
  const send = (path: string, body?: unknown, headers?: object) =>
    fetch(web.url + path, {
      headers: { ...web.loginHeaders(), ...headers },
      ...(body !== undefined && { method: 'POST', body: JSON.stringify(body) }),
    })

  async function answerOf<T>(sent: Promise<Response>): Promise<T> {
    const response = await sent
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}: ${await response.text()}`)
    return (await response.json()) as T
  }

  const read = <P extends keyof Reads>(path: P, query: Record<string, string> = {}) =>
    answerOf<Reads[P]['answer']>(send(`${ROUTE_PREFIX}${path}?${new URLSearchParams(query).toString()}`))

  const probe = async <K extends keyof Probe>(...call: [name: K, ...args: Parameters<Probe[K]>]) =>
    (await answerOf<{ value: Awaited<ReturnType<Probe[K]>> }>(send(PROBE_PATH, call))).value

  /** Each load of the plugin has its own token. */
  const token = async () => (await read('/token').catch(() => undefined))?.token

  /** DSH applies its patch file while it runs, but drops a change right after another, so it is written until it has. */
  async function patch(rows: PatchRow[], applied: () => Promise<unknown>): Promise<void> {
    let writtenAt = 0
    const write = () => {
      writtenAt = Date.now()
      return web.writePatch([PROBE_ROW, ...rows])
    }
    await write()
    const done = async () => (await applied()) || (Date.now() - writtenAt > 500 && write())
    await waitFor(done, { what: 'DSH to apply its patch file' })
  }

  /** Loads the plugin afresh, and waits for its routes unless told what else to wait for. */
  async function reload(config: object = {}, applied?: () => Promise<unknown>): Promise<void> {
    const before = await token()
    // Only a row that has changed is loaded again.
    const row = { id: PLUGIN_ID, config: { ...CONFIG, maxSteps: 1000 + ++loads, ...config } }
    await patch([row], applied ?? (async () => ![before, undefined].includes(await token())))
  }

  async function open(script: Script, workspace = scratchDir('workspace')) {
    const session = await web.newSession({ workspace })
    const { id } = session
    await session.selectModel(ROUTE)
    model.script = script

    const start = model.requests.length
    const requests = () => model.requests.slice(start)
    const captainRequests = () => requests().filter(({ sessionId }) => sessionId === id)
    const teams = async () => (await read('/state', { sessionId: id })).teams
    async function team(condition: (team: TeamView) => unknown = () => true): Promise<TeamView> {
      let last: TeamView | undefined
      const met = async () => {
        ;[last] = await teams()
        return last && condition(last) ? last : undefined
      }
      return waitFor(met, { what: () => `a team with ${condition.toString()}\n${JSON.stringify(last)}` })
    }
    async function act(action: UserAction): Promise<void> {
      const body = { sessionId: id, teamId: (await team()).id, action }
      await answerOf(send(`${ROUTE_PREFIX}/action`, body, { [TOKEN_HEADER]: await token() }))
    }
    onTestFailed(async () => {
      console.error(web.output())
      // Otherwise the next tests would meet an unloaded plugin, or this team's requests.
      await reload()
      if ((await teams()).length > 0) await act({ type: 'archive' })
    })
    return {
      ...session,
      workspace,
      teams,
      team,
      requests,
      captainRequests,
      memberRequests: () => requests().filter(({ sessionId }) => sessionId !== id),
      task: async (taskId: string) => read('/task', { sessionId: id, teamId: (await team()).id, taskId }),
      act,
      /** Waits until the captain's model has answered with these words, and returns the whole answer. */
      said(words: string): Promise<string> {
        const answers = () => captainRequests().map(({ reply, answeredAt }) => (answeredAt && reply?.text) || '')
        const found = () => answers().find((answer) => answer.includes(words))
        return waitFor(found, { what: () => `"${words}" among ${JSON.stringify(answers())}` })
      },
    }
  }

  return {
    open,
    probe,
    send,
    patch,
    reload,
    newOutput,
    unload: () => patch([{ id: PLUGIN_ID, disabled: true }], async () => !(await token())),
    idle: () => waitFor(async () => !(await probe('busy')), { what: 'every turn to end' }),
    get web() {
      return web
    },
  }
}

export type Host = ReturnType<typeof sharedHost>
