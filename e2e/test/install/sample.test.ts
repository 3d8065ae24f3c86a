import { createHash } from 'node:crypto'
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { findTask, type Team } from '@agent-team/team-kernel'
import { lastAttempt } from '@agent-team/team-kernel/internal'
import { FileStore } from '@agent-team/team-kernel/node'
import { LoopHost, teamSettingsSchema } from '@agent-team/team-runtime'
import { openWorkspace } from '@agent-team/team-runtime/node'
import { call, FINAL_ANSWER, PLUGIN_TARBALL, runHeadless, scratchDir, startModel } from '@agent-team/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { GOAL, smallTeam } from '../../harness/plans.ts'

const SAMPLE = join(import.meta.dirname, '../../fixtures/format-1')
const HASH = '2beebf143ec39a07bbf23886a65f4c63e3b84fbdaca17027bdc92d1a116ed514'
const UNREAD = 'Try a file in UTF-16 as well.'

const json = (path: string): unknown => JSON.parse(readFileSync(join(SAMPLE, path), 'utf8'))
/** What format 2 keeps in another shape, or has no use for. */
const RESHAPED = ['formatVersion', 'seen', 'hold', 'told', 'notices', 'wordedIn']
const unchangedIn = (path: string) =>
  JSON.parse(readFileSync(join(SAMPLE, path), 'utf8'), (key, value: unknown) =>
    RESHAPED.includes(key) ? undefined : value,
  ) as object
const statuses = (team: Team) => team.tasks.map(({ status }) => status)

function workspaceWithSample() {
  const workspace = scratchDir('workspace')
  const stateDir = join(workspace, '.agent-team-web')
  cpSync(join(SAMPLE, 'state'), stateDir, { recursive: true })
  const store = new FileStore(stateDir)
  const [liveId = ''] = store.list()
  return { workspace, store, liveId }
}

test('the sample of format 1 is as it was written', () => {
  const hash = createHash('sha256')
  for (const path of readdirSync(SAMPLE, { recursive: true, encoding: 'utf8' }).sort()) {
    if (statSync(join(SAMPLE, path)).isFile()) hash.update(`${path}\0`).update(readFileSync(join(SAMPLE, path)))
  }
  expect(hash.digest('hex'), 'Users have such files. Make the code read them, and leave the sample alone').toBe(HASH)
})

test('every team, message, result, practice and setting in it is read', async () => {
  const { workspace, store, liveId } = workspaceWithSample()
  const errors: unknown[] = []
  const opening = Promise.withResolvers<void>()
  const { runtime } = new LoopHost({
    generate: () => Promise.reject(new Error('Reading needs no model.')),
    runtime(host) {
      const { runtime, ready } = openWorkspace({ workspace, host, onError: (error) => errors.push(error) })
      opening.resolve(ready)
      return runtime
    },
  })
  await opening.promise

  const live = store.read(liveId)
  const [archivedId = ''] = store.listArchived()
  const archived = store.read(archivedId)
  expect(live).toMatchObject(unchangedIn(`state/${liveId}/team.json`))
  expect(archived).toMatchObject(unchangedIn(`state/archive/${archivedId}/team.json`))
  expect(live.members.map(({ job }) => job && [job.taskId, job.brief.kind, job.state.kind])).toEqual([
    undefined,
    ['t2', 'given', 'question'],
    ['t3', 'given', 'working'],
    undefined,
    undefined,
  ])
  expect(live.captain).toMatchObject({
    told: ['held:bob:question:1798770930464'],
    notices: [{ notice: { text: 'The user removed dee.' } }, { notice: { text: expect.stringContaining(UNREAD) } }],
  })
  expect(live.members[1]?.job?.state.text).toBe('In which language?')
  expect([live, archived].map(statuses)).toEqual([
    ['completed', 'in_progress', 'in_progress', 'pending'],
    ['completed'],
  ])

  const reviewed = findTask(live, 't1')
  const attempt = reviewed && lastAttempt(reviewed)
  expect(reviewed?.reviews.map(({ verdict }) => verdict)).toEqual(['reject', 'pass'])
  expect(attempt?.checks).toMatchObject([{ command: 'cat parser.txt', exitCode: 0 }])
  expect(attempt?.output && (await runtime.board.text(liveId, attempt.output))).toMatch(/Case 60 .* “引号”, too\.$/)

  const mailbox = (key: string) => store.readMail(liveId, key, 0, 1)
  expect(await mailbox('captain')).toMatchObject({ messages: [{ from: 'ada' }], damaged: [] })
  expect(await mailbox('小林')).toMatchObject({ messages: [{ from: 'user', content: UNREAD }], damaged: [] })

  expect(runtime.whoIs(archived.members[0]?.id ?? '')?.standing).toBe('retired')
  expect(runtime.learning.search({ text: 'CSV importer' })).toMatchObject([
    { text: expect.stringContaining('header row'), sources: [{ teamId: archivedId }], shown: [{ teamId: liveId }] },
  ])
  expect(teamSettingsSchema.parse(json('settings.json'))).toMatchObject(json('settings.json') as object)
  await runtime.close()
  expect(errors).toEqual([])
})

test('its live team is adopted and finished by the packed plugin, and no work is done twice', async () => {
  const { workspace, store, liveId } = workspaceWithSample()
  const model = await startModel(
    smallTeam({
      override({ role, request, reply }) {
        if (reply.calls?.[0]?.name === 'agent_teams_create') return call('agent_teams_create', { adopt: liveId })
        const asked = role === 'captain' && request.fresh.some(({ text }) => text.includes('In which language?'))
        return asked ? call('agent_teams_send_message', { to: 'bob', content: 'In English.' }) : undefined
      },
    }),
  )
  onTestFinished(() => model.close())
  const { stdout, stderr } = await runHeadless({ model, plugin: PLUGIN_TARBALL, workspace, task: GOAL })
  expect(stderr).not.toContain('agent-team-web:')
  expect(stdout.trim()).toBe(FINAL_ANSWER)

  const team = store.read(liveId)
  expect(statuses(team)).toEqual(['completed', 'completed', 'completed', 'completed'])
  expect(team.tasks.map(({ attempts }) => attempts.length)).toEqual([2, 1, 1, 1])
  expect(findTask(team, 't2')?.attempts[0]?.questions).toMatchObject([{ answer: 'In English.' }])
  const heard = (sessionId: string | undefined) =>
    model.requests
      .findLast((request) => request.sessionId === sessionId)
      ?.messages.map(({ text }) => text)
      .join('\n')
  const tester = heard(team.members.find(({ name }) => name === '小林')?.id)
  expect(tester).toContain(UNREAD)
  expect(tester).toContain('Case 60 is handled')
  expect(heard(team.captainSessionId)).not.toContain('The fault was in the header row.')
})
