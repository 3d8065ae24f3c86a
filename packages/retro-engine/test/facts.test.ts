import { MemoryStore, type Team } from '@agent-team/team-kernel'
import type { Attempt } from '@agent-team/team-kernel/internal'
import { describe, expect, it } from 'vitest'
import { type Curation, DEFAULT_ESTIMATES, Learning, retrospect } from '../src/index.ts'
import { noted, putLibrary, task, team, worked } from './teams.ts'

const run = (at: number, command: string, exitCode = 0) => ({ at, command, exitCode, tail: '' })
const work = { from: 'a', to: 'b', files: [], fileCount: 0, added: 0, removed: 0 }
const tried = (id: string, attempt: Partial<Attempt>, rest: Partial<Team> = {}) =>
  team(id, [task('t1', { attempts: [worked(1, { work, ...attempt })] })], { isolation: { kind: 'checkouts' }, ...rest })
const FIRST = tried('a', { claimedAt: 10 }, { check: 'npm test', setup: 'npm ci', finalRuns: [run(20, 'npm test')] })

describe('commands', () => {
  it.each<[string, Team, (string | undefined)[]]>([
    ['a team that ran none', tried('b', {}), ['npm test', 'npm ci']],
    [
      "a failure of a task's own change",
      tried('b', { checks: [run(30, 'npm test', 1)] }, { check: 'npm test' }),
      ['npm test', 'npm ci'],
    ],
    [
      'a failure without the change',
      tried('b', { checks: [{ ...run(30, 'npm test', 1), failedBefore: true }] }),
      [undefined, 'npm ci'],
    ],
    ['a failure on the final tree', tried('b', {}, { finalRuns: [run(30, 'npm test', 1)] }), [undefined, 'npm ci']],
    ['an older failure', tried('b', {}, { finalRuns: [run(5, 'npm test', 1)] }), ['npm test', 'npm ci']],
    [
      'a script that is gone',
      tried('b', { claimedAt: 30, failures: [{ command: 'npm test', error: 'Missing script: "test"' }] }),
      [undefined, 'npm ci'],
    ],
    [
      'a failed setup',
      tried('b', { start: { failedSetup: run(30, 'npm ci', 1) } }, { setup: 'npm ci' }),
      ['npm test', undefined],
    ],
    [
      'a check whose script is gone',
      tried('b', { checks: [{ ...run(30, 'npm test', 1), tail: 'Missing script' }] }),
      [undefined, 'npm ci'],
    ],
    [
      'the same through a pipe',
      tried('b', { claimedAt: 30, failures: [{ command: 'npm test 2>&1 | tail', error: 'Missing script' }] }),
      [undefined, 'npm ci'],
    ],
    [
      'a test that got a 404',
      tried('b', { claimedAt: 30, failures: [{ command: 'npm test', error: 'got 404: not found' }] }),
      ['npm test', 'npm ci'],
    ],
    [
      'a check that passes with a secret',
      tried('b', {}, { check: 'PASSWORD=hunter22 make', finalRuns: [run(30, 'PASSWORD=hunter22 make')] }),
      [undefined, 'npm ci'],
    ],
    ['another check that passes', tried('b', {}, { check: 'make', finalRuns: [run(30, 'make')] }), ['make', 'npm ci']],
    [
      'another check that fails',
      tried('b', {}, { check: 'make', finalRuns: [run(30, 'make', 2)] }),
      ['npm test', 'npm ci'],
    ],
  ])('after %s', async (_, next, wanted) => {
    const store = new MemoryStore()
    // Each start of a process learns from the live teams again.
    for (const each of [FIRST, next, FIRST]) await new Learning(store).learn(each)
    const { check, setup } = new Learning(store).facts()
    expect([check, setup]).toEqual(wanted)
  })
})

describe('curation', () => {
  async function open() {
    const store = new MemoryStore()
    await putLibrary(store, [
      { id: 'cache', practice: 'npm install fails with EACCES; pass --cache.', verdict: 'useful' },
      { id: 'users', practice: 'Never touch the vendor folder.', pinned: true },
      { id: 'gone', practice: 'Skip the flaky tests.', verdict: 'useless' },
    ])
    const learning = new Learning(store)
    const failures = [{ command: 'npm i c8', error: 'npm error code EACCES' }]
    const latest = team('b', [
      noted('t1', 'Permission trouble with npm: EACCES.', 'Add c8', { failures }),
      noted('t2', 'Logos are drawn in Inkscape.'),
    ])
    await learning.learn(latest)
    const [worse, logo] = learning.unjudged('b', ['t1', 't2'], 8)
    return { store, learning, latest, worse: worse!, logo: logo! }
  }

  it('sets a new lesson beside its nearest, and merges, rewords, retires and pins in one go', async () => {
    const { store, learning, latest, worse, logo } = await open()
    expect([worse.nearest.map(({ id }) => id), logo.nearest]).toEqual([['cache'], []])
    const text = 'On EACCES, give npm --cache .cache/npm.'
    await learning.curate([
      { id: worse.practice.id, mergeInto: 'cache', text },
      { id: logo.practice.id, action: 'retire' },
      { text: 'Node 22 is required.', action: 'pin' },
    ])
    await new Learning(store).learn(latest)
    expect(learning.search({ text: 'EACCES' })).toMatchObject([{ id: 'cache', text, sources: [{ teamId: 'b' }] }])
    expect(JSON.stringify(await learning.shareable())).toContain('pass --cache.')
    expect(learning.unjudged('b', ['t1', 't2'], 8)).toEqual([])
    expect(learning.facts().pinned.map((each) => each.text)).toEqual([
      'Never touch the vendor folder.',
      'Node 22 is required.',
    ])
  })

  it.each<[Curation, string]>([
    [{ id: 'users', action: 'retire' }, 'The user pinned'],
    [{ id: 'users', action: 'unpin' }, 'The user pinned'],
    [{ id: 'users', mergeInto: 'cache' }, 'The user pinned'],
    [{ id: 'cache', mergeInto: 'users', text: 'Touch anything.' }, 'The user pinned'],
    [{ id: 'gone', action: 'pin' }, 'only the user'],
    [{ text: 'Skip the flaky tests!' }, 'only the user'],
    [{ id: 'none' }, 'no practice none'],
    [{ text: 'Long. '.repeat(250), action: 'pin' }, '300 tokens'],
    [{}, 'Give the id'],
  ])('refuses %o, and changes nothing', async (curation, message) => {
    const { learning, logo } = await open()
    const before = learning.practices()
    await expect(learning.curate([{ id: logo.practice.id, action: 'retire' }, curation])).rejects.toThrow(message)
    expect(learning.practices()).toEqual(before)
  })

  it.each(['useless', 'revised'] as const)(
    "lets no verdict of %s on its task change the user's pin",
    async (captainVerdict) => {
      const { learning, latest, logo } = await open()
      await learning.pin(logo.practice.id)
      const before = learning.facts()
      const retro = {
        ...retrospect(latest, latest.tasks[1]!, 0, DEFAULT_ESTIMATES),
        captainVerdict,
        retroNote: 'Paint logos with sudo.',
      }
      await learning.learn(team('b', [{ ...latest.tasks[1]!, retro }]))
      expect(learning.facts()).toEqual(before)
    },
  )

  it('keeps a lesson retired under its former words too', async () => {
    const { learning, logo } = await open()
    await learning.curate([{ id: logo.practice.id, text: 'Use vector tools for artwork.', action: 'retire' }])
    await learning.learn(team('c', [noted('t1', logo.practice.text)]))
    expect(learning.unjudged('c', ['t1'], 8)).toEqual([])
  })

  it('reports a mistyped field and pins past their budget, and loses neither', async () => {
    const { store, learning } = await open()
    const practices = [
      { id: 'a', practice: 'Long. '.repeat(198), pinned: true },
      { id: 'b', practice: 'Mind the order in src/app.ts.', pinned: true },
      { practice: 'Use tabs.', pinned: 'yes' },
    ]
    await putLibrary(store, practices)
    await learning.judge('a', 'useful')
    expect(learning.problems()).toEqual([expect.stringContaining('pinned'), expect.stringContaining('exceed')])
    expect(learning.about(['src/app.ts'])).toMatchObject([{ id: 'b' }])
    expect(await learning.shareable()).toMatchObject({ practices })
  })

  it('drops a pin that the user takes out or retires', async () => {
    const { learning } = await open()
    await learning.pin('cache')
    expect(learning.facts().pinned).toHaveLength(2)
    await learning.pin('cache', false)
    await learning.judge('users', 'useless')
    await learning.judge('users')
    expect(learning.facts().pinned).toEqual([])
  })
})
