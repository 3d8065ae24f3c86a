// What depends on how a user's DSH is set up: its login, its system, its services, and an upgrade of it.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PLUGIN_ID } from '@agent-team/dsh-adapter/wire'
import {
  chosenVersion,
  currentBrief,
  type DshOptions,
  FINAL_ANSWER,
  NPM_VERSION,
  PLUGIN_TARBALL,
  type Script,
  scratchDir,
  startModel,
  startWeb,
  waitFor,
} from '@agent-team/testkit'
import { describe, expect, onTestFailed, onTestFinished, test } from 'vitest'
import { sharedDsh } from '../harness/dsh.ts'
import { CHAIN, failingOnce, GOAL, smallTeam, times } from '../harness/plans.ts'
import { routesOf } from '../harness/routes.ts'
import { runToEnd } from './steering.ts'

async function modelFor(script: Script) {
  const model = await startModel(script)
  onTestFinished(model.close)
  return model
}

async function webFor(options: DshOptions) {
  const web = await startWeb({ plugin: PLUGIN_TARBALL, ...options })
  onTestFinished(web.stop)
  onTestFailed(() => console.error(web.output()))
  return web
}

describe.runIf(chosenVersion() === '0.2.1-rc.2')('with an account in place of a key', () => {
  /** The captain works on the account, signed in with a dummy token that the scripted model issued. */
  async function onAccount(script: Script) {
    const model = await modelFor(script)
    const home = scratchDir('home')
    const grant = { kind: 'grant', payload: { version: 1, token: 'scripted', issuer: model.url } }
    const credentials = { version: 1, records: { 'deepseek-account-platform/default': grant } }
    writeFileSync(join(home, '.credentials.yaml'), JSON.stringify(credentials), { mode: 0o600 })
    const web = await webFor({ model, home })
    const captain = await web.newSession()
    await captain.selectModel({ provider: 'deepseek-account', model: 'deepseek-flash' })
    await captain.prompt(GOAL)
    const team = async () => (await routesOf(web).get('/state', { sessionId: captain.id })).teams[0]
    const paused = (code: string) =>
      waitFor(async () => (JSON.stringify((await team())?.pause ?? {}).includes(code) ? team() : undefined), {
        what: code,
      })
    return { captain, paused }
  }

  test('an empty balance pauses the team and fails no task', async () => {
    const { captain, paused } = await onAccount(failingOnce(402, CHAIN))
    expect((await paused('ACCOUNT_QUOTA')).counts).toMatchObject({ failed: 0, in_progress: 1 })
    await captain.command('/agent-teams resume')
    await captain.waitForAnswer(FINAL_ANSWER)
  })

  test('a refused token, for which DSH signs out, pauses the team and fails no task', async () => {
    const { paused } = await onAccount(failingOnce(401, CHAIN))
    expect((await paused('ACCOUNT_SIGN_IN_REQUIRED')).counts).toMatchObject({ failed: 0 })
  })
})

describe('after a restart', () => {
  const dsh = sharedDsh()

  async function finishedTeam(options?: Parameters<typeof dsh.open>[1]) {
    const captain = await dsh.open(smallTeam(), options)
    await runToEnd(captain)
    return captain
  }

  test('no early answer says that a conversation has no team, and a card in no listed workspace finds its own', async () => {
    const [listed, unlisted] = [await finishedTeam(), await finishedTeam({ unlisted: true })]
    const teamId = (await unlisted.team()).id
    await dsh.web.stop()

    const firstAnswer = (query: { sessionId: string; teamId?: string }) =>
      waitFor(() => listed.routes.get('/state', query).catch(() => undefined), { intervalMs: 1 })
    const sessions = [...new Set(listed.requests().map(({ sessionId }) => sessionId))]
    const early = Promise.all(sessions.map((sessionId) => firstAnswer({ sessionId })))
    const [answers] = await Promise.all([early, dsh.web.restart()])
    expect(answers.map(({ teams }) => teams.length)).toEqual([1, 1])
    expect((await firstAnswer({ sessionId: unlisted.id, teamId })).teams).toMatchObject([
      { id: teamId, phase: 'finished' },
    ])
  })

  // Last, for the plugin stays so.
  test('where the lock library has no binary, DSH starts, old teams can be read, and a new one is refused', async () => {
    const earlier = await finishedTeam()
    await dsh.web.stop()
    rmSync(join(dsh.web.home, 'profiles/web/node_modules/fs-native-extensions/prebuilds'), { recursive: true })
    await dsh.web.restart()

    const cause = /Teams need file locks.*Alpine/
    expect(dsh.web.process.stderr).toMatch(cause)
    expect((await earlier.command('/agent-teams status')).text).toContain('small')
    const captain = await dsh.open(smallTeam())
    await captain.prompt(GOAL)
    expect(await captain.waitForAnswer('was refused')).toMatch(cause)
    expect(dsh.web.process.running).toBe(true)
  })
})

test.runIf(chosenVersion() !== NPM_VERSION)('a team in mid-job finishes after DSH is upgraded under it', async () => {
  const hangs = times(1)
  const model = await modelFor(
    smallTeam({
      tasks: CHAIN,
      override: ({ brief }) => (brief?.taskId === 't2' && hangs() ? { fault: 'hang' } : undefined),
    }),
  )
  const old = await webFor({ model, version: NPM_VERSION, config: { maxMembers: 3 } })
  const { id, prompt, waitForAnswer } = await old.newSession()
  await prompt(GOAL)
  await waitForAnswer('The team is at work.')
  await waitFor(() => model.requests.some((request) => currentBrief(request)?.taskId === 't2'))
  await old.stop()

  const web = await webFor({ model, home: old.home, workspace: old.workspace })
  await web.session(id).waitForAnswer(FINAL_ANSWER)
  expect(model.requests.flatMap((request) => currentBrief(request)?.taskId ?? [])).toEqual(['t1', 't2', 't2'])
  expect(readFileSync(join(web.home, 'profiles/web/cordis.patch.yml'), 'utf8')).toContain('maxMembers')
  expect(web.output()).not.toContain(`${PLUGIN_ID}:`)
})
