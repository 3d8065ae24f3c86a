import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { FINAL_ANSWER, startModel, startWeb, waitFor } from '@agent-team/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { GOAL, smallTeam, times } from '../../harness/plans.ts'
import { routesOf } from '../../harness/routes.ts'
import { manual } from './manual.ts'
import { newUser, type User } from './user.ts'

const profile = 'web'
const NEXT = '99.0.0'

/** Changes the tarball in place, for a release has the same file name as the one before it. */
const repack = (user: User, change: string) =>
  user.run(`
    tar -xzf release/dsh-agent-team-web.tgz
    (cd package && ${change})
    tar -czf release/dsh-agent-team-web.tgz package`)

const inProfile = (user: User, file: string) => join(user.home, 'profiles', profile, file)
const installed = (user: User, file: string) =>
  readFileSync(inProfile(user, `node_modules/dsh-agent-team-web/${file}`), 'utf8')

test('an upgrade in mid-job keeps the team and the settings, and after removal every conversation loads', async () => {
  const user = await newUser()
  user.takeRelease()
  await user.run(manual('tarball'))

  const hangs = times(1)
  const model = await startModel(
    smallTeam({
      members: ['ada', 'bob'],
      create: { mode: 'standard' },
      tasks: [
        { key: 'first', subject: 'First', assignee: 'ada' },
        { subject: 'Second', assignee: 'bob', dependencies: ['first'], milestone: true },
      ],
      override({ brief, request }) {
        if (request.lastUserText === 'Chat.') return 'Chatting.'
        return brief?.taskId === 't2' && hangs() ? { fault: 'hang' } : undefined
      },
    }),
  )
  onTestFinished(() => model.close())
  const dsh = await startWeb({ model, home: user.home, config: { budgetTokens: 900_000 } })
  onTestFinished(() => dsh.stop())
  const routes = routesOf(dsh)
  const grant = { provider: 'deepseek-official', model: 'deepseek-v4-pro', enabled: true }
  const settings = await routes.post('/settings', { type: 'grant', ...grant })
  expect(settings.budgetTokens).toBe(900_000)
  expect(settings.models.filter((each) => each.grant.enabled)).toHaveLength(1)

  const captain = await dsh.newSession()
  const teams = async () => (await routes.get('/state', { sessionId: captain.id })).teams
  const briefsFor = (taskId: string) => model.requests.filter((each) => each.lastUserText.includes(`Task ${taskId} `))
  await captain.prompt(GOAL)
  await captain.waitForAnswer('The team is at work.')
  await waitFor(() => briefsFor('t2').length > 0)
  const [before] = await teams()
  await dsh.stop()

  await repack(user, `npm pkg set version=${NEXT}`)
  await user.run(manual('upgrade', { profile }))
  expect(JSON.parse(installed(user, 'package.json'))).toMatchObject({ version: NEXT })
  await dsh.restart()
  await captain.waitForAnswer(FINAL_ANSWER)
  expect(await teams()).toMatchObject([{ id: before?.id, phase: 'finished' }])
  expect(briefsFor('t1')).toHaveLength(1)
  expect(await routes.get('/settings', {})).toEqual(settings)
  await waitFor(async () => !(await captain.running()))
  await dsh.stop()

  await user.run(manual('remove', { profile }))
  await dsh.restart()
  const members = await captain.subagents()
  const histories = await Promise.all(members.map(({ id }) => captain.subagent(id).history()))
  const openings = histories.map((history) => /(Task|Review) t\d for \w+/.exec(JSON.stringify(history))?.[0])
  expect(new Set(openings)).toEqual(new Set(['Task t1 for ada', 'Task t2 for bob', 'Review t2 for commissar']))
  expect(await captain.answers()).toContain(FINAL_ANSWER)
  await captain.prompt('Chat.')
  await captain.waitForAnswer('Chatting.')
  expect(model.requests.at(-1)?.toolNames.join()).not.toContain('agent_teams')
}, 300_000)

test('reinstalling takes a new build of the same version, and keeps the patch rows', async () => {
  const user = await newUser()
  user.takeRelease()
  await user.run(manual('upgrade', { profile }))
  const rows = '- id: agent-team-web\n  config: { maxMembers: 3 }\n'
  writeFileSync(inProfile(user, 'cordis.patch.yml'), rows)

  await repack(user, 'echo "// Built again." >> lib/index.js')
  await user.run(manual('reinstall', { profile }))
  expect(installed(user, 'lib/index.js').endsWith('// Built again.\n')).toBe(true)
  expect(readFileSync(inProfile(user, 'cordis.patch.yml'), 'utf8')).toBe(rows)
})
