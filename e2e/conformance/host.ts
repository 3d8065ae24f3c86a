// One `dsh web` under test. It is observed through the model's requests, the plugin's routes and the probe, which work
// on any binary, and on the double.
import { PLUGIN_ID } from '@agent-team/dsh-adapter/wire'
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
import { applyPatch } from '../harness/patch.ts'
import { teamRoutesOf, tokenOf } from '../harness/routes.ts'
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

  async function probe<K extends keyof Probe>(...call: [name: K, ...args: Parameters<Probe[K]>]) {
    const response = await send(PROBE_PATH, call)
    if (!response.ok) throw new Error(`The probe answered ${response.status}: ${await response.text()}`)
    return ((await response.json()) as { value: Awaited<ReturnType<Probe[K]>> }).value
  }

  const token = () => tokenOf(web)
  const patch = (rows: PatchRow[], applied: () => Promise<unknown>) => applyPatch(web, [PROBE_ROW, ...rows], applied)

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
    const { teams, team, task, act } = teamRoutesOf(web, id)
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
      task,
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
