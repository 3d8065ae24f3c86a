// What lessons change for later jobs, and what a large library costs.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { median, ms, table } from './figures.ts'
import { type Outcome, playSeries, readSeries, type Series } from './series.ts'
import { Workspace } from './workspace.ts'

const named = (part: string) =>
  readdirSync(new URL('../series', import.meta.url)).filter((name) => name.startsWith(part))
const [TUNING, HELD_OUT] = [named('tuning'), named('held-out')]

const share = <T>(items: T[], test: (item: T) => boolean) => {
  const count = items.filter(test).length
  return `${count} of ${items.length}, ${Math.round((100 * count) / items.length)}%`
}

/** Each mistake comes back as it first came, and only the tasks differ. */
function withSameErrors({ lessons, jobs }: Series): Series {
  const failures = jobs.flatMap(({ tasks }) => tasks.flatMap(({ failure }) => failure ?? []))
  const first = (mistake?: string) => mistake && failures.find((failure) => failure.mistake === mistake)
  const same = jobs.map(({ goal, tasks }) => ({
    goal,
    tasks: tasks.map((work) => ({ ...work, failure: first(work.failure?.mistake) || work.failure })),
  }))
  return { lessons, jobs: same }
}

async function column(all: Series[]) {
  const outcomes: Outcome[] = []
  for (const series of all) outcomes.push(...(await playSeries(series)))
  const repeats = outcomes.filter(({ work, known }) => known.includes(work.failure?.mistake ?? ''))
  const shown = outcomes.flatMap(({ work, shown }) => shown.map((id) => work.fits.includes(id)))
  const wanted = outcomes.flatMap(({ work, known, shown }) =>
    work.fits.filter((id) => known.includes(id) && id !== work.failure?.mistake).map((id) => shown.includes(id)),
  )
  return {
    'Known mistakes that cost at most one failed step': share(repeats, ({ failedSteps }) => failedSteps <= 1),
    'Known mistakes that cost none': share(repeats, ({ failedSteps }) => failedSteps === 0),
    'Lessons shown that fit': share(shown, Boolean),
    'Other fitting lessons that were shown': share(wanted, Boolean),
  }
}

/** Each entry joins two lessons of the series, so every word is in hundreds of entries. */
function libraryOf(size: number) {
  const taught = [...TUNING, ...HELD_OUT].map(readSeries).flatMap(({ lessons, jobs }) =>
    jobs
      .flatMap(({ tasks }) => tasks)
      .flatMap((work) => {
        const text = lessons[work.teaches ?? work.failure?.mistake ?? '']
        return text ? { text, ...work } : []
      }),
  )
  const at = (place: number) => taught[place % taught.length] as (typeof taught)[number]
  return Array.from({ length: size }, (_, index) => {
    const { text, subject, touches: files, failure } = at(index)
    return {
      id: `bp-${index}`,
      practice: `${text} ${at(Math.floor(index / 7)).text} (${index})`,
      sources: [{ teamId: `team-${index % 500}`, taskId: `t${index}`, subject, files }],
      failures:
        failure && index % 3 === 0 ? [{ command: failure.command, error: failure.output.slice(0, 600) }] : undefined,
    }
  })
}

function firstBrief(size: number, start = 'started') {
  const runs = Array.from({ length: 7 }, () => {
    const { stateDir } = new Workspace()
    mkdirSync(join(stateDir, '_local'), { recursive: true })
    writeFileSync(
      join(stateDir, '_local', 'best-practices.json'),
      JSON.stringify({ practices: libraryOf(size) }, null, 2),
    )
    const script = fileURLToPath(new URL('first-brief.ts', import.meta.url))
    return JSON.parse(execFileSync(process.execPath, [script, stateDir, start], { encoding: 'utf8' })) as Record<
      string,
      number
    >
  })
  return Object.fromEntries(
    Object.keys(runs[0] ?? {}).map((what) => [what, ms(median(runs.map((run) => run[what] ?? 0)))]),
  )
}

export async function learning(): Promise<void> {
  console.log('A scripted member on a simulated host. The jobs are model-written and model-labelled.\n')
  table({
    'Held out': await column(HELD_OUT.map(readSeries)),
    'Held out, errors as they first came': await column(HELD_OUT.map(readSeries).map(withSameErrors)),
    'Tuned on': await column(TUNING.map(readSeries)),
  })
  console.log()
  table({
    'No practices': firstBrief(0),
    '100 practices': firstBrief(100),
    '10,000 practices': firstBrief(10_000),
    'The same, with no catchUp': firstBrief(10_000, 'cold'),
  })
}
