import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Team } from '@agent-team/team-kernel'
import { FileStore } from '@agent-team/team-kernel/node'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { DEFAULT_ESTIMATES, Learning, retrospect } from '../src/index.ts'
import { MINUTE, noted, task, team } from './teams.ts'

const LIBRARY = 'best-practices.json'
const WORKING_LIBRARY = `_local/${LIBRARY}`
const HISTORY = 'learning-history.json'
const CSV = 'Quote CSV fields that contain commas.'

let folder: string
let store: FileStore
let learning: Learning
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'retro-'))
  store = new FileStore(folder)
  learning = new Learning(store)
  return () => rmSync(folder, { recursive: true })
})

const write = (name: string, content: unknown) =>
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content))
const read = (name: string) => readFileSync(join(folder, name), 'utf8')
const taught = () => team('a', [noted('t1', CSV)])

describe('a library of agent-team-web 0.1.32', () => {
  const old = {
    id: 'bp-78b48529',
    sourceTeamId: 'old',
    sourceTaskId: 't5',
    sourceTaskSubject: 'Measure export time on staging',
    role: 'researcher',
    level: 'S',
    cause: 'environment',
    practice: 'Ping staging before planning a measurement.',
    verdict: 'useful',
    createdAt: 1,
    updatedAt: 2,
    revision: 1,
    counterexamples: [{ context: 'local runs', reason: 'no network' }],
    reviewHistory: [{ actor: 'captain', action: 'review', at: 2, summary: 'useful' }],
  }

  it('opens without being rewritten, and keeps every field when it grows', async () => {
    write(LIBRARY, [old])
    expect(learning.practices()).toMatchObject([
      { id: old.id, text: old.practice, verdict: 'useful', sources: [{ teamId: 'old', taskId: 't5' }] },
    ])
    expect(JSON.parse(read(LIBRARY))).toEqual([old])
    await learning.learn(taught())
    expect(JSON.parse(read(WORKING_LIBRARY))).toMatchObject({ formatVersion: 1, practices: [old, { practice: CSV }] })
  })

  it('does not learn again from the tasks that it came from', async () => {
    write(LIBRARY, [old])
    const ended = noted('t5', 'Staging was unreachable all morning.')
    const retro = { ...retrospect(taught(), ended, 0, DEFAULT_ESTIMATES), retroNote: 'Raise with ops.' }
    await learning.learn(team('old', [{ ...ended, retro: { ...retro, captainVerdict: 'useful' } }]))
    expect(JSON.parse(read(WORKING_LIBRARY))).toEqual([old])
  })
})

describe('a library edited by hand', () => {
  it('needs only the text, and tells apart entries with one id', async () => {
    write(LIBRARY, { practices: [{ practice: CSV }, { id: 'x', practice: 'One.' }, { id: 'x', practice: 'Two.' }] })
    const ids = learning.practices().map(({ id }) => id)
    expect(new Set(ids).size).toBe(3)
    await learning.judge(ids[0]!, 'useful')
    expect(new Learning(store).practices().map(({ id }) => id)).toEqual(ids)
  })

  it('reports a bad entry, uses the rest, and writes it back as it was', async () => {
    const bad = { practice: 'Pin Node.', verdict: 'usefull' }
    write(LIBRARY, { comment: 'ours', practices: [{ practice: 'Pin pnpm.' }, bad] })
    expect(learning.problems()).toEqual([expect.stringMatching(/entry 2 is not used \(verdict: /)])
    await learning.learn(taught())
    expect(learning.practices()).toHaveLength(2)
    expect(JSON.parse(read(WORKING_LIBRARY))).toMatchObject({ comment: 'ours', practices: [{}, {}, bad] })
  })

  it('has a new version after an edit, and the same one otherwise', () => {
    const { version } = learning
    expect(learning.version).toBe(version)
    write(LIBRARY, [{ practice: CSV }])
    expect(learning.version).not.toBe(version)
  })
})

describe.each([
  ['a merge conflict', '<<<<<<< HEAD\n[]\n=======', 'damaged'],
  ['another shape', '{"lessons": []}', 'damaged'],
  ['null', 'null', 'damaged'],
  ['a newer format', '{"formatVersion": 2, "practices": []}', 'newer_format'],
])('a file with %s', (_, content, code) => {
  it.each([LIBRARY, HISTORY])('is reported and left alone, and advice goes on without it: %s', async (name) => {
    mkdirSync(join(folder, '_local'))
    write(`_local/${name}`, content)
    await expect(learning.learn(taught())).rejects.toMatchObject({ code })
    expect(read(`_local/${name}`)).toBe(content)
    expect(learning.problems()).toEqual([expect.stringContaining(name)])
    const next = team('b', [task('t1', { subject: 'Quote the CSV', estimateLevel: 'M' })])
    expect(learning.recall(next, next.tasks[0]!)).toHaveLength(name === LIBRARY ? 0 : 1)
    expect(learning.duration(next)(next.tasks[0]!)).toBe(45 * MINUTE)
    expect(learning.forecast(next, 0, 6)).toBeUndefined()
    expect(learning.planningHint()).toBeUndefined()
  })

  it('loses no lesson of the time when the library could not be read', async () => {
    write(LIBRARY, content)
    const archived = team('a', [noted('t1', CSV)], { phase: 'archived' })
    await expect(learning.learn(archived)).rejects.toMatchObject({ code })
    expect(() => learning.search()).toThrow(LIBRARY)
    expect(learning.calibration().samples).toBe(1)
    write(LIBRARY, [])
    await learning.learn(archived)
    expect(learning.practices()).toMatchObject([{ text: CSV }])
  })
})

describe('catching up', () => {
  const commit = (team: Team) => ({ team, mail: [], results: [], events: [] })

  it('writes nothing in a workspace without teams', async () => {
    await learning.backfill()
    expect(readdirSync(folder)).toEqual([])
  })

  it('reads an archived team once, and goes past a damaged team', async () => {
    for (const id of ['archived', 'broken', 'live']) await store.create(commit(team(id, [noted('t1', CSV)])))
    await store.update('archived', (state) => commit({ ...state, revision: 2, phase: 'archived', archivedAt: 1 }))
    write('broken/team.json', '{')
    await learning.backfill()
    expect(learning.practices()[0]?.sources.map(({ teamId }) => teamId)).toEqual(['archived', 'live'])

    const reads = vi.spyOn(store, 'read')
    const later = new Learning(store)
    await later.backfill()
    expect(reads.mock.calls.flat()).toEqual(['broken', 'live'])
    expect(later.calibration().samples).toBe(2)
  })
})
