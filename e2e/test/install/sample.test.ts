import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findTask, type Team } from '@agent-team/team-kernel'
import { lastAttempt } from '@agent-team/team-kernel/internal'
import { FileStore } from '@agent-team/team-kernel/node'
import { LoopHost, type TeamRuntime, teamSettingsSchema } from '@agent-team/team-runtime'
import { openWorkspace } from '@agent-team/team-runtime/node'
import { call, FINAL_ANSWER, playHeadless, type TeamModelOptions } from '@agent-team/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { GOAL, smallTeam } from '../../harness/plans.ts'
import { bash } from '../steering.ts'
import { hashOf, thaw } from './frozen.ts'

const HASHES = {
  'format-1': '2beebf143ec39a07bbf23886a65f4c63e3b84fbdaca17027bdc92d1a116ed514',
  'format-2': '4028f192f54553c7dd04db1796c2a4941f4cc7fb16be0310183964e3e5653256',
}
const UNREAD = 'Try a file in UTF-16 as well.'

const folderOf = (format: string) => join(import.meta.dirname, '../../fixtures', format)
const statuses = (team: Team) => team.tasks.map(({ status }) => status)
const jobs = ({ members }: Team) => members.map(({ job }) => job && [job.taskId, job.brief.kind, job.state.kind])

/** A user who has the files of a sample, with one live team and one archived. */
function userWith(format: keyof typeof HASHES) {
  const { workspace, home, stateDir, checkoutsHome } = thaw(folderOf(format))
  const store = new FileStore(stateDir)
  const [[liveId = ''], [archivedId = '']] = [store.list(), store.listArchived()]

  /** A JSON file as it was frozen, but for the fields of these names. */
  const frozen = (path: string, without: string[] = []) =>
    JSON.parse(readFileSync(join(folderOf(format), path), 'utf8'), (key, value: unknown) =>
      without.includes(key) ? undefined : value,
    ) as object

  /** Opens the workspace with no model, and holds it to what every sample has. */
  async function open(): Promise<TeamRuntime> {
    vi.stubEnv('AGENT_TEAM_HOME', checkoutsHome)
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
    onTestFinished(async () => {
      await runtime.close()
      vi.unstubAllEnvs()
      expect(errors).toEqual([])
    })
    await opening.promise

    const reviewed = findTask(store.read(liveId), 't1')
    const output = reviewed && lastAttempt(reviewed)?.output
    expect(reviewed?.reviews.map(({ verdict }) => verdict)).toEqual(['reject', 'pass'])
    expect(output && (await runtime.board.text(liveId, output))).toMatch(/Case 60 .* “引号”, too\.$/)
    expect(await mailbox('captain')).toMatchObject({ messages: [{ from: 'ada' }], damaged: [] })
    expect(runtime.whoIs(store.read(archivedId).members[0]?.id ?? '')?.standing).toBe('retired')
    expect(runtime.learning.search({ text: 'CSV importer' })).toMatchObject([
      { text: expect.stringContaining('header row'), sources: [{ teamId: archivedId }], shown: [{ teamId: liveId }] },
    ])
    expect(teamSettingsSchema.parse(frozen('settings.json'))).toMatchObject(frozen('settings.json'))
    return runtime
  }

  /** Has the packed plugin adopt the live team and finish it. `heard` gives all that a seat's model was told. */
  async function finish({ work, override }: Pick<TeamModelOptions, 'work' | 'override'>) {
    const script = smallTeam({
      work,
      override: (turn) =>
        turn.reply.calls?.[0]?.name === 'agent_teams_create'
          ? call('agent_teams_create', { adopt: liveId })
          : override?.(turn),
    })
    const { stdout, stderr, requests } = await playHeadless(script, { workspace, home, task: GOAL })
    expect(stderr).not.toContain('agent-team-web:')
    expect(stdout.trim()).toBe(FINAL_ANSWER)

    const team = store.read(liveId)
    const heard = (seat: string) => {
      const id = team.members.find(({ name }) => name === seat)?.id ?? team.captainSessionId
      return requests.flatMap(({ sessionId, fresh }) => (sessionId === id ? fresh.map(({ text }) => text) : [])).join()
    }
    expect(heard('captain')).not.toContain('The fault was in the header row.')
    return { team, heard }
  }

  const mailbox = (key: string) => store.readMail(liveId, key, 0, 1)
  const pathOf = (name: string) => join(workspace, name)
  const file = (name: string) => (existsSync(pathOf(name)) ? readFileSync(pathOf(name), 'utf8') : undefined)
  return { store, liveId, archivedId, frozen, open, finish, mailbox, pathOf, file }
}

test.each(Object.entries(HASHES))('the sample of %s is as it was written', (format, hash) => {
  expect(hashOf(folderOf(format)), 'Users have such files. Make the code read them, and leave them alone').toBe(hash)
})

describe('format 1', () => {
  /** What format 2 keeps in another shape, or has no use for. */
  const RESHAPED = ['formatVersion', 'seen', 'hold', 'told', 'notices', 'wordedIn']

  test('every team, message, result, practice and setting is read', async () => {
    const { store, liveId, archivedId, frozen, open, mailbox } = userWith('format-1')
    await open()
    const [live, archived] = [store.read(liveId), store.read(archivedId)]
    expect(live).toMatchObject(frozen(`state/${liveId}/team.json`, RESHAPED))
    expect(archived).toMatchObject(frozen(`state/archive/${archivedId}/team.json`, RESHAPED))
    expect(jobs(live)).toEqual([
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
    expect(live.tasks[0]?.attempts.at(-1)?.checks).toMatchObject([{ command: 'cat parser.txt', exitCode: 0 }])
    expect(await mailbox('小林')).toMatchObject({ messages: [{ from: 'user', content: UNREAD }], damaged: [] })
  })

  test('the live team is adopted and finished by the packed plugin, and no work is done twice', async () => {
    const { team, heard } = await userWith('format-1').finish({
      override({ role, request }) {
        const asked = role === 'captain' && request.fresh.some(({ text }) => text.includes('In which language?'))
        return asked ? call('agent_teams_send_message', { to: 'bob', content: 'In English.' }) : undefined
      },
    })
    expect(statuses(team)).toEqual(['completed', 'completed', 'completed', 'completed'])
    expect(team.tasks.map(({ attempts }) => attempts.length)).toEqual([2, 1, 1, 1])
    expect(findTask(team, 't2')?.attempts[0]?.questions).toMatchObject([{ answer: 'In English.' }])
    expect(heard('小林')).toContain(UNREAD)
    expect(heard('小林')).toContain('Case 60 is handled')
  })
})

describe('format 2', () => {
  /** What the lines of changes.jsonl have changed since team.json. */
  const IN_CHANGES = ['revision', 'updatedAt', 'usage', 'steps']
  const MINE = 'mine, and not committed\n'

  test('every team, line of changes, message, result, practice and setting is read', async () => {
    const { store, liveId, archivedId, frozen, open, mailbox } = userWith('format-2')
    const { changes } = await open()
    const live = store.read(liveId)
    expect(live).toMatchObject(frozen(`state/${liveId}/team.json`, IN_CHANGES))
    expect(frozen(`state/${liveId}/team.json`)).toMatchObject({ members: { 1: { steps: 0 } } })
    expect(live.members[1]).toMatchObject({ name: 'bob', steps: 1 })
    expect(store.read(archivedId)).toMatchObject(frozen(`state/archive/${archivedId}/team.json`))
    expect(jobs(live)).toEqual([undefined, ['t4', 'given', 'working'], undefined, ['t3', 'given', 'working']])
    expect([live, changes.read(archivedId)].map(statuses)).toEqual([
      ['completed', 'cancelled', 'in_review', 'in_progress', 'pending'],
      ['completed', 'cancelled'],
    ])
    expect(await mailbox('commissar')).toMatchObject({ messages: [{ from: 'user', content: UNREAD }], damaged: [] })
  })

  test('changes are shown and undone, around what the user has written since', async () => {
    const { liveId, archivedId, open, pathOf, file } = userWith('format-2')
    const { changes } = await open()
    const added = async (teamId: string, taskId?: string) =>
      (await changes.diff(teamId, taskId)).text.match(/^\+[^+].*/gm)
    expect(await added(archivedId)).toEqual(['+It crashes.'])
    expect(await added(liveId)).toEqual(['+mended', '+for an empty file too'])
    expect(await added(liveId, 't3')).toEqual(['+通过'])

    writeFileSync(pathOf('parser.txt'), `later\n${file('parser.txt')}`)
    expect(await changes.undo(archivedId, 't1')).toEqual(['survey.txt'])
    expect(await changes.undo(liveId, 't1')).toEqual(['parser.txt'])
    expect(['survey.txt', 'parser.txt', 'notes.txt'].map(file)).toEqual([undefined, 'later\nstart\n', MINE])
  })

  test('the live team is adopted and finished by the packed plugin, from the work in its checkouts', async () => {
    const { finish, file } = userWith('format-2')
    const { team, heard } = await finish({
      work: ({ taskId }) => (taskId === 't4' ? [bash("echo 'Second half.' >> manual.txt")] : []),
      // Ignored files are watched by their times, which thawing changes. So bob is asked once whether he means them.
      override: ({ request }) =>
        request.toolResults.some(({ text }) => text.includes('which git ignores'))
          ? call('agent_teams_update_task', { task_id: 't4', status: 'completed' })
          : undefined,
    })
    expect(statuses(team)).toEqual(['completed', 'cancelled', 'completed', 'completed', 'completed'])
    expect(team.tasks.map(({ attempts }) => attempts.length)).toEqual([2, 1, 1, 1, 1])
    expect(team.finalRuns).toMatchObject([{ exitCode: 0 }])
    expect(['manual.txt', '试用.txt', 'banner.txt', 'notes.txt'].map(file)).toEqual([
      'First half.\nSecond half.\n',
      '通过\n',
      undefined,
      MINE,
    ])
    expect(heard('commissar')).toContain(UNREAD)
    expect(heard('commissar')).toContain('+通过')
  })
})
