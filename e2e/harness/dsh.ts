import {
  type DshOptions,
  type DshWeb,
  type ModelRequest,
  type ModelServer,
  PLUGIN_TARBALL,
  type Script,
  scratchDir,
  startModel,
  startWeb,
  waitFor,
} from '@agent-team/testkit'
import { afterAll, beforeAll, onTestFailed } from 'vitest'
import { teamRoutesOf } from './routes.ts'

interface Opening {
  preset?: string
  workspace?: string
  forkOf?: string
  /** The workspace is not added to DSH's list. */
  unlisted?: boolean
}

/**
 * One `dsh web` with the packed plugin for all tests of a file. Each test opens a conversation, which has a workspace
 * of its own and a script that plays its captain and members.
 */
export function sharedDsh(options: Partial<Omit<DshOptions, 'model'>> = {}) {
  const scripts = new Map<string, Script>()
  const captains = new Map<string, string>()
  let model: ModelServer
  let web: DshWeb

  /** A request names only its own session, so a member's captain is looked up among DSH's subagents. */
  async function captainOf(sessionId: string): Promise<string | undefined> {
    for (const captain of [...scripts.keys()].reverse()) {
      if (captains.has(sessionId)) break
      for (const { id } of await web.session(captain).subagents()) captains.set(id, captain)
    }
    return captains.get(sessionId)
  }

  beforeAll(async () => {
    model = await startModel(async (request) => {
      const captain = await waitFor(() => captainOf(request.sessionId), { what: 'the captain of a member' })
      return scripts.get(captain)?.(request) ?? 'No script plays this conversation.'
    })
    web = await startWeb({ plugin: PLUGIN_TARBALL, ...options, model })
  })
  afterAll(async () => {
    await web?.stop()
    await model?.close()
  })

  async function sessionFor({ preset, forkOf, unlisted }: Opening, workspace: string) {
    const madeBy = async (method: string, payload: object) =>
      web.session((await web.rpc<{ sessionId: string }>(method, payload)).sessionId)
    if (forkOf) return madeBy('session.fork', { sessionId: forkOf })
    return unlisted ? madeBy('session.create', { cwd: workspace }) : web.newSession({ preset, workspace })
  }

  async function open(script: Script, chosen: Opening = {}) {
    const { workspace = scratchDir('workspace') } = chosen
    const session = await sessionFor(chosen, workspace)
    const sessionId = session.id
    scripts.set(sessionId, script)
    captains.set(sessionId, sessionId)
    onTestFailed(() => console.error(web.output()))

    /** The captain's and its members' requests. */
    const requests = (): ModelRequest[] => model.requests.filter((each) => captains.get(each.sessionId) === sessionId)
    return {
      ...session,
      workspace,
      ...teamRoutesOf(web, sessionId),
      requests,
      captainRequests: () => requests().filter((each) => each.sessionId === sessionId),
      memberRequests: () => requests().filter((each) => each.sessionId !== sessionId),
      /** Waits until neither the captain nor any member is in a turn. */
      async idle(): Promise<void> {
        const busy = async () =>
          (await session.running()) || (await session.subagents()).some(({ activity }) => activity === 'running')
        await waitFor(async () => !(await busy()), { what: 'every turn to end' })
      },
    }
  }

  return {
    open,
    get web() {
      return web
    },
    get model() {
      return model
    },
  }
}

export type Conversation = Awaited<ReturnType<ReturnType<typeof sharedDsh>['open']>>
