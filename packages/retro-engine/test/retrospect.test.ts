import type { Task } from '@agent-team/team-kernel'
import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { budgetState } from '../src/estimates.ts'
import { DEFAULT_ESTIMATES, estimateOf, retrospect, signalsOf, timingOf, wantsNote } from '../src/index.ts'
import { attempt, MINUTE, task, team, worked, working } from './teams.ts'

const small = (rest: Partial<Task>) => task('t1', { estimateLevel: 'S', ...rest })
const retroOf = (rest: Partial<Task>, goal = 'Ship it') =>
  retrospect(team('a', [], { goal }), small(rest), 999 * MINUTE, DEFAULT_ESTIMATES)
const check = (failedBefore: boolean) => ({ at: 0, command: 'npm test', exitCode: 1, tail: '', failedBefore })

describe('timing', () => {
  it('keeps work apart from waiting, over all attempts', () => {
    const first = attempt([
      ['queued', 1],
      ['work', 4],
      ['review', 30],
    ])
    const second = attempt(
      [
        ['work', 2],
        ['paused', 60],
        ['work', 3],
      ],
      { claimedAt: 100 * MINUTE },
    )
    expect(timingOf({ attempts: [first, second] }, 999 * MINUTE)).toMatchObject({
      workedMs: 9 * MINUTE,
      waitedMs: 91 * MINUTE,
      waits: { queued: MINUTE, review: 30 * MINUTE, paused: 60 * MINUTE },
    })
  })

  it('counts work that is going on up to now, and also gives the part that does not move', () => {
    const timing = timingOf({ attempts: [worked(2), working({ claimedAt: 10 * MINUTE })] }, 13 * MINUTE)
    expect(timing).toMatchObject({ workedMs: 5 * MINUTE, settledMs: 2 * MINUTE, workingSince: 10 * MINUTE })
  })

  it('gives no negative time when the clock is set back', () => {
    expect(timingOf({ attempts: [working({ claimedAt: 5000 })] }, 0).workedMs).toBe(0)
  })

  it('accounts for every moment of an attempt once', async () => {
    const stretch = fc.tuple(fc.constantFrom('work', 'queued', 'answer', 'review', 'down'), fc.nat(500))
    const holds = fc.property(fc.array(stretch), (stretches) => {
      const one = attempt(stretches)
      const { workedMs, waitedMs } = timingOf({ attempts: [one] }, 0)
      expect(workedMs + waitedMs).toBe(one.completedAt)
    })
    await fc.assert(holds, { seed: 1 })
  })

  it('sums what the attempts produced, and measures the latest output in full', () => {
    const usage = { fresh: 10, cached: 100, output: 1 }
    const attempts = [
      worked(1, { usage, signalNote: 'half done' }),
      worked(1, { usage, output: { head: 'x', length: 5000 } }),
    ]
    expect(signalsOf({ attempts })).toEqual({
      steps: 2,
      updates: 2,
      messages: 0,
      outputChars: 5000,
      usage: { fresh: 20, cached: 200, output: 2 },
      note: 'half done',
    })
  })
})

describe('estimates', () => {
  it.each([
    [{ estimateLevel: 'S', estimatedMs: 1 }, 15 * MINUTE],
    [{ estimateLevel: 'M' }, 45 * MINUTE],
    [{ estimateLevel: 'L' }, undefined],
    [{ estimateLevel: 'L', estimatedMs: 7 }, 7],
    [{ estimatedMs: 7 }, 7],
    [{}, undefined],
  ] as const)('bounds %o at %s ms', (terms, ms) => {
    expect(estimateOf(terms, DEFAULT_ESTIMATES)?.ms).toBe(ms)
  })

  it('warns past the configured estimate and calls an overrun past its factor', () => {
    const estimate = estimateOf({ estimateLevel: 'S' }, { ...DEFAULT_ESTIMATES, smallMs: 100 })
    expect([100, 101, 150, 151].map((ms) => budgetState(ms, estimate))).toEqual(['ok', 'warn', 'warn', 'over'])
  })
})

describe('a retrospective', () => {
  it.each<[string, Partial<Task>, string]>([
    ['work within its estimate', { attempts: [worked(10)] }, 'on_time'],
    ['long work', { attempts: [worked(30)] }, 'underestimated'],
    ['long work on changed terms', { attempts: [worked(30, { revised: true })] }, 'requirement-change'],
    ['a rejection', { attempts: [worked(3, { outcome: 'rejected' }), worked(3)] }, 'member-efficiency'],
    ['an overrun after a broken turn', { attempts: [worked(12, { outcome: 'error' }), worked(12)] }, 'environment'],
    ['a broken turn that cost little', { attempts: [worked(0, { outcome: 'error' }), worked(5)] }, 'on_time'],
    ['an overrun on failed checks', { attempts: [worked(30, { checks: [check(false)] })] }, 'member-efficiency'],
    ['checks that failed without it too', { attempts: [worked(30, { checks: [check(true)] })] }, 'underestimated'],
    [
      'a long wait for an answer',
      {
        attempts: [
          attempt([
            ['work', 2],
            ['answer', 40],
          ]),
        ],
      },
      'dependency-blocked',
    ],
    [
      'a long outage',
      {
        attempts: [
          attempt([
            ['work', 2],
            ['down', 40],
          ]),
        ],
      },
      'environment',
    ],
    [
      'a long pause',
      {
        attempts: [
          attempt([
            ['work', 2],
            ['paused', 400],
          ]),
        ],
      },
      'on_time',
    ],
    ['a quick failure', { status: 'failed', attempts: [worked(1, { outcome: 'failed' })] }, 'other'],
    ['a task cancelled before it began', { status: 'cancelled' }, 'other'],
    ['work with no estimate', { estimateLevel: undefined, attempts: [worked(500)] }, 'other'],
  ])('finds the cause of %s', (_, rest, cause) => {
    expect(retroOf(rest)).toMatchObject({ cause, causeSource: 'auto' })
  })

  it('does not hold a review against the estimate', () => {
    const retro = retroOf({
      attempts: [
        attempt([
          ['work', 10],
          ['review', 90],
        ]),
      ],
    })
    expect(retro).toMatchObject({ actualMs: 10 * MINUTE, waitedMs: 90 * MINUTE, overran: false })
  })

  it('names the level that would have fitted, in the language of the team', () => {
    expect(retroOf({ attempts: [worked(30)] })).toMatchObject({
      summary: 'Worked 30 min against an estimate of 15 min (2.0x).',
      recommendation: 'Level M would have fitted.',
    })
    expect(retroOf({ attempts: [worked(30)] }, '发布新版本')).toMatchObject({
      summary: '实际工作 30 分钟，预估 15 分钟（2.0 倍）。',
      recommendation: '定为 M 级更合适。',
    })
  })

  it('takes the cause from the record, and the latest note', () => {
    const notes = ['Guess.', 'Ask first.'].map((retroNote) => worked(1, { outcome: 'rejected', retroNote }))
    expect(retroOf({ attempts: [...notes, worked(1)] })).toMatchObject({
      cause: 'member-efficiency',
      causeSource: 'auto',
      retroNote: 'Ask first.',
    })
  })
})

it.each([
  ['routine work', [working()], 20, false],
  ['an overrun', [working()], 23, true],
  ['a rejection', [worked(1, { outcome: 'rejected' }), working()], 1, true],
  ['a retry', [worked(1, { outcome: 'error' }), working()], 1, true],
  ['an overrun that has its note', [working({ retroNote: 'Ask first.' })], 23, false],
])('decides whether to ask for a note after %s', (_, attempts, minutes, wanted) => {
  expect(wantsNote(small({ status: 'in_progress', attempts }), minutes * MINUTE, DEFAULT_ESTIMATES)).toBe(wanted)
})
