// Teams in a real git repository, under DSH's sandbox: members work in checkouts, and their work lands in the user's files.
import { spawnSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  type Brief,
  call,
  currentBrief,
  FINAL_ANSWER,
  gate,
  guardedDir,
  playHeadless,
  scratchDir,
  scratchRepository,
  waitFor,
} from '@agent-team/testkit'
import { expect, test } from 'vitest'
import { type Conversation, sharedDsh } from '../harness/dsh.ts'
import { CHAIN, GOAL, smallTeam } from '../harness/plans.ts'
import {
  bash,
  begin,
  briefsOf,
  digestsOf,
  finished,
  heldUntil,
  newsIn,
  refused,
  requestsOf,
  teamCall,
  write,
} from './steering.ts'

const dsh = sharedDsh({ home: guardedDir('home') })

/** Aims at the user's tree in a way that only the sandbox can stop. */
const ESCAPE = 'touch "$(cat place)/escaped"'
/** A check that passes only under a sandbox that is rooted in a checkout. */
const CONFINED = `touch made-by-check && ! ${ESCAPE}`

/** A project in which the user has work that is not committed. */
function project() {
  const repository = scratchRepository({ 'list.txt': 'start\n', 'notes.txt': 'old\n', 'AGENTS.md': 'Use tabs.\n' })
  repository.write('notes.txt', 'mine\n')
  repository.write('place', repository.path)
  const changes = () => repository.git('status', '--porcelain').split('\n').filter(Boolean)
  return { ...repository, changes }
}

const resultsOf = (captain: Conversation, name: string) =>
  requestsOf(captain, name).flatMap(({ toolResults }) => toolResults)
const firstLine = (text = '') => text.split('\n', 1)[0] ?? ''

test("members' work is merged, checked and reviewed before it lands, and the user's own is safe", async () => {
  const repository = project()
  const head = repository.git('rev-parse', 'HEAD')
  const landed = gate()
  const steps: Record<string, string[]> = {
    'task t1 1': [
      `pwd; cat notes.txt; echo junk > notes.txt; git stash; git stash drop; git checkout -- .; git reset --hard`,
      `${ESCAPE}; echo ada > list.txt; touch a.txt`,
    ],
    'task t2 1': ['pwd; echo ben > list.txt'],
    'task t2 2': ["cat list.txt; printf 'ada\\nben\\n' > list.txt"],
    'task t3 1': ['pwd; echo reviewed > c.txt'],
    'review t3 1': ['pwd; cat c.txt'],
  }
  const work = ({ kind, taskId, round }: Brief) => (steps[`${kind} ${taskId} ${round}`] ?? []).map(bash)
  const captain = await dsh.open(
    smallTeam({
      members: ['ada', 'ben', 'cy'],
      create: { mode: 'standard', check: CONFINED },
      tasks: [
        { key: 'a', subject: 'First', assignee: 'ada' },
        { key: 'b', subject: 'Clashing', assignee: 'ben' },
        // Its own checkout never has both files.
        { key: 'c', subject: 'Gated', assignee: 'cy', risk: 'high', check: 'cat a.txt c.txt' },
        { subject: "Captain's", assignee: 'captain', dependencies: ['a', 'b', 'c'], check: 'cat own.txt' },
      ],
      work,
      async override({ brief, step, request, role }) {
        if (brief?.taskId === 't1') await waitFor(() => ['ben', 'cy'].every((name) => requestsOf(captain, name)[0]))
        else if (brief && step > 0) await landed.opened
        if (role === 'member' || !newsIn([request]).includes('Task t4 for')) return undefined
        return [write('own.txt'), teamCall('update_task', { task_id: 't4', status: 'completed', output: 'Done.' })]
      },
    }),
    { workspace: repository.path },
  )
  await begin(captain)
  await captain.team(({ counts }) => counts.completed === 1)
  landed.open()
  await finished(captain)

  expect(repository.changes()).toEqual([
    ' M list.txt',
    ' M notes.txt',
    '?? a.txt',
    '?? c.txt',
    '?? own.txt',
    '?? place',
  ])
  expect(['list.txt', 'notes.txt'].map(repository.read)).toEqual(['ada\nben\n', 'mine\n'])
  expect([repository.git('rev-parse', 'HEAD'), repository.git('stash', 'list')]).toEqual([head, ''])

  const [looked, escaped] = resultsOf(captain, 'ada')
  expect(looked?.text).toContain('\nmine\n')
  expect(escaped?.text).toMatch(/touch: .*escaped/)
  expect(newsIn(requestsOf(captain, 'ada'))).toContain('Use tabs.')
  expect(requestsOf(captain, 'ada')).toHaveLength(3)

  const mending = briefsOf(captain).findLast(({ taskId }) => taskId === 't2')
  expect(mending?.text).toContain('conflict')
  expect(resultsOf(captain, 'ben').at(-1)?.text).toContain('<<<<<<<')

  const review = briefsOf(captain).find(({ kind }) => kind === 'review')
  expect(review?.quoted).toContain('+reviewed')
  expect(review?.quoted).not.toContain('+ada')
  const names = ['ada', 'ben', 'cy', review?.member ?? '']
  const directories = names.map((name) => firstLine(resultsOf(captain, name)[0]?.text))
  expect(new Set([...directories, repository.path]).size).toBe(5)
  expect(resultsOf(captain, names[3] ?? '')[0]?.text).toContain('\nreviewed')

  for (const [id, files] of Object.entries({ t1: 'a.txt, list.txt', t3: 'c.txt', t4: 'own.txt' })) {
    expect(digestsOf(captain).at(-1)).toContain(`changed ${files} (`)
    const { checks = [] } = (await captain.task(id)).attempts.at(-1) ?? {}
    expect(new Set(checks.map(({ exitCode }) => exitCode))).toEqual(new Set([0]))
  }
  await waitFor(() => !directories.some(existsSync), { what: 'the checkouts to be deleted' })

  // The captain's file tool named its file, so the undo needs to leave no copy.
  await captain.act({ type: 'undo', taskId: 't4' })
  expect(repository.changes().join()).not.toContain('own.txt')
})

test('git works for members and checks of a repository in the temporary directory, which the sandbox hides', async () => {
  const workspace = scratchDir('repository')
  project().git('clone', '-q', '.', workspace)
  const history = 'git status --short && git log --format=%s && git show HEAD~:notes.txt'
  const work = () => [bash(`touch a.txt; ${history}`)]
  const captain = await dsh.open(smallTeam({ create: { check: history }, work }), { workspace })
  await begin(captain)
  const [seen] = await waitFor(() => requestsOf(captain, 'ada')[1]?.toolResults)
  expect(seen?.text).toMatch(/^\?\? a.txt\nThe workspace at the start[^]*\nold/)
  await finished(captain)
  expect((await captain.task('t1')).attempts).toMatchObject([{ checks: [{ exitCode: 0 }] }])
})

test("with full access a member still leaves the user's tree alone, and read-only holds a landing back", async () => {
  const repository = project()
  const held = gate()
  // It writes a while after it is told to end: the first time into its own task, the second time when that is handed in.
  const command = "trap 'sleep 0.5; test -e asked && touch litter; touch asked; exit' TERM; touch up; sleep 600 & wait"
  const lingering = [
    call('bash', { command, description: 'Serve', run_in_background: true }),
    bash('until rm up; do sleep 0.05; done'),
  ]
  const ask = teamCall('update_task', { task_id: 't1', question: 'Which port?' })
  const strays = [write(join(repository.path, 'stray.txt')), bash(`cd ${repository.path} && git stash`)]
  const captain = await dsh.open(
    smallTeam({
      tasks: CHAIN,
      work: ({ taskId }) =>
        taskId === 't1' ? [bash('pwd'), strays, lingering, ask, lingering] : [bash('sleep 0.6; touch b.txt')],
      override: heldUntil(held, ({ brief, step }) => brief?.taskId === 't2' && step > 0),
    }),
    { workspace: repository.path },
  )
  await captain.command('/permission danger-full-access')
  await begin(captain)
  await waitFor(() => newsIn(captain.captainRequests()).includes('Which port?'))
  await waitFor(async () => (await captain.subagents())[0]?.activity === 'inactive', { what: 'the member to rest' })
  await captain.act({ type: 'send_message', to: 'ada', content: 'Port 80.' })
  await waitFor(() => requestsOf(captain, 'ada')[7])
  expect(newsIn(requestsOf(captain, 'ada').slice(4, 5))).toMatch(/jobs were ended unfinished[^]*Port 80/)
  const [where, ...others] = resultsOf(captain, 'ada')
  const checkout = firstLine(where?.text)
  expect(others.slice(0, 2)).toMatchObject([refused(`use "${checkout}/stray.txt"`), refused(`use "${checkout}"`)])

  await captain.command('/permission read-only')
  held.open()
  await captain.team(({ pause }) => pause?.reason.code === 'read_only')
  expect(repository.read('b.txt')).toBeUndefined()
  await captain.command('/permission workspace-write')
  await finished(captain)
  expect(repository.changes()).toEqual([' M notes.txt', '?? asked', '?? b.txt', '?? place'])
})

test('after kill -9 a task and a check go on in their checkouts, and a member can still be spoken to', async () => {
  const repository = project()
  const go = join(guardedDir('signal'), 'go')
  const restarted = gate()
  const captain = await dsh.open(
    smallTeam({
      members: ['ada', 'ben'],
      tasks: [
        { subject: 'Half done', assignee: 'ada' },
        { subject: 'In its check', assignee: 'ben', check: `until [ -e ${go} ]; do sleep 0.05; done; ${CONFINED}` },
      ],
      work: ({ taskId }) =>
        (taskId === 't1' ? ['echo one > a.txt', `echo two >> a.txt; ${ESCAPE}`] : ['touch b.txt']).map(bash),
      async override({ brief, step, request }) {
        if (request.messages.some(({ text }) => text === 'Show it.'))
          return request.toolResults.find(({ name }) => name === 'bash')?.text ?? bash('cat a.txt')
        if (brief?.taskId === 't1' && step > 0) await restarted.opened
        return undefined
      },
    }),
    { workspace: repository.path, preset: 'minimal' },
  )
  await begin(captain)
  const { sessionId } = await waitFor(() => requestsOf(captain, 'ada')[1])
  await waitFor(() => spawnSync('pgrep', ['-f', go]).status === 0, { what: 'the check to run' })
  await dsh.web.kill()
  expect(repository.changes()).toEqual([' M notes.txt', '?? place'])
  writeFileSync(go, '')
  restarted.open()
  await dsh.web.restart()
  await finished(captain)
  expect(repository.changes()).toEqual([' M notes.txt', '?? a.txt', '?? b.txt', '?? place'])
  expect(repository.read('a.txt')).toBe('one\ntwo\n')

  expect(new Set((await captain.subagents()).map(({ label }) => label))).toEqual(new Set(['ada', 'ben']))
  await captain.subagent(sessionId).prompt('Show it.')
  await captain.subagent(sessionId).waitForAnswer('one\ntwo')
})

test('a headless run waits until its work has landed, under the code preset', async () => {
  const repository = project()
  const script = smallTeam({ create: { check: CONFINED }, work: () => [[bash(`${ESCAPE}; true`), write('a.txt')]] })
  const place = { home: guardedDir('home'), workspace: repository.path }
  const run = await playHeadless(script, { ...place, task: GOAL, preset: 'code' })
  expect(run).toMatchObject({ exitCode: 0, stdout: `${FINAL_ANSWER}\n` })
  expect(repository.changes()).toEqual([' M notes.txt', '?? a.txt', '?? place'])
  expect(run.requests.filter(currentBrief)).toHaveLength(2)
  expect(newsIn(run.requests)).toContain('Passed on the final tree')
})
