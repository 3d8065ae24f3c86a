import { FINAL_ANSWER, gate, type TeamModelOptions, waitFor } from '@agent-team/testkit'
import { describe, expect, test } from 'vitest'
import { sharedDsh } from '../harness/dsh.ts'
import { GOAL, smallTeam, times } from '../harness/plans.ts'
import {
  begin,
  briefsOf,
  digestsOf,
  finished,
  heldUntil,
  obeying,
  order,
  refused,
  requestsOf,
  runToEnd,
  teamCall,
  undecided,
  write,
} from './steering.ts'

const dsh = sharedDsh()

const RISKY = { subject: 'Migrate', risk: 'high', acceptance: 'No row is lost.' }
const REJECTION = { verdict: 'reject', comment: 'Row 7 is lost.' } as const
const PASS = { verdict: 'pass', comment: 'All rows are there.' } as const

const gatedTeam = (options: Parameters<typeof smallTeam>[0] = {}) =>
  obeying(smallTeam({ tasks: [RISKY], create: { mode: 'standard' }, ...options }))
const rejecting = (count: number): TeamModelOptions['review'] => {
  const rejects = times(count)
  return () => (rejects() ? REJECTION : PASS)
}

describe('a review', () => {
  test('rejects, the author reworks, and a pass completes the task, with no request by the captain', async () => {
    const tasks = [
      { key: 'migrate', ...RISKY },
      { subject: 'Announce', dependencies: ['migrate'] },
    ]
    const captain = await dsh.open(gatedTeam({ tasks, review: rejecting(1), output: ({ round }) => `Draft ${round}.` }))
    await runToEnd(captain)

    const briefs = briefsOf(captain)
    expect(briefs.map(({ kind, taskId, member }) => `${member}: ${kind} ${taskId}`)).toEqual([
      'ada: task t1',
      'commissar: review t1',
      'ada: task t1',
      'commissar: review t1',
      'ada: task t2',
    ])
    expect(briefs[1]?.quoted).toMatch(/No row is lost\..*Draft 1\./s)
    expect(briefs[2]?.quoted).toContain(REJECTION.comment)
    expect(briefs[4]?.quoted).toContain('Draft 2.')
    expect(captain.memberRequests()).toHaveLength(briefs.length)
    // It creates the team, says so, and answers at the end.
    expect(captain.captainRequests()).toHaveLength(3)
    expect(await captain.task('t1')).toMatchObject({
      attempts: [{ outcome: 'rejected' }, { outcome: 'completed' }],
      reviews: [REJECTION, { ...PASS, reviewerName: 'commissar' }],
    })
  })

  test("is given to the captain's own gated work too", async () => {
    const captain = await dsh.open(gatedTeam())
    const create = teamCall('create', { name: 'own', tasks: [{ ...RISKY, assignee: 'captain' }] })
    const completion = teamCall('update_task', { task_id: 't1', status: 'completed', output: 'Mine.' })
    const results = await order(captain, create, teamCall('claim_task', { task_id: 't1' }), completion)
    expect(results[2]?.text).toBe('t1 goes to review.')
    await captain.team(({ phase }) => phase === 'finished')
    expect((await captain.task('t1')).reviews).toMatchObject([{ verdict: 'pass', reviewerName: 'commissar' }])
  })

  test('is not needed for ungated work, and the commissar then costs nothing', async () => {
    const captain = await dsh.open(gatedTeam({ tasks: [{ subject: 'Plain', risk: 'medium' }] }))
    await runToEnd(captain)
    expect(captain.requests()).toHaveLength(4)
    expect(await captain.subagents()).toHaveLength(1)
    expect((await captain.team()).members[1]).toMatchObject({ role: 'commissar', state: 'unstarted' })
  })

  test('cannot be given by the author or the captain, and the commissar cannot do or change the work', async () => {
    const selfReview = teamCall('review_task', { task_id: 't1', verdict: 'pass' })
    const completion = teamCall('update_task', { task_id: 't1', status: 'completed', output: 'Mine.' })
    const verdict = gate()
    const captain = await dsh.open(
      gatedTeam({
        work: ({ kind }) => [kind === 'task' ? selfReview : [completion, write('fix.txt')]],
        override: heldUntil(verdict, ({ brief, step }) => brief?.kind === 'review' && step === 1),
      }),
    )
    await begin(captain)
    const reviewing = await waitFor(() => requestsOf(captain, 'commissar')[1])
    expect(requestsOf(captain, 'ada')[1]?.toolResults).toMatchObject([{ isError: true }])
    expect(reviewing.toolResults).toMatchObject([{ isError: true }, refused('read-only')])
    const lowering = teamCall('revise', { edit: [{ task_id: 't1', risk: 'low' }] })
    expect(await order(captain, completion)).toMatchObject([refused('you do not hold it')])
    expect(await order(captain, selfReview, lowering)).toMatchObject([{ isError: true }, refused('stays gated')])
    expect((await captain.team()).tasks).toMatchObject([{ status: 'in_review' }])
    verdict.open()
    await finished(captain)
  })
})

describe('after three rejections', () => {
  async function thriceRejected() {
    const captain = await dsh.open(gatedTeam({ review: rejecting(3) }))
    await captain.prompt(GOAL)
    expect(await undecided(captain)).toMatch(/t1.*rejected 3 times.*Row 7 is lost/s)
    return captain
  }

  test("the captain is told and reminded, and the user's waiver completes the task and is recorded", async () => {
    const captain = await thriceRejected()
    expect(captain.memberRequests()).toHaveLength(6)

    const waiver = { type: 'waive_review', taskId: 't1', comment: 'Row 7 is test data.' } as const
    await expect(captain.act({ ...waiver, attemptId: 't1.1' })).rejects.toMatchObject({ code: 'stale' })
    await captain.act({ ...waiver, attemptId: 't1.3' })
    await finished(captain)
    expect(captain.memberRequests()).toHaveLength(6)
    const { reviews } = await captain.task('t1')
    expect(reviews.at(-1)).toMatchObject({ verdict: 'waived', reviewerName: 'user', comment: waiver.comment })
    expect(digestsOf(captain)[2]).toMatch(
      /The user did this: waive_review .*"t1".*\[review waived after 3 rejections\]/s,
    )
  })

  test('an ungated task that the captain puts in its place is reviewed too', async () => {
    const captain = await thriceRejected()
    const [result] = await order(captain, teamCall('revise', { cancel: ['t1'], add: [{ subject: 'Just do it' }] }))
    expect(result?.text).toContain('t2 will be reviewed')
    await finished(captain)
    expect((await captain.task('t2')).reviews).toMatchObject([PASS])
  })
})

describe('modes', () => {
  const plan = { name: 'modes', goal: 'Do the work.', members: [{ name: 'ada' }] }
  const create = (more: object) => teamCall('create', { ...plan, ...more })
  const setMode = (mode: string) => teamCall('set_mode', { mode })
  const add = (task: object) => teamCall('create_task', { tasks: [task] })
  const addCommissar = teamCall('add_member', { role: 'commissar' })
  const removeCommissar = teamCall('remove_member', { name: 'commissar' })
  const accepted = { isError: false }

  test('light refuses gated work and a commissar, by every way in', async () => {
    const captain = await dsh.open(obeying())
    const terms = [{ risk: 'high' }, { risk: 'critical' }, { milestone: true }]
    const gated = terms.map((each) => ({ subject: 'Gated', ...each }))
    const plans = [...gated.map((task) => ({ tasks: [task] })), { members: [{ role: 'commissar' }] }]
    const results = await order(captain, ...plans.map((each) => create({ mode: 'light', ...each })))
    expect(results).toMatchObject(plans.map(() => refused('light team')))
    expect((await captain.routes.get('/state', { sessionId: captain.id })).teams).toEqual([])

    await order(captain, create({ mode: 'light', approval: true, tasks: [{ subject: 'Plain' }] }))
    const raise = teamCall('revise', { edit: [{ task_id: 't1', risk: 'high' }] })
    const ways = [...gated.map(add), teamCall('revise', { add: gated }), raise, addCommissar]
    expect(await order(captain, ...ways)).toMatchObject(ways.map(() => refused('light team')))
    await expect(captain.act({ type: 'revise', add: [{ subject: 'Gated', milestone: true }] })).rejects.toMatchObject({
      code: 'gate',
    })
    expect(await captain.team()).toMatchObject({ members: [{ name: 'ada' }], tasks: [{ gated: false }] })
  })

  test.for(['standard', 'governed'])('light tightens to %s, which brings a commissar and is final', async (mode) => {
    const captain = await dsh.open(obeying())
    const changes = ['light', 'standard', 'governed'].map(setMode)
    const forCommissar = add({ subject: 'Work', assignee: 'commissar' })
    expect(await order(captain, create({ mode: 'light' }), setMode('light'), setMode(mode))).toMatchObject([
      accepted,
      refused('only goes from light'),
      accepted,
    ])
    expect(await order(captain, ...changes, addCommissar, forCommissar)).toMatchObject([
      ...changes.map(() => refused('only goes from light')),
      refused('already has a commissar'),
      refused('only reviews'),
    ])
    expect(await captain.team()).toMatchObject({ mode, members: [{ name: 'ada' }, { role: 'commissar' }] })
  })

  test('governed keeps its commissar from the captain and from the user', async () => {
    const captain = await dsh.open(obeying())
    const results = await order(captain, create({ mode: 'governed' }), removeCommissar)
    expect(results).toMatchObject([accepted, refused('keeps its commissar')])
    await expect(captain.act({ type: 'remove_member', name: 'commissar' })).rejects.toMatchObject({ code: 'gate' })
  })

  test('standard is the default; without its commissar gated work waits, and the captain is told the remedy', async () => {
    const removed = gate()
    const captain = await dsh.open(gatedTeam({ override: heldUntil(removed) }))
    const results = await order(captain, create({ tasks: [RISKY] }), removeCommissar, add(RISKY))
    removed.open()
    expect(results).toMatchObject([accepted, accepted, refused('Add a reviewer first')])
    const team = await captain.team(({ tasks }) => tasks[0]?.status === 'in_review')
    expect(team).toMatchObject({ mode: 'standard', tasks: [{ wait: { kind: 'no_reviewer' } }] })
    // It answers in prose, and so is reminded.
    await captain.team(({ health }) => health.level === 'blocked')
    const remedy = expect.stringContaining('agent_teams_add_member with role "commissar"')
    expect(digestsOf(captain)).toEqual([remedy, remedy])

    expect(await order(captain, addCommissar)).toMatchObject([accepted])
    await captain.waitForAnswer(FINAL_ANSWER)
    expect((await captain.task('t1')).reviews).toMatchObject([{ verdict: 'pass' }])
  })
})

test("a member without a name is named after its role, whose words are in its prompt in the goal's language", async () => {
  const members = [{ role: 'engineer' }, { role: '翻译' }]
  const tasks = members.map(({ role }) => ({ subject: '干活', role }))
  const captain = await dsh.open(smallTeam({ tasks, create: { goal: '把活干完。', members } }))
  await runToEnd(captain)
  const engineer = (await captain.routes.get('/settings', {})).roles.find(({ id }) => id === 'engineer')
  expect(requestsOf(captain, '技术员')[0]?.system).toContain(engineer?.text.zh.slogan)
  expect(requestsOf(captain, '翻译')[0]?.system).toContain('你的角色是 "翻译"')
})
