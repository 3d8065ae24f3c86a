// The shapes are those of opencode 1.19.6, codex-acp 0.16.0, claude-agent-acp 0.117.1, Qwen Code 0.24.4 and Gemini CLI 0.72.0.
import type { ToolCallUpdate } from '@agentclientprotocol/sdk'
import { expect, test, vi } from 'vitest'
import { describeCall, ToolCalls } from '../src/tool-calls.ts'

type Report = Partial<ToolCallUpdate>

/** An agent reports a call, and then asks to make it. */
function asking(first: Report, request: Report = {}) {
  const { toolCallId = 'call_1' } = first
  const calls = new ToolCalls()
  calls.note({ toolCallId, kind: 'other', ...first })
  return { calls, call: calls.asked({ toolCallId, ...request }) }
}

const OURS = 'mcp__team__agent_teams_status'
const qwen = (toolName: string): [Report, Report] => [
  { title: 'ToolCall', _meta: { toolName: 'tool_call' } },
  { title: '{"id":"t1"}', rawInput: { id: 't1' }, _meta: { toolName } },
]
const gemini = (server_name: string): [Report, Report] => [
  { toolCallId: `mcp_${server_name}_agent_teams_status__1`, title: 'agent_teams_status()' },
  { _meta: { 'gemini-cli': { mcp: { server_name, tool_name: 'agent_teams_status' } } } },
]

test.each<[string, Report, Report?]>([
  ['opencode', { title: 'team_agent_teams_status' }],
  ['Codex', { title: 'Tool: team/agent_teams_status', kind: undefined }, { title: 'Approve MCP tool call' }],
  ['Claude Code', { name: OURS, title: 'team: agent_teams_status' }],
  ['Qwen Code', ...qwen(OURS)],
  ['Gemini CLI', ...gemini('team')],
])('a team tool is known as %s reports it, and its call does not wait', async (_, first, request) => {
  const { calls, call } = asking(first, request)
  expect(call.isTeams).toBe(true)
  const announced = vi.fn()
  void calls.untilAnnounced().then(announced)
  await Promise.resolve()
  expect(announced).toHaveBeenCalled()
})

test.each<[string, Report, Report?]>([
  ['a command of that name', { title: OURS, kind: 'execute' }],
  ['a later title', { title: 'task' }, { title: OURS }],
  ["Claude Code's own tool", { name: 'Agent', title: OURS }],
  ["Qwen Code's own tool", { title: OURS, _meta: { toolName: 'agent' } }],
  ["Gemini CLI's own tool", { toolCallId: 'enter_plan_mode__1', title: OURS }],
  ["another server's tool in Qwen Code", ...qwen('mcp__other__agent_teams_status')],
  ["another server's tool in Gemini CLI", ...gemini('other')],
])('%s is not taken for a team tool', (_, first, request) => {
  expect(asking(first, request).call.isTeams).toBe(false)
})

test('the user is told which tool is meant where the title has only its arguments', () => {
  expect(describeCall(asking(...qwen('mcp__mail__send')).call)).toBe('mcp__mail__send\n{"id":"t1"}')
})
