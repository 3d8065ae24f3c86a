import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { GitCheckouts } from '@agent-team/git-checkouts/node'
import { guardedDir, initRepository, scratchDir, waitFor } from '@agent-team/testkit'
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { sandboxedShell } from '../src/index.ts'

vi.setConfig({ testTimeout: 60_000 })
afterEach(() => void vi.unstubAllEnvs())

const hasBubblewrap =
  spawnSync('bwrap', ['--ro-bind', '/', '/', '--unshare-pid', '--proc', '/proc', 'true']).status === 0

async function start(newDir = guardedDir) {
  const [workspace, home] = [newDir("the user's"), newDir('home')]
  writeFileSync(join(workspace, 'a.txt'), 'a\n')
  initRepository(workspace)
  const checkouts = new GitCheckouts({ workspace, home })
  onTestFinished(() => checkouts.rest())
  const checkout = { group: 'team', name: 'checks' }
  await checkouts.prepare(checkout, { start: await checkouts.snapshot() })
  const directory = checkouts.directoryOf(checkout)
  const request = { captainSessionId: '', directory, timeoutMs: 30_000, signal: new AbortController().signal }
  const run = (command: string, more = {}) => sandboxedShell(checkouts)({ ...request, command, ...more })
  return { workspace, home, directory, run }
}

describe.runIf(hasBubblewrap)('a command in the sandbox', () => {
  it.each([
    ['outside', guardedDir],
    ['in', scratchDir],
  ])("writes its checkout and not the user's files, which lie %s the temporary directory", async (_, newDir) => {
    const { run, workspace, home, directory } = await start(newDir)
    const works = 'echo b > a.txt && git diff --name-only && touch "$(mktemp)"'
    expect(await run(works)).toEqual({ exitCode: 0, output: 'a.txt\n' })
    const outside = guardedDir('outside')
    const env = { W: workspace, H: home, O: outside }
    const { output } = await run('touch "$H/new" "$O/new"; echo b > "$W/a.txt"', { env })
    expect(output).toContain('ran in a sandbox')
    expect([workspace, directory].map((folder) => readFileSync(join(folder, 'a.txt'), 'utf8'))).toEqual(['a\n', 'b\n'])
    expect([home, outside].filter((folder) => existsSync(join(folder, 'new')))).toEqual([])
    await expect(run('true', { directory: workspace })).rejects.toThrow('is no checkout')
  })

  it('has no secret, and caches of its own that last', async () => {
    const { run } = await start()
    const cargo = guardedDir('cargo')
    writeFileSync(join(cargo, 'config.toml'), 'mine\n')
    const variables = { MY_api_key: 'hush', GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'a.b', GIT_CONFIG_VALUE_0: 'hush' }
    for (const [name, value] of Object.entries({ ...variables, CARGO_HOME: cargo })) vi.stubEnv(name, value)
    const first = await run('env; git status && echo kept > "$CARGO_HOME/crate"')
    expect([first.exitCode, first.output.includes('hush'), existsSync(join(cargo, 'crate'))]).toEqual([0, false, false])
    expect((await run('cd "$CARGO_HOME" && cat config.toml crate')).output).toBe('mine\nkept\n')
  })

  it('dies, with all that it has started, when its host is killed', async () => {
    const { workspace, home, directory } = await start()
    // It leaves its group and drops its environment, so only the sandbox can still end it.
    const mark = `600.${process.pid}`
    const isAlive = () => spawnSync('pgrep', ['-fx', `sleep ${mark}`]).status === 0
    const script = `
      import { GitCheckouts } from '@agent-team/git-checkouts/node'
      import { sandboxedShell } from './src/sandbox/shell.ts'
      const [workspace, home, directory] = process.argv.slice(1)
      const request = { command: 'setsid env -i sleep ${mark} & wait', directory, timeoutMs: 60_000 }
      await sandboxedShell(new GitCheckouts({ workspace, home }))({ ...request, signal: new AbortController().signal })`
    const args = ['--input-type=module', '-e', script, workspace, home, directory]
    const host = spawn(process.execPath, args, { cwd: join(import.meta.dirname, '..'), stdio: 'inherit' })
    onTestFinished(() => void host.kill('SIGKILL'))
    await waitFor(isAlive)
    host.kill('SIGKILL')
    await expect.poll(isAlive, { timeout: 30_000 }).toBe(false)
  })
})
