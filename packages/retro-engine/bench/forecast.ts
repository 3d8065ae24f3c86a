import { MemoryStore } from '@agent-team/team-kernel'
import { mean, median } from 'simple-statistics'
import { Learning } from '../src/index.ts'
import { type Bias, MAX_CONCURRENT, World } from './simulation.ts'

export const BIASES = {
  'far too long': { S: 0.15, M: 0.1, L: 0.1 },
  'about right': { S: 0.8, M: 0.8, L: 0.8 },
  'too short': { S: 2, M: 1.6, L: 1.5 },
  'far too long, in ms': { S: 0.05, M: 0.03, L: 0.03, given: 'in ms' },
  none: { S: 0.15, M: 0.1, L: 0.1, given: 'not at all' },
} satisfies Record<string, Bias>

interface Trial {
  bias: Bias
  /** Finished teams in the history, and how many of its own tasks the forecast team has completed. */
  earlier: number
  completed: number
  workspaces: number
}

/** Forecasts one team in each of many workspaces, and holds the forecasts against what then happened. */
export async function scoreForecast({ bias, earlier, completed, workspaces }: Trial) {
  const scores = []
  for (let seed = 1; seed <= workspaces; seed++) {
    const world = new World((seed * Math.SQRT2) % 1, bias)
    // Drawn first, so that it is the same team whatever the history.
    const { start, end, ends, at } = world.nextTeam()
    const learning = new Learning(new MemoryStore())
    for (let count = 0; count < earlier; count++) await learning.learn(world.nextTeam().at(Infinity))
    const now = ends[completed - 1] ?? start
    await learning.learn(at(now))
    const forecast = learning.forecast(at(now), now, MAX_CONCURRENT)
    if (!forecast) throw new Error('A team with open tasks got no forecast.')
    const { lowMs, midMs, highMs } = forecast
    const left = end - now
    scores.push({ error: Math.abs(midMs - left) / left, held: lowMs <= left && left <= highMs, width: highMs / lowMs })
  }
  return {
    error: median(scores.map(({ error }) => error)),
    coverage: mean(scores.map(({ held }) => Number(held))),
    width: median(scores.map(({ width }) => width)),
  }
}
