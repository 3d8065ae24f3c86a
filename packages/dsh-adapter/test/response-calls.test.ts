import { expect, test } from 'vitest'
import { ResponseCalls } from '../src/conversation/response-calls.ts'
import { callTool } from '../src/dsh/lines.ts'
import type { Agent, ToolCall, ToolResult, Tools } from '../src/dsh/types.ts'

const { signal } = new AbortController()
const callOf = (name: string, rootCallId = name): ToolCall => ({
  name,
  callId: name,
  rootCallId,
  arguments: {},
  signal,
})
const responseWith = (...names: string[]) =>
  new ResponseCalls(names.map((name) => ({ type: 'tool-call', id: name, name })))
const ok = (value: unknown): ToolResult => ({ isError: false, value })

test.for([
  ['edit', { isError: true }, 'failed'],
  ['write', ok({ path: 'a.txt' }), 'done'],
  ['read', ok('[exit code: 1]'), 'done'],
  ['bash', ok({ exitCode: 0 }), 'done'],
  ['bash', ok({ exitCode: 2 }), 'failed'],
  ['bash', ok({ exitCode: null, timedOut: true }), 'failed'],
  ['bash', ok({ exitCode: 0, sandbox: { denied: true } }), 'failed'],
  ['bash', ok({ kind: 'background', jobId: 'bash-1' }), 'done'],
  ['bash', ok({ kind: 'promoted', jobId: 'bash-1' }), 'pending'],
  ['bash', ok('no\n[exit code: 1]'), 'failed'],
  ['bash', ok('no\n[Command finished with exit code 127]'), 'failed'],
  ['bash', ok('yes\n[Command finished with exit code 0]'), 'done'],
  ['job_output', ok({ job: { status: 'completed', detail: 'exit code: 0' } }), 'done'],
  ['job_output', ok({ job: { status: 'completed', detail: 'exit code: 1' } }), 'failed'],
  ['job_output', ok({ job: { status: 'running' } }), 'pending'],
] as const)('%s with %j is %s', ([name, result, state]) => {
  const response = responseWith(name, 'finish', 'later')
  response.ended(callOf(name), result)
  expect(response.beside(callOf('finish'))).toEqual([
    { name, state },
    { name: 'later', state: 'pending' },
  ])
})

test("a program's earlier calls count, and neither the program nor a call of the adapter's does", async () => {
  const response = responseWith('run_code')
  const finish = callOf('finish', 'run_code')
  response.ended(callOf('edit', 'run_code'), { isError: true })
  const tools = { execute: async (call: ToolCall) => response.ended(call, ok({ exitCode: 1 })) } as unknown as Tools
  await callTool(tools, {} as Agent, 'bash', {}, AbortSignal.abort())
  expect(response.beside(finish)).toEqual([{ name: 'edit', state: 'failed' }])
})
