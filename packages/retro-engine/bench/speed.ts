import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { TeamStore } from '@agent-team/team-kernel'
import { FileStore } from '@agent-team/team-kernel/node'
import { randomInt, randomLcg } from 'd3-random'
import { quantile } from 'simple-statistics'
import { Learning } from '../src/index.ts'
import { MINUTE, member, noted, putLibrary, task, team, worked } from '../test/teams.ts'
import { rowsOf } from './labelled.ts'

const source = randomInt.source(randomLcg(0.3))
const below = (bound: number) => source(bound)()

async function timed(what: string, runs: number, act: (run: number) => unknown) {
  const times: number[] = []
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    await act(run)
    times.push(performance.now() - start)
  }
  const ms = (share: number) => Number(quantile(times, share).toFixed(1))
  return { what, runs, 'median ms': ms(0.5), 'p95 ms': ms(0.95) }
}

/** Each entry joins two labelled lessons, so every word is in hundreds of entries: a hard case for an index. */
async function timeLibrary(store: TeamStore) {
  const rows = [...rowsOf('recall-tuning'), ...rowsOf('recall-held-out')]
  const lessons = rows.filter(([kind]) => kind === 'lesson')
  const tasks = rows
    .filter(([kind]) => kind === 'task')
    .map(([, , subject, description]) => task('t1', { subject, description }))
  const entries = Array.from({ length: 10_000 }, (_, index) => {
    const [, , subject, text] = lessons[index % lessons.length] ?? []
    const practice = `${text} ${lessons[below(lessons.length)]?.[3]} (${index})`
    return { id: `bp-${index}`, practice, sources: [{ teamId: `team-${index % 500}`, taskId: `t${index}`, subject }] }
  })
  await putLibrary(store, entries)
  const learning = new Learning(store)
  const recall = (run: number) => learning.recall(team('a', []), tasks[run % tasks.length]!)
  const learn = (run: number) =>
    learning.learn(team(`n${run}`, [noted('t1', `Shard ${run} of the ledger needs a vacuum.`)]))
  const first = await timed('10,000 entries: first recall, which reads the file', 1, recall)
  const answered = tasks.filter((_, run) => recall(run).length).length
  return [
    first,
    await timed(`10,000 entries: recall (${answered} of ${tasks.length} tasks get advice)`, 500, recall),
    await timed('10,000 entries: a page of 25', 50, (run) => learning.page({ offset: run * 25, limit: 25 })),
    await timed('10,000 entries: a verdict, then a page', 10, (run) =>
      learning.judge(`bp-${run}`, 'useful').then(() => learning.page({ limit: 25 })),
    ),
    await timed('10,000 entries: learn a new lesson, then recall', 10, (run) => learn(run).then(() => recall(run))),
  ]
}

async function timeTeam(store: TeamStore) {
  const members = Array.from({ length: 12 }, (_, index) => member(`m${index}`, ['engineer', 'qa'][index % 2]))
  const planned = Array.from({ length: 2000 }, (_, index) =>
    task(`t${index + 1}`, { estimateLevel: 'S', dependencies: index > 20 ? [`t${index - below(20)}`] : [] }),
  )
  const done = planned.map((plan, index) => {
    const attempts = [worked(1 + below(20), { member: `m${index % 12}`, claimedAt: index * 30 * MINUTE })]
    return task(plan.id, { ...plan, status: 'completed', attempts })
  })
  const after = (count: number) => team('big', [...done.slice(0, count), ...planned.slice(count)], { members })
  const learning = new Learning(store)
  return [
    await timed('2,000 tasks: first learn, half of them ended', 1, () => learning.learn(after(1000))),
    await timed('2,000 tasks: learn after one more ends', 100, (run) => learning.learn(after(1001 + run))),
    await timed('2,000 tasks: learn with nothing new', 100, () => learning.learn(after(1100))),
    await timed('2,000 tasks: duration of each', 100, () => planned.map(learning.duration(after(0)))),
    await timed('2,000 tasks: forecast, all open', 100, () => learning.forecast(after(0), 0, 6)),
  ]
}

export async function timeAll() {
  const folder = mkdtempSync(join(tmpdir(), 'retro-bench-'))
  try {
    return [
      ...(await timeLibrary(new FileStore(join(folder, 'a')))),
      ...(await timeTeam(new FileStore(join(folder, 'b')))),
    ]
  } finally {
    rmSync(folder, { recursive: true })
  }
}
