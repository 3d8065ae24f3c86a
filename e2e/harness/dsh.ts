import { type Reads, ROUTE_PREFIX, TOKEN_HEADER, type WireError, type Writes } from '@agent-team/dsh-adapter/wire'
import type { StateView, TeamView, UserAction } from '@agent-team/team-runtime/view'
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

async function answerOf<T>(response: Response): Promise<T> {
  if (response.ok) return (await response.json()) as T
  const { error } = (await response.json()) as WireError
  throw Object.assign(new Error(error.message), { code: error.code, status: response.status })
}

/** The plugin's routes, called as its page calls them. A refusal rejects with its `message`, `code` and `status`. */
export function routesOf({ url, loginHeaders }: Pick<DshWeb, 'url' | 'loginHeaders'>) {
  async function get<P extends keyof Reads>(path: P, query: Reads[P]['query']): Promise<Reads[P]['answer']> {
    const search = new URLSearchParams(query as Record<string, string>).toString()
    return answerOf(await fetch(`${url}${ROUTE_PREFIX}${path}?${search}`, { headers: loginHeaders() }))
  }
  async function post<P extends keyof Writes>(path: P, body: Writes[P]['body']): Promise<Writes[P]['answer']> {
    const headers = {
      ...loginHeaders(),
      'content-type': 'application/json',
      [TOKEN_HEADER]: (await get('/token', {})).token,
    }
    return answerOf(await fetch(url + ROUTE_PREFIX + path, { method: 'POST', headers, body: JSON.stringify(body) }))
  }
  return { get, post }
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

  async function open(script: Script, chosen: { preset?: string; workspace?: string; forkOf?: string } = {}) {
    const { workspace = scratchDir('workspace') } = chosen
    const fork =
      chosen.forkOf && ((await web.rpc('session.fork', { sessionId: chosen.forkOf })) as { sessionId: string })
    const session = fork ? web.session(fork.sessionId) : await web.newSession({ ...chosen, workspace })
    const sessionId = session.id
    scripts.set(sessionId, script)
    captains.set(sessionId, sessionId)
    onTestFailed(() => console.error(web.output()))

    const routes = routesOf(web)
    const state = (): Promise<StateView> => routes.get('/state', { sessionId })
    /** Waits until the conversation's newest team meets the condition, and returns it. */
    async function team(condition: (team: TeamView) => unknown = () => true): Promise<TeamView> {
      let last: TeamView | undefined
      const met = async () => {
        last = (await state()).teams[0]
        return last && condition(last) ? last : undefined
      }
      return waitFor(met, { what: () => `a team with ${condition.toString()}\n${JSON.stringify(last)}` })
    }
    /** The captain's and its members' requests. */
    const requests = (): ModelRequest[] => model.requests.filter((each) => captains.get(each.sessionId) === sessionId)
    return {
      ...session,
      workspace,
      routes,
      team,
      requests,
      captainRequests: () => requests().filter((each) => each.sessionId === sessionId),
      memberRequests: () => requests().filter((each) => each.sessionId !== sessionId),
      task: async (taskId: string) => routes.get('/task', { sessionId, teamId: (await team()).id, taskId }),
      act: async (action: UserAction) => routes.post('/action', { sessionId, teamId: (await team()).id, action }),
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
