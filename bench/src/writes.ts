// How much the file store writes over a whole job.
import { readFileSync } from 'node:fs'
import { table, timed } from './figures.ts'
import { Workspace } from './workspace.ts'

/** Linux counts the bytes that a process has passed to write calls. */
const written = () => Number(/^wchar: (\d+)/m.exec(readFileSync('/proc/self/io', 'utf8'))?.[1])

async function column(size: number) {
  const workspace = new Workspace()
  const { runtime } = workspace
  const start = written()
  const teamId = await workspace.create('captain', size)
  let forUsage = 0
  const elapsed = await timed(async () => {
    for (let done = 0; done < size; done++) {
      const finish = await workspace.next(teamId)
      const sessionId = workspace.team(teamId).members.find(({ job }) => job?.brief.kind === 'given')?.id ?? ''
      const before = written()
      runtime.afterStep(sessionId, { usage: { fresh: 300, cached: 4000, output: 50 } })
      // The end of a turn that is not on record changes nothing, and commits what is pending at once.
      await runtime.turnEnded(sessionId, { turn: 'none', end: { kind: 'done' } })
      forUsage += written() - before
      await finish()
    }
  })
  await runtime.close()
  return {
    'Written in all': `${((written() - start) / 1e6).toFixed(1)} MB`,
    "For one request's usage, on average": `${(forUsage / size / 1000).toFixed(1)} kB`,
    Time: `${(elapsed / 1000).toFixed(1)} s`,
  }
}

export async function writes(): Promise<void> {
  if (process.platform !== 'linux') return console.log('Left out: only Linux counts what a process writes.')
  table({ '30 tasks': await column(30), '300 tasks': await column(300), '2,000 tasks': await column(2000) })
}
