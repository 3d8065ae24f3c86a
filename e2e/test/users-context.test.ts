// What members have of the user's: their answers, skills and environment, and none of their controls.
import { chmodSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { ROUTE_PREFIX } from '@agent-team/dsh-adapter/wire'
import { call, isMember, scratchRepository } from '@agent-team/testkit'
import { expect, test } from 'vitest'
import { sharedDsh } from '../harness/dsh.ts'
import { GOAL, smallTeam } from '../harness/plans.ts'
import { bash, finished, newsIn, obeying, order, refused, runToEnd, write } from './steering.ts'

const repository = scratchRepository({
  'bin/whose': '#!/bin/sh\necho "ran $0"\n',
  '.dsh/skills/house-style/SKILL.md': '---\nname: house-style\ndescription: Our style\n---\nName tables in Welsh.\n',
})
chmodSync(join(repository.path, 'bin/whose'), 0o755)
const dsh = sharedDsh({ env: { PATH: join(repository.path, 'bin') + delimiter + process.env.PATH } })

test.for(['standard', 'code'])("a brief has the user's answer in DSH's question prompt, under %s", async (preset) => {
  const questions = [{ id: 'db', question: 'Which database?', options: [{ label: 'SQLite' }, { label: 'Postgres' }] }]
  const captain = await dsh.open(
    smallTeam({
      override: ({ reply: { calls = [] } }) =>
        calls[0]?.name === 'agent_teams_create' ? [call('ask_user_question', { questions }), ...calls] : undefined,
    }),
    { preset },
  )
  await captain.prompt(GOAL)
  await (await captain.question()).choose('Postgres')
  await finished(captain)
  expect(newsIn(captain.memberRequests())).toContain('Which database?\n> The user answered: Postgres')
})

test('a brief has the skill and the conversation that the user refers to', async () => {
  const earlier = await dsh.open(() => 'We chose port 8081.')
  await earlier.prompt('Choose a port.')
  await earlier.waitForAnswer('8081')
  const mention = `@[ports](dsh-session:${Buffer.from(JSON.stringify(earlier.id)).toString('base64url')})`
  const captain = await dsh.open(smallTeam(), { workspace: repository.path })
  await captain.prompt(`${GOAL} Follow /house-style and ${mention}`)
  await finished(captain)
  expect(newsIn(captain.memberRequests())).toContain('Name tables in Welsh.')
  expect(newsIn(captain.memberRequests())).toContain('We chose port 8081.')
})

test.for(['standard', 'minimal'])("a member's search path leads into its checkout, under %s", async (preset) => {
  const team = smallTeam({
    work: () => [bash('whose; pwd')],
    create: { check: '[ "$(whose)" = "ran $PWD/bin/whose" ]' },
  })
  const captain = await dsh.open((request) => (isMember(request) ? team : obeying(team))(request), {
    preset,
    workspace: repository.path,
  })
  await runToEnd(captain)
  const [, program, checkout] = /ran (\S+)\s+(\/\S+)/.exec(newsIn(captain.memberRequests())) ?? []
  expect(checkout).not.toBe(repository.path)
  expect(program).toBe(`${checkout}/bin/whose`)
  expect((await captain.team()).landing.final).toBe('passed')
  expect((await order(captain, bash('whose')))[0]?.text).toContain(`ran ${repository.path}/bin/whose`)
})

test("neither a member nor the captain may ask for the routes' token, nor the captain edit the team's file", async () => {
  const ask = bash(`curl -s --noproxy '*' ${dsh.web.url}${ROUTE_PREFIX}/token`)
  const captain = await dsh.open(obeying(smallTeam({ work: () => [ask] })))
  await runToEnd(captain)
  const results = [...(captain.memberRequests()[1]?.toolResults ?? []), ...(await order(captain, ask))]
  expect(results).toMatchObject([refused("the user's own controls"), refused("the user's own controls")])
  expect(await order(captain, write('.agent-team-web/team.json'))).toMatchObject([refused('own state')])
})
