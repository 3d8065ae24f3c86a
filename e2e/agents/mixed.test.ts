import { existsSync } from 'node:fs'
import { join } from 'node:path'
import {
  type Brief,
  call,
  currentBrief,
  guardedDir,
  PLUGIN_TARBALL,
  startWeb,
  teamModel,
  waitFor,
} from '@agent-team/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { routesOf } from '../harness/routes.ts'
import { setUp } from './harness.ts'

test('a captain in DSH has Codex write, opencode review and DSH build on it, and the user is asked in the panel', async () => {
  const outside = join(guardedDir('outside'), 'file')
  const plan = {
    name: 'Mixed',
    check: 'test -f codex.txt',
    members: [{ name: 'ada', agent: 'codex' }, { name: 'bo' }, { name: 'judge', role: 'commissar', agent: 'opencode' }],
    tasks: [
      { key: 'first', subject: 'Write', assignee: 'ada', risk: 'high' },
      { subject: 'Copy', assignee: 'bo', dependencies: ['first'] },
    ],
  }
  const bash = (command: string, more = {}) => call('bash', { command, description: 'Work', ...more })
  const leave = bash(`touch ${outside}`, { sandbox_permissions: 'require_escalated', justification: 'Needed.' })
  const work = ({ member }: Brief) =>
    ({ ada: [leave, bash('echo one > codex.txt')], bo: [bash('cp codex.txt dsh.txt')] })[member] ?? [
      bash('cat codex.txt'),
    ]
  const { model, repository, env } = await setUp(teamModel({ plan, work }))
  const web = await startWeb({
    plugin: PLUGIN_TARBALL,
    model,
    home: guardedDir('dsh'),
    env: { AGENT_TEAM_HOME: env.AGENT_TEAM_HOME },
  })
  onTestFinished(() => web.stop())
  const session = await web.newSession({ workspace: repository.path })
  const [routes, sessionId] = [routesOf(web), session.id]
  const team = async () => (await routes.get('/state', { sessionId })).teams[0]
  await session.prompt('Use a team.')

  const { id, name, what } = await waitFor(async () => (await team())?.permissions?.[0])
  expect([name, what.includes(`touch ${outside}`), existsSync(outside)]).toEqual(['ada', true, false])
  const teamId = (await team())?.id ?? ''
  await routes.post('/action', { sessionId, teamId, action: { type: 'answer_permission', name, id, allow: true } })
  await waitFor(async () => (await team())?.ending === 'finished', { timeoutMs: 60_000 })

  expect([repository.read('codex.txt'), repository.read('dsh.txt'), existsSync(outside)]).toEqual([
    'one\n',
    'one\n',
    true,
  ])
  const clients = new Set(
    model.requests.map((request) => `${currentBrief(request)?.member ?? 'captain'} on ${request.client}`),
  )
  expect([...clients]).toEqual(['captain on dsh', 'ada on codex', 'judge on opencode', 'bo on dsh'])
})
