import * as fs from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { FileStore } from '../../src/node/index.ts'
import { encodeEntry, replay } from '../../src/node/journal.ts'
import type { Team } from '../../src/schema/team.ts'
import { failingAt } from './faulty-disk.ts'
import { filesIn, refusal, scratchStateDir } from './scratch.ts'
import { archive, captainsMail, change, count, newTeam, task } from './teams.ts'

/** With no event, as when a request's usage is recorded. */
const quietly = (edit: (team: Team) => unknown, letters?: string[]) => (before: Team) => ({
  ...change(edit, letters)(before),
  events: [],
})
const spend = quietly((team) => team.captain.usage.fresh++)

async function withJournal(fields?: Partial<Team>) {
  const dir = scratchStateDir()
  const store = new FileStore(dir)
  await store.create(newTeam('a', fields))
  const [teamFile, journal] = [join(dir, 'a/team.json'), join(dir, 'a/changes.jsonl')]
  const original = fs.readFileSync(teamFile, 'utf8')
  await store.update('a', spend)
  return { dir, store, teamFile, journal, original, reopened: () => new FileStore(dir).read('a') }
}

const manyTasks = Array.from({ length: 1000 }, (_, index) => task(`t${index + 1}`))

it('records usage in one short line, which other stores follow and watchers hear of', async () => {
  const { dir, store, teamFile, journal, original } = await withJournal()
  const other = new FileStore(dir)
  const [before, stamp, changed] = [other.read('a'), other.stampOf('a'), vi.fn()]
  onTestFinished(other.watch('a', changed))
  await store.update('a', spend)
  await vi.waitUntil(() => changed.mock.calls.length > 0)
  expect([other.read('a'), other.read('a').captain.usage.fresh]).toEqual([store.read('a'), 2])
  expect(other.read('a').tasks).toBe(before.tasks)
  expect(other.stampOf('a')).not.toBe(stamp)
  expect([fs.readFileSync(teamFile, 'utf8'), fs.statSync(journal).size < 250]).toEqual([original, true])
})

it.each<[string, Parameters<FileStore['update']>[1]]>([
  ['an event in a small team', count],
  ['a pause', quietly((team) => (team.phase = 'paused'))],
  ['the last task', quietly((team) => team.tasks.map((each) => (each.status = 'cancelled')))],
  ['a change too long for the journal', quietly((team) => (team.goal = 'x'.repeat(70_000)))],
])('leaves team.json whole after %s', async (_, decide) => {
  const { store, teamFile, journal } = await withJournal()
  await store.update('a', decide)
  expect([JSON.parse(fs.readFileSync(teamFile, 'utf8')), fs.existsSync(journal)]).toEqual([store.read('a'), false])
})

it("appends a large team's events too, and archives it whole", async () => {
  const { dir, store, teamFile, original, reopened } = await withJournal({ tasks: manyTasks })
  await store.update('a', count)
  expect([fs.readFileSync(teamFile, 'utf8'), reopened()]).toEqual([original, store.read('a')])
  await store.update('a', archive())
  expect(Object.keys(filesIn(join(dir, 'archive/a')))).toEqual(['events.jsonl', 'team.json'])
  expect(reopened()).toMatchObject({ chatter: 1, phase: 'archived', captain: { usage: { fresh: 1 } } })
})

it('gives back any change exactly', async () => {
  const key = fc.constantFrom('a', 'b', '0', 'length', 'constructor', 'prototype')
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, 'x', '甲\n'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { noNullPrototype: true }),
    ),
  }))
  const teamWith = (kept: unknown, revision: number) => newTeam('a', { legacy: { kept }, revision }).team
  await fc.assert(
    fc.property(value, value, (one, other) => {
      const [before, after] = [teamWith(one, 0), teamWith(other, 1)]
      const line = Buffer.from(`${encodeEntry(0, before, after).toString()}\n`)
      expect(replay('x', before, 0, line).team).toEqual(after)
    }),
    { seed: 16, numRuns: 1000 },
  )
})

describe.each(['full disk', 'crash'] as const)('a simulated %s at any step', (kind) => {
  it.each([
    ['of a first line', count, quietly((team) => team.chatter++, ['hello'])],
    ['of a later line', spend, quietly((team) => team.chatter++, ['hello'])],
    ['of folding the journal in', spend, change((team) => team.chatter++, ['hello'])],
  ])('%s leaves the team as it was or wholly changed', async (_, prepare, decide) => {
    const outcomes = new Set<number>()
    for (let step = 0, reached = true; reached; step++) {
      const { dir, store, reopened } = await withJournal()
      await store.update('a', prepare)
      const before = store.read('a')
      const run = await failingAt(step, kind, () => store.update('a', decide))
      reached = run.reached
      const after = run.error ? before : decide(before).team
      expect([store.read('a'), reopened()]).toEqual([after, after])
      await new FileStore(dir).update('a', spend)
      expect([store.read('a'), reopened()]).toEqual(Array(2).fill(spend(after).team))
      expect((await captainsMail(store, 'a')).texts).toEqual(run.error ? [] : ['hello'])
      outcomes.add(after.revision)
    }
    expect(outcomes.size).toBe(2)
  })
})

describe('files that were edited', () => {
  it('read the same when saved with a byte-order mark and CRLF', async () => {
    const { store, teamFile, journal, reopened } = await withJournal()
    const before = store.read('a')
    for (const path of [teamFile, journal])
      fs.writeFileSync(path, `\uFEFF${fs.readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`)
    expect([store.read('a'), reopened()]).toEqual([before, before])
    await store.update('a', spend)
    expect(reopened().captain.usage.fresh).toBe(2)
  })

  it.each([
    ['a line is damaged', 'changes.jsonl', (text: string) => `{"base"\n${text}`],
    ['a line makes the team invalid', 'changes.jsonl', (text: string) => text.replace('"value":1', '"value":-1')],
    ['a line names nothing', 'changes.jsonl', (text: string) => text.replace('"captain"', '"nobody"')],
    ['team.json has another revision', 'team.json', (text: string) => text.replace('"revision":0', '"revision":1')],
  ])('are refused and left alone when %s', async (_, file, rewrite) => {
    const { dir, store, reopened } = await withJournal()
    fs.writeFileSync(join(dir, 'a', file), rewrite(filesIn(join(dir, 'a'))[file] ?? ''), 'latin1')
    const before = filesIn(join(dir, 'a'))
    expect(reopened).toThrow(refusal('damaged', 'changes.jsonl'))
    await expect(store.update('a', spend)).rejects.toEqual(refusal('damaged', 'changes.jsonl'))
    expect(filesIn(join(dir, 'a'))).toEqual(before)
  })

  it('go back to team.json when the journal is moved away', async () => {
    const { store, journal } = await withJournal()
    fs.rmSync(journal)
    expect(store.read('a')).toEqual(newTeam('a').team)
  })
})
