import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import type { Agent } from '../src/dsh/types.ts'
import { Workspaces } from '../src/workspaces.ts'
import { newFolder } from './folder.ts'

const agentWith = (header: Partial<Agent['session']['header']>) => ({ id: header.id, session: { header } }) as Agent

function setUp() {
  const folder = newFolder()
  const link = join(folder, 'link')
  symlinkSync(folder, link, 'junction')
  const captain = agentWith({ id: 'captain', cwd: link })
  const host = { isRunning: () => false, wake: async () => {}, interrupt() {} }
  const agents = { get: (id: string) => (id === captain.id ? captain : undefined) }
  const workspaces = new Workspaces({ agents }, { stateDir: 'state', host })
  onTestFinished(() => workspaces.close())
  return { folder, link, captain, workspaces }
}

test("a member that works elsewhere has its captain's runtime, and a conversation opened there has not", () => {
  const { folder, captain, workspaces } = setUp()
  const cwd = join(folder, 'checkout')
  const member = agentWith({ id: 'ada', cwd, origin: 'subagent', parentSession: captain.id })
  expect(workspaces.of(member)).toBe(workspaces.of(captain))
  expect(workspaces.of(agentWith({ id: 'fork', cwd, parentSession: captain.id })).path).toBe(cwd)
})

test('a captain keeps its runtime when the link that it was opened through is gone', () => {
  const { folder, link, captain, workspaces } = setUp()
  const { runtime } = workspaces.of(captain)
  rmSync(link, { recursive: true })
  expect(workspaces.of(captain)).toMatchObject({ path: folder })
  expect(workspaces.of(captain).runtime).toBe(runtime)
})
