// What members' conversations cost over a long job, by when they start afresh.
import { type LongJobOptions, longJob, scratchRepository } from '@agent-team/testkit'
import { table, thousands } from './figures.ts'
import { answered, withDsh } from './web.ts'

const JOBS: Record<string, LongJobOptions> = {
  'The long job': {},
  'A third of its tasks rejected once': { reworkEvery: 3 },
  'Three tasks in a row on the same files': { relatedRun: 3 },
  'Two files of 450 tokens a task': { reads: 2, fileTokens: 450 },
  'Twelve files of 3,000 tokens, 16 tasks': { reads: 12, fileTokens: 3000, layers: 4 },
}

const column = (config: Record<string, unknown>) =>
  withDsh({ config }, async (play) => {
    const cells: Record<string, string> = {}
    for (const [title, options] of Object.entries(JOBS)) {
      const job = longJob(options)
      const { requests } = await play(job.script, job.prompt, answered(job.answer), scratchRepository(job.files).path)
      const { billed, requests: count, conversations } = job.measure(requests)
      cells[title] = `${thousands(billed)}; ${count} in ${conversations}`
    }
    return cells
  })

export async function long(): Promise<void> {
  table({
    '`auto`': await column({}),
    '`always`': await column({ freshStart: 'always' }),
    '`never`': await column({ freshStart: 'never' }),
  })
}
