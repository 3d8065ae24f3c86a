import { onTestFinished } from 'vitest'
import { type Script, startModel } from '../src/index.ts'
import type { ModelOptions } from '../src/model/server.ts'

export async function modelFor(script: Script, options?: ModelOptions) {
  const model = await startModel(script, options)
  onTestFinished(model.close)
  return model
}

export const user = (content: string) => ({ role: 'user', content })
export const toolsNamed = (...names: string[]) => names.map((name) => ({ type: 'function', function: { name } }))

/** Sends a request the way DSH does. */
export function ask(
  model: { url: string },
  fields: object = {},
  sessionId = 's1',
  signal?: AbortSignal,
): Promise<Response> {
  return fetch(`${model.url}/chat/completions`, {
    method: 'POST',
    headers: { 'x-deepseek-harness-session-id': sessionId },
    body: JSON.stringify({ model: 'm', messages: [user('Hello')], tools: toolsNamed('read'), ...fields }),
    signal,
  })
}

interface Completion {
  choices: [
    { message: { content: string; tool_calls?: { id: string; function: { name: string; arguments: string } }[] } },
  ]
}

export async function messageOf(response: Response | Promise<Response>) {
  return ((await (await response).json()) as Completion).choices[0].message
}
