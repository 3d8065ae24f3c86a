import { describe, expect, it } from 'vitest'
import { call, currentBrief, digestsIn, isMember, type ModelServer } from '../src/index.ts'
import { messageOf, modelFor, toolsNamed, user } from './client.ts'

const END = 'agent_teams_update_task'
const end = call(END, { task_id: 't1' })
const write = call('write', { file_path: 'a.txt', content: 'one\n\ntwo\n' })

const post = (url: string, headers: Record<string, string>, body: object) =>
  fetch(url, { method: 'POST', headers, body: JSON.stringify({ model: 'm', ...body }) })

describe('for opencode, the scripted model', () => {
  it("translates a script's calls, and shows them again as they were made", async () => {
    const model = await modelFor(() => [write, end])
    const ask = (messages: object[]) =>
      post(
        `${model.url}/chat/completions`,
        { 'user-agent': 'opencode/1.19.6', 'x-session-affinity': 'ses_1' },
        { messages, tools: toolsNamed('write', `team_${END}`) },
      )
    const answer = await messageOf(ask([user('Go')]))
    const calls = answer.tool_calls ?? []
    expect(calls.map((each) => each.function)).toEqual([
      { name: 'write', arguments: JSON.stringify({ filePath: 'a.txt', content: write.args.content }) },
      { name: `team_${END}`, arguments: '{"task_id":"t1"}' },
    ])

    const results = ['Wrote it.', 'Error: stale'].map((content, index) => ({
      role: 'tool',
      tool_call_id: calls[index]?.id,
      content,
    }))
    await ask([user('Go'), answer, ...results])
    expect(model.requests[1]).toMatchObject({
      client: 'opencode',
      sessionId: 'ses_1',
      toolNames: ['write', END],
      toolResults: [
        { ...write, isError: false },
        { ...end, isError: true },
      ],
    })
  })
})

describe('for Codex, the scripted model', () => {
  const message = (role: string, text: string) => ({ type: 'message', role, content: [{ type: 'input_text', text }] })
  const opening = [
    message('developer', '<permissions instructions>'),
    message('user', '<environment_context>'),
    message('user', 'You are ada.\n\nTask t1 for ada: Dig'),
  ]
  const tools = [
    { type: 'function', name: 'exec_command' },
    { type: 'web_search' },
    { type: 'namespace', name: 'mcp__team', tools: [{ type: 'function', name: END }] },
  ]

  /** The items of the answer, and the type of its last event. */
  async function ask({ url }: ModelServer, input: object[]) {
    const headers = { 'user-agent': 'codex_cli_rs/0.137.0', 'session-id': 'thread-1' }
    const stream = await (await post(`${url}/responses`, headers, { instructions: 'Be brief.', input, tools })).text()
    const events = [...stream.matchAll(/^data: (.*)$/gm)].map(
      ([, json = '']) => JSON.parse(json) as { type: string; item: Record<string, string> },
    )
    const items = events.filter(({ type }) => type === 'response.output_item.done').map(({ item }) => item)
    return { items, ending: events.at(-1)?.type }
  }

  it("reads the Responses protocol, with Codex's own messages as context", async () => {
    const model = await modelFor(() => ({ text: 'Long', fault: 'length' }))
    expect(await ask(model, opening)).toMatchObject({
      items: [{ content: [{ text: 'Long' }] }],
      ending: 'response.incomplete',
    })
    expect(model.requests.filter(isMember)).toMatchObject([
      {
        client: 'codex',
        sessionId: 'thread-1',
        system: 'Be brief.',
        toolNames: ['exec_command', END],
        messages: [{ role: 'context' }, { role: 'context' }, { role: 'user' }],
      },
    ])
  })

  it("translates a script's calls, and gives it each tool's plain text", async () => {
    const calls = [write, call('bash', { command: 'make' }), call('read', { file_path: "it's" }), end, end]
    const model = await modelFor(() => ({ text: 'Working.', calls }))
    const { items, ending } = await ask(model, opening)
    expect(ending).toBe('response.completed')
    expect(items.slice(1, 4).map((item) => JSON.parse(item.arguments ?? '') as unknown)).toMatchObject([
      { cmd: "apply_patch <<'END'\n*** Begin Patch\n*** Add File: a.txt\n+one\n+\n+two\n*** End Patch\nEND" },
      { cmd: 'make' },
      { cmd: "cat -- 'it'\\''s'" },
    ])
    expect(items[4]).toMatchObject({ namespace: 'mcp__team', name: END })

    const timed = (text: string) => `Wall time: 0.07 seconds\nOutput:\n${text}`
    const failed = (text: string) =>
      `Chunk ID: 1\nProcess exited with code 2\nOriginal token count: 1\nOutput:\n${text}`
    const outputs = [
      timed(`Exit code: 0\n${timed('Success.')}`),
      failed('No rule.\n'),
      failed('No file.'),
      ...['Error: stale', 'Done.\n\nTask t2 for ada: Fill'].map((text) =>
        timed(JSON.stringify([{ type: 'text', text }])),
      ),
    ].map((output, index) => ({ type: 'function_call_output', call_id: items[index + 1]?.call_id, output }))
    await ask(model, [...opening, ...items, ...outputs])
    const { messages = [], toolResults = [] } = model.requests[1] ?? {}
    expect(messages.filter(({ role }) => role === 'assistant')).toEqual([
      { role: 'assistant', text: 'Working.', calls },
    ])
    expect(toolResults.map(({ text, isError }) => [text, isError])).toEqual([
      ['Success.', false],
      ['No rule.\n[exit code: 2]', false],
      ['Error: No file.', true],
      ['Error: stale', true],
      ['Done.\n\nTask t2 for ada: Fill', false],
    ])
    expect(currentBrief({ messages })?.taskId).toBe('t2')
  })
})

it("finds a digest below a captain's instructions, but not where it is mentioned or quoted", () => {
  const instructions = 'A "Team digest" wakes you.\n> Team digest\n\n'
  const texts = [`${instructions}The goal.`, `${instructions}Team digest\nAll tasks have ended.`]
  expect(digestsIn(texts.map((text) => ({ role: 'user', text })))).toEqual(['Team digest\nAll tasks have ended.'])
})
