import type { ToolClass } from '@agent-team/team-kernel'
import { expect, test } from 'vitest'
import { callIsWithin } from '../src/dsh/tool-classes.ts'

const CLASSES: ToolClass[] = ['read', 'edit', 'execute', 'network']

test.for<[string, object, ToolClass[]]>([
  ['grep', {}, ['read']],
  ['apply_patch', {}, ['edit']],
  ['str_replace_editor', { command: 'view' }, ['read']],
  ['str_replace_editor', { command: 'create' }, ['edit']],
  ['job_output', {}, ['execute']],
  ['web_fetch', {}, ['network']],
  ['agent_teams_status', {}, CLASSES],
  ['mcp__mail__send', {}, []],
])('%s %j is allowed by %j', ([name, args, expected]) => {
  const call = { name, arguments: args, callId: '1', signal: new AbortController().signal }
  expect(CLASSES.filter((each) => callIsWithin([each], call))).toEqual(expected)
})
