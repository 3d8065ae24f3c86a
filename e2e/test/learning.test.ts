import { expect, test } from 'vitest'
import { sharedDsh } from '../harness/dsh.ts'
import { smallTeam } from '../harness/plans.ts'
import { bash, briefsOf, digestsOf, runToEnd, teamCall } from './steering.ts'

const dsh = sharedDsh()

const LESSON = 'Run the Postgres migration inside a transaction, because a failed index build leaves the table locked.'
const FITTING = { subject: 'Write the Postgres migration for the orders index' }
const UNRELATED = { subject: 'Draw the logo' }

test("one team's lesson reaches the next team's fitting brief alone, for as long as the user finds it useful", async () => {
  const ending = teamCall('update_task', { task_id: 't1', status: 'completed', output: 'Done.', retro_note: LESSON })
  const teacher = await dsh.open(
    smallTeam({
      tasks: [{ subject: 'Add a Postgres migration with an index' }],
      override: ({ brief }) => brief && ending,
    }),
  )
  await runToEnd(teacher)
  expect(digestsOf(teacher)[0]).toContain(LESSON)
  const library = async () => (await teacher.routes.get('/practices', { sessionId: teacher.id })).practices
  await expect.poll(library, { timeout: 30_000 }).toMatchObject([{ text: LESSON }])

  async function nextTeam(...tasks: { subject: string }[]) {
    const captain = await dsh.open(smallTeam({ tasks }), { workspace: teacher.workspace })
    await runToEnd(captain)
    const briefs = briefsOf(captain)
    return { captain, briefs: tasks.map((task) => briefs.find(({ subject }) => subject === task.subject)?.text) }
  }

  const { captain, briefs } = await nextTeam(FITTING, UNRELATED)
  expect(briefs).toEqual([expect.stringContaining(`(unconfirmed) ${LESSON}`), expect.not.stringContaining('Advice')])
  expect(captain.memberRequests()).toHaveLength(2)
  await expect.poll(library, { timeout: 30_000 }).toMatchObject([
    {
      sources: [{ teamId: (await teacher.team()).id, taskId: 't1' }],
      shown: [{ teamId: (await captain.team()).id, taskId: 't1', outcome: 'on_time' }],
    },
  ])

  const practiceId = (await library())[0]?.id ?? ''
  await captain.act({ type: 'judge_practice', practiceId, verdict: 'useful' })
  expect((await nextTeam(FITTING)).briefs).toEqual([expect.stringContaining(`> ${LESSON}`)])
  const teamless = await dsh.open(smallTeam(), { workspace: teacher.workspace })
  const action = { type: 'judge_practice', practiceId, verdict: 'useless' } as const
  await teamless.routes.post('/action', { sessionId: teamless.id, teamId: '', action })
  expect((await nextTeam(FITTING)).briefs).toEqual([expect.not.stringContaining('Advice')])
})

test.for(['standard', 'minimal'])(
  'under the %s preset, a command that fails as one did before gets its remedy',
  async (preset) => {
    const REMEDY = 'The fetch script fails with EACCES on its cache; pass --cache .cache to it.'
    const failing = (name: string) => bash(`echo "fetch: EACCES: cannot write cache entry for ${name}" >&2; false`)
    async function job(subject: string, name: string, workspace?: string) {
      const ending = teamCall('update_task', {
        task_id: 't1',
        status: 'completed',
        output: 'Done.',
        retro_note: workspace ? undefined : REMEDY,
      })
      const replies = [failing(name), ending]
      const team = smallTeam({
        tasks: [{ subject }],
        override: ({ role }) => (role === 'captain' ? undefined : replies.shift()),
      })
      const captain = await dsh.open(team, { preset, workspace })
      await runToEnd(captain)
      return { captain, told: captain.memberRequests().map(({ fresh }) => fresh.map(({ text }) => text).join()) }
    }
    const first = await job('Add the linter', 'eslint')
    expect(first.told[1]).toContain('add retro_note')
    const { told } = await job('Measure coverage', 'c8', first.captain.workspace)
    expect(told).toEqual([expect.not.stringContaining(REMEDY), expect.stringContaining(REMEDY)])
  },
)
