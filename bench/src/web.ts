// Real DSH Web, the packed plugin and a scripted model.
import {
  type DshOptions,
  type DshWeb,
  type ModelRequest,
  PLUGIN_TARBALL,
  type Script,
  scratchDir,
  startModel,
  startWeb,
  waitFor,
} from '@agent-team/testkit'

export type Play = (
  script: Script,
  prompt: string,
  done: (requests: ModelRequest[]) => unknown,
  workspace?: string,
) => Promise<Played>
type Played = { requests: ModelRequest[]; sessionId: string }

/** The job is done once the model has given this answer. */
export const answered = (answer: string) => (requests: ModelRequest[]) => requests.at(-1)?.reply?.text === answer

export async function withDsh<T>(
  options: Partial<DshOptions>,
  measure: (play: Play, web: DshWeb) => Promise<T>,
): Promise<T> {
  const model = await startModel(() => '')
  const web = await startWeb({ plugin: PLUGIN_TARBALL, ...options, model })
  try {
    return await measure(async (script, prompt, done, workspace = scratchDir('workspace')) => {
      model.script = script
      model.forget()
      const session = await web.newSession({ workspace })
      await session.prompt(prompt)
      // Only the model's log is watched, for asking DSH would slow what is measured.
      await waitFor(() => done(model.requests), { timeoutMs: 300_000, what: 'the job to end' })
      await waitFor(async () => !(await session.running()))
      return { requests: [...model.requests], sessionId: session.id }
    }, web)
  } finally {
    await web.stop()
    await model.close()
  }
}
