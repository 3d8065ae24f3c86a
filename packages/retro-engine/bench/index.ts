// node bench/index.ts [forecast] [tuning] [held-out] [speed]
import { BIASES, scoreForecast } from './forecast.ts'
import { judgePairs, judgeRecall, type Part } from './labelled.ts'
import { timeAll } from './speed.ts'

const percent = (share: number) => `${Math.round(share * 100)}%`
const tally = <T>(items: T[], test: (item: T) => unknown) => `${items.filter(test).length}/${items.length}`

async function forecast() {
  const rows = []
  for (const [estimates, bias] of Object.entries(BIASES)) {
    for (const [earlier, completed] of [
      [0, 3],
      [1, 0],
      [10, 0],
      [10, 3],
    ] as const) {
      const { error, coverage, width } = await scoreForecast({ bias, earlier, completed, workspaces: 300 })
      rows.push({
        estimates,
        'earlier teams': earlier,
        'own tasks done': completed,
        'median error': percent(error),
        '80% range held': percent(coverage),
        'high/low': Number(width.toFixed(1)),
      })
    }
  }
  console.log('Forecast of the time left, on simulated data')
  console.table(rows)
}

async function labelled(part: Part) {
  const [allPairs, allTasks] = [await judgePairs(part), await judgeRecall(part)]
  const columns = ['en', 'zh'].map((language) => {
    const pairs = allPairs.filter((pair) => pair.language === language)
    const tasks = allTasks.filter((task) => task.language === language)
    const merged = (label: string) =>
      tally(
        pairs.filter((pair) => pair.label === label),
        ({ result }) => result === 'merged',
      )
    const shown = tasks.flatMap(({ shown, wanted }) => shown.map((id) => wanted.includes(id)))
    return {
      'same lesson merged': merged('same'),
      'reworded lesson merged': merged('reworded'),
      'negation merged (wrong)': merged('negated'),
      'other lesson merged (wrong)': merged('different'),
      'pair with a note taken for boilerplate (wrong)': tally(pairs, ({ result }) => result === 'dropped'),
      'fitting lesson recalled': tally(
        tasks.filter(({ wanted }) => wanted.length),
        ({ wanted, shown }) => wanted.every((id) => shown.includes(id)),
      ),
      'recalled lesson fits': tally(shown, Boolean),
      'unrelated task got none': tally(
        tasks.filter(({ wanted }) => !wanted.length),
        ({ shown }) => !shown.length,
      ),
    }
  })
  const [en = {}, zh = {}]: Record<string, string>[] = columns
  console.log(`Merging and recall, on the model-labelled ${part} set`)
  console.table(Object.fromEntries(Object.keys(en).map((measure) => [measure, { en: en[measure], zh: zh[measure] }])))
}

const BENCHMARKS: Record<string, () => Promise<void>> = {
  forecast,
  tuning: () => labelled('tuning'),
  'held-out': () => labelled('held-out'),
  speed: async () => console.table(await timeAll()),
}

const names = process.argv.slice(2)
for (const name of names.length ? names : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name]
  if (!benchmark) throw new Error(`There is no benchmark ${name}. Choose from ${Object.keys(BENCHMARKS).join(', ')}.`)
  await benchmark()
}
