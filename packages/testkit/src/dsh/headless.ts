import { type Script, startModel } from '../model/server.ts'
import { PLUGIN_TARBALL } from './install.ts'
import { type DshOptions, type DshProcess, prepareLaunch } from './launch.ts'

export interface HeadlessOptions extends DshOptions {
  task: string
  preset?: 'standard' | 'code'
  /** From 0.2.1: the conversation of an earlier run on the same home, to go on with. */
  sessionId?: string
}

export interface HeadlessResult {
  exitCode: number | null
  stdout: string
  stderr: string
  home: string
  workspace: string
}

/** Starts `dsh --profile headless <task>` without waiting for it. */
export async function startHeadless(
  options: HeadlessOptions,
): Promise<DshProcess & { home: string; workspace: string }> {
  const { home, workspace, start } = await prepareLaunch('headless', options)
  const { task, sessionId } = options
  return Object.assign(start(sessionId ? ['--session-id', sessionId, task] : [task]), { home, workspace })
}

/** Runs `dsh --profile headless <task>` to its end. */
export async function runHeadless(options: HeadlessOptions & { timeoutMs?: number }): Promise<HeadlessResult> {
  const { timeoutMs = 90_000 } = options
  const dsh = await startHeadless(options)
  const timeout = AbortSignal.timeout(timeoutMs)
  timeout.addEventListener('abort', () => void dsh.kill())
  const exitCode = await dsh.exited
  const { stdout, stderr, home, workspace } = dsh
  if (timeout.aborted) throw new Error(`Headless DSH did not end within ${timeoutMs} ms.\n${stdout}${stderr}`)
  return { exitCode, stdout, stderr, home, workspace }
}

/** Runs one headless task with the packed plugin, on a model of its own that plays `script`. */
export async function playHeadless(script: Script, options: Omit<HeadlessOptions, 'model'>) {
  const model = await startModel(script)
  const result = await runHeadless({ plugin: PLUGIN_TARBALL, ...options, model }).finally(model.close)
  return { ...result, requests: model.requests }
}
