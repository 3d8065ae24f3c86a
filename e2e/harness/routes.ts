import { type Reads, ROUTE_PREFIX, TOKEN_HEADER, type WireError, type Writes } from '@agent-team/dsh-adapter/wire'
import type { TeamView, UserAction } from '@agent-team/team-runtime/view'
import { type DshWeb, waitFor } from '@agent-team/testkit'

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

/** Each load of the plugin has its own token. There is none while it is not loaded. */
export const tokenOf = (web: DshWeb): Promise<string | undefined> =>
  routesOf(web)
    .get('/token', {})
    .then(
      ({ token }) => token,
      () => undefined,
    )

/** The routes for one conversation and its newest team. */
export function teamRoutesOf(web: DshWeb, sessionId: string) {
  const routes = routesOf(web)
  const teams = async () => (await routes.get('/state', { sessionId })).teams
  /** Waits until the team meets the condition, and returns it. */
  async function team(condition: (team: TeamView) => unknown = () => true): Promise<TeamView> {
    let last: TeamView | undefined
    const met = async () => {
      last = (await teams())[0]
      return last && condition(last) ? last : undefined
    }
    return waitFor(met, { what: () => `a team with ${condition.toString()}\n${JSON.stringify(last)}` })
  }
  return {
    routes,
    teams,
    team,
    task: async (taskId: string) => routes.get('/task', { sessionId, teamId: (await team()).id, taskId }),
    act: async (action: UserAction) => routes.post('/action', { sessionId, teamId: (await team()).id, action }),
  }
}
