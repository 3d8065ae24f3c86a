import { expect, test } from 'vitest'
import { MISHAPS, type Mishap } from './weather.ts'
import { simulate } from './world.ts'

const SEEDS = 300

test(`every rule holds in ${SEEDS} seeded runs, in which every kind of mishap occurs`, {
  timeout: 600_000,
}, async () => {
  const failures: string[] = []
  const occurred = new Set<Mishap>()
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { violation, struck } = await simulate(seed)
    for (const mishap of struck) occurred.add(mishap)
    if (violation) failures.push(`Seed ${seed} breaks "${violation.rule}": ${violation.detail}`)
  }
  expect(failures, 'Replay one in packages/team-runtime: npm run simulate -- --seed <seed>').toEqual([])
  expect(occurred).toEqual(new Set(MISHAPS))
})

test.for([3, 5, 8])(
  'seed %i replays line for line, and its trace changes nothing',
  { timeout: 60_000 },
  async (seed) => {
    const [first, second]: [string[], string[]] = [[], []]
    const run = await simulate(seed, (line) => first.push(line))
    await simulate(seed, (line) => second.push(line))
    expect(first.length).toBeGreaterThan(20)
    expect(second).toEqual(first)
    expect(await simulate(seed)).toEqual(run)
  },
)
