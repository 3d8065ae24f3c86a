import { waitFor } from '../wait-for.ts'
import { type Session, sessionAt } from './client.ts'
import { type DshOptions, type DshProcess, prepareLaunch } from './launch.ts'
import type { PatchRow } from './releases.ts'
import { loginHeaders, rpc, signIn } from './rpc.ts'

export interface DshWeb {
  /** Stays the same across restarts. */
  url: string
  /** The address that the latest process printed. Where DSH has a login, opening it signs in. */
  readonly loginUrl: string
  home: string
  workspace: string
  /** The latest process. */
  readonly process: DshProcess
  /** Everything that it and its predecessors printed. */
  output: () => string
  /** What a signed-in page sends with each request. Empty where DSH has no login. */
  loginHeaders: () => Record<string, string>
  rpc: <T = unknown>(method: string, payload?: object) => Promise<T>
  /** Lists a directory among DSH's workspaces and returns its id. `workspace` is listed from the start. */
  addWorkspace: (path: string) => Promise<string>
  newSession: (options?: { preset?: string; workspace?: string }) => Promise<Session>
  session: (id: string) => Session
  /** Replaces the rows of the profile's patch file. */
  writePatch: (rows: PatchRow[]) => Promise<void>
  stop: () => Promise<void>
  /** `kill -9`. */
  kill: () => Promise<void>
  /** Stops it if it still runs, then starts it again on the same home and port. */
  restart: () => Promise<void>
}

/** Starts `dsh --profile web` on loopback, on a free port unless one is given, and waits until its API answers. */
export async function startWeb(options: DshOptions & { port?: number }): Promise<DshWeb> {
  const { home, workspace, start, writePatch, presetName } = await prepareLaunch('web', options)
  const launch = (port: number | string) => start(['--no-open', '--host', '127.0.0.1', '--port', String(port)])
  let current = launch(options.port ?? 0)
  let earlierOutput = ''
  let loginUrl = ''
  const output = () => earlierOutput + current.stdout + current.stderr

  async function ready(): Promise<string> {
    let lastError: unknown = 'It printed no address.'
    const answering = async () => {
      if (!current.running) throw new Error(`DSH exited with code ${await current.exited} as it started.\n${output()}`)
      const printed = /http:\/\/127\.0\.0\.1:\d+\S*(?=\s)/.exec(current.stdout)?.[0]
      if (!printed) return undefined
      loginUrl = printed
      const { origin } = new URL(printed)
      return signIn(printed)
        .then(() => rpc(origin, 'session.list'))
        .then(
          () => origin,
          (error: unknown) => void (lastError = error),
        )
    }
    return waitFor(answering, {
      timeoutMs: 120_000,
      what: () => `DSH to start. ${String(lastError)}\n${output()}`,
    }).catch(async (error: unknown) => {
      await current.kill()
      throw error
    })
  }

  const url = await ready()
  const addWorkspace = async (path: string) =>
    (await rpc<{ workspace: { workspaceId: string } }>(url, 'workspace.create', { path })).workspace.workspaceId
  await addWorkspace(workspace)

  return {
    url,
    get loginUrl() {
      return loginUrl
    },
    home,
    workspace,
    get process() {
      return current
    },
    output,
    loginHeaders: () => loginHeaders(url),
    rpc: (method, payload) => rpc(url, method, payload),
    addWorkspace,
    async newSession(chosen = {}) {
      const payload = {
        workspaceId: await addWorkspace(chosen.workspace ?? workspace),
        agentPreset: presetName(chosen.preset),
      }
      return sessionAt(url, (await rpc<{ sessionId: string }>(url, 'session.create', payload)).sessionId)
    },
    session: (id) => sessionAt(url, id),
    writePatch,
    stop: () => current.stop(),
    kill: () => current.kill(),
    async restart() {
      await current.stop()
      earlierOutput = output()
      current = launch(new URL(url).port)
      await ready()
    },
  }
}
