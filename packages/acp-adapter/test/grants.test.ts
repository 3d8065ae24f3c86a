import { rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { scratchDir } from '@agent-team/testkit'
import { afterEach, expect, it, vi } from 'vitest'
import { AgentGrants } from '../src/index.ts'

afterEach(() => void vi.unstubAllEnvs())

function setUp() {
  const [bin, workspace] = [scratchDir('bin'), scratchDir('workspace')]
  const program = join(bin, 'opencode')
  writeFileSync(program, '', { mode: 0o755 })
  vi.stubEnv('PATH', bin)
  return { bin, workspace, program, grants: new AgentGrants(scratchDir('home')) }
}

it('keeps the program that was on the PATH when it was allowed, and says when that is gone', async () => {
  const { grants, workspace, program } = setUp()
  expect(() => grants.commandOf('opencode', workspace)).toThrow('agent-team agents allow opencode')
  await grants.allow('opencode')
  setUp()
  expect(grants.commandOf('opencode', workspace)).toEqual([program, 'acp'])
  rmSync(program)
  expect(() => grants.commandOf('opencode', workspace)).toThrow(/is missing/)
})

it.each([
  ['codex', 'codex-acp was not found'],
  ['constructor', 'Give its command'],
  ['sh -c id', 'small letters'],
])('refuses to allow %s', async (name, cause) => {
  await expect(setUp().grants.allow(name)).rejects.toThrow(cause)
})

it('looks in no relative folder of the PATH', async () => {
  const { grants, bin } = setUp()
  vi.stubEnv('PATH', relative('.', bin))
  await expect(grants.allow('opencode')).rejects.toThrow('not found')
})

it('starts nothing by a grant or a program that a model could have written', async () => {
  const { grants, workspace, program, bin } = setUp()
  const inside = new AgentGrants(join(workspace, 'home'))
  await inside.allow('opencode')
  expect(() => inside.commandOf('opencode', workspace)).toThrow('is in the workspace')
  symlinkSync(program, join(workspace, 'link'))
  await grants.allow('linked', [join(workspace, 'link')])
  expect(() => grants.commandOf('linked', workspace)).toThrow('is in the workspace')
  expect(() => grants.commandOf('linked', bin)).toThrow('is in the workspace')
})

it('names the field of a damaged file, and leaves the file as it is', async () => {
  const { grants } = setUp()
  writeFileSync(grants.path, '{ "agents": { "mine": { "command": "mine --acp" } } }')
  await expect(grants.allow('opencode')).rejects.toThrow('agents.mine.command')
  expect(() => grants.list()).toThrow('agents.mine.command')
})
