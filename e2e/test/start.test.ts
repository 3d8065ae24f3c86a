import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  chosenVersion,
  DSH_VERSIONS,
  descendantsOf,
  environmentFor,
  launchChromium,
  livingProcesses,
  loginHeaders,
  NPM_VERSION,
  REPOSITORY,
  rpc,
  scratchDir,
  signIn,
  startModel,
  waitFor,
} from '@agent-team/testkit'
import { describe, expect, it, onTestFinished } from 'vitest'

const SAMPLE = join(REPOSITORY, 'examples/sample-project')
const ADDRESS = /^Open (http:\S+)/m
/** For a start that must not reach any model. */
const NO_MODEL = { DEEPSEEK_API_KEY: '' }

function start(args: string[], env: Record<string, string> = NO_MODEL) {
  const dir = scratchDir('playground')
  const child = spawn(process.execPath, [join(REPOSITORY, 'scripts/start.ts'), '--dir', dir, ...args], {
    env: { ...process.env, AGENT_TEAM_DSH: chosenVersion(), ...env },
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (output += text))
  const exited = once(child, 'close').then(([code]) => code as number | null)
  onTestFinished(async () => {
    child.kill()
    await exited
  })
  /** Waits for a line, and gives its first group. */
  const printed = async (line: RegExp) =>
    (await waitFor(() => line.exec(output), { timeoutMs: 100_000, what: () => `${line} in:\n${output}` }))[1] ?? ''
  /** Opens the address that it prints, and gives DSH's origin. */
  async function opened(): Promise<string> {
    const address = await printed(ADDRESS)
    await signIn(address)
    return new URL(address).origin
  }
  return { child, dir, exited, printed, opened, output: () => output }
}

const runTests = (cwd: string) =>
  spawnSync(process.execPath, ['--test', '--test-reporter=tap'], { cwd, encoding: 'utf8' })

const [newest] = DSH_VERSIONS
/** What does not depend on the line of DSH runs only there. */
const isNewest = chosenVersion() === newest

describe('npm start', () => {
  it.runIf(isNewest)(
    'takes the newest DSH, runs the sample job headless for a user whom git does not know, and leaves a repository whose tests pass',
    async () => {
      const strictGit = join(scratchDir('git'), 'config')
      writeFileSync(strictGit, '[user]\nuseConfigOnly = true\n[commit]\ngpgSign = true\n')
      const job = start(['--headless'], { ...NO_MODEL, AGENT_TEAM_DSH: '', GIT_CONFIG_GLOBAL: strictGit })
      expect(await job.exited, job.output()).toBe(0)
      expect(job.output()).toContain(`Using DSH ${chosenVersion()}.`)
      expect(job.output()).toContain('The model is scripted')
      expect(job.output()).toMatch(/t2 {2}review by .*: reject\. .*-1002[\s\S]*t2 {2}review by .*: pass/)
      expect(job.output()).toMatch(/t4 {2}came back: .*conflict.*README\.md[\s\S]*t4 {2}completed/)
      expect(job.output()).toContain('final check passed: node --test')
      expect(job.output()).toContain('The team has finished.')

      const project = await job.printed(/^Project: (.*)$/m)
      expect(project.startsWith(job.dir)).toBe(true)
      const after = runTests(project)
      expect(after.stdout).toContain('# pass 7\n# fail 0')
      expect(after.status).toBe(0)
      expect(readFileSync(join(project, 'README.md'), 'utf8').match(/^(## |[<=>]{7}).*/gm)).toEqual([
        '## Odd cents',
        '## Payments',
      ])
      expect(execFileSync('git', ['diff', 'HEAD'], { cwd: project, encoding: 'utf8' })).toContain('+## Payments')
      expect(job.output()).toContain('Tests before: 2 passed, 0 failed, 3 still to do')
      expect(runTests(SAMPLE).stdout).toContain('# todo 3')
    },
  )

  it.runIf(chosenVersion() === NPM_VERSION && process.platform === 'linux')(
    'falls back to the DSH from npm, and says why',
    async () => {
      const broken = scratchDir('bin')
      writeFileSync(join(broken, 'bwrap'), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
      const bare = start([], { ...NO_MODEL, AGENT_TEAM_DSH: '', PATH: `${broken}:${process.env.PATH}` })
      expect(await bare.printed(/^Using DSH (.*)\.$/m)).toBe(NPM_VERSION)
      expect(bare.output()).toContain(`Not using DSH ${newest}, because its shell needs bubblewrap`)
    },
  )

  it('starts the job once a browser is there, opens on it, and leaves no process after Ctrl-C', async () => {
    const web = start([])
    const [url, browser] = await Promise.all([web.opened(), launchChromium()])
    onTestFinished(() => browser.close())
    expect((await fetch(url, { headers: loginHeaders(url) })).status).toBe(200)
    const { items } = await rpc<{ items: { blank: boolean }[] }>(url, 'session.list')
    expect(items).toMatchObject([{ blank: true }])

    const page = await browser.newPage({ locale: 'en-US' })
    page.setDefaultTimeout(60_000)
    // On a machine with only loopback the browser counts as offline, and later lines then do not connect.
    await page.addInitScript("Object.defineProperty(navigator, 'onLine', { value: true })")
    await page.goto(await web.printed(ADDRESS))
    await page.locator('.atp-panel').getByText('rosa').first().waitFor()
    await web.printed(/t1 {2}rosa starts/)
    await browser.close()

    const started = descendantsOf(web.child.pid ?? NaN)
    expect(started).not.toEqual([])
    web.child.kill('SIGINT')
    expect(await web.exited).toBe(0)
    await waitFor(() => livingProcesses().every(({ pid }) => !started.includes(pid)), { what: 'its processes to end' })
    await expect(fetch(url)).rejects.toThrow('fetch failed')
  })

  it.runIf(isNewest)('with a key, waits for the user and then asks the model that the environment names', async () => {
    const model = await startModel(() => 'Hello.')
    onTestFinished(model.close)
    const usersHome = scratchDir('users-home')
    const web = start([], { ...environmentFor(model), DSH_HOME: usersHome })
    const url = await web.opened()
    await web.printed(/try the sample with/)
    expect(web.output()).not.toContain('scripted')

    const { sessionId } = await rpc<{ sessionId: string }>(url, 'session.create')
    expect(model.requests).toEqual([])
    await rpc(url, 'session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: 'Hi' }] })
    const request = await waitFor(() => model.requests[0])
    expect(request.toolNames).toContain('agent_teams_activate')
    expect(readdirSync(usersHome)).toEqual([])
  })

  it.runIf(isNewest).each(['--hedless', '--port=http', '--headless --port=3000'])(
    'refuses %s before it does anything',
    async (args) => {
      const refused = start(args.split(' '))
      expect(await refused.exited).toBe(2)
      expect(refused.output()).toContain('Usage: npm start')
      expect(readdirSync(refused.dir)).toEqual([])
    },
  )
})
