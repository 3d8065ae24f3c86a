import { spawnSync } from 'node:child_process'
import { describe, expect, it } from 'vitest'
import { canNestNamespaces } from '../src/agents/namespace.ts'
import { wrapper } from '../src/agents/wrapper.ts'
import type { Command } from '../src/cache.ts'
import { hasOnlyLoopback, withOnlyLoopback } from '../src/index.ts'

describe.skipIf(!canNestNamespaces())("an agent's wrapper", () => {
  // Node stands in for the agent.
  const script = wrapper(process.execPath, { HOME: "/it's here" })
  const command: Command = ['sh', '-c', script, 'agent', '-p', 'JSON.stringify(process.env)']
  const awkward = `a "b" '$c'\nAGENT_TEAM_D=e`
  const run = ([program, ...args]: Command) =>
    spawnSync(program, args, { env: { PATH: process.env.PATH, SECRET: '1', AGENT_TEAM_A: awkward }, encoding: 'utf8' })

  it("passes on its arguments and the team's variables, and no others", () => {
    expect(JSON.parse(run(withOnlyLoopback(command)).stdout)).toEqual({
      HOME: "/it's here",
      PATH: expect.any(String),
      AGENT_TEAM_A: awkward,
    })
  })

  it.skipIf(hasOnlyLoopback())('refuses to start where there is a network', () => {
    expect(run(command)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('loopback') })
  })
})
