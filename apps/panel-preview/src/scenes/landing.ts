// The sample job in a git repository.
import type { Locale } from '@agent-team/panel-ui'
import { CAPTAIN_SESSION } from '../desk.tsx'
import { IsolatedScene } from './isolated-scene.ts'
import { by, checkRun, rest, user } from './scene.ts'
import { CHECK, planOf, SCRIPTS } from './script.ts'

const ROUTES = 'src/routes/checkout.ts'
const TEAM_CHECK = 'npm run lint && npm test'
const MANIFEST = '{ "dependencies": { "lru-cache": "11" } }\n'
const FAILURE = `✓ src/limit/bucket.test.ts (9 tests)
✗ src/routes/checkout.test.ts > refuses the 21st call
  AssertionError: expected 200 to be 429
    at src/routes/checkout.test.ts:41:22

Tests  1 failed | 23 passed (24)`

const text = (word: string, count: number) => Array.from({ length: count }, (_, at) => `${word} ${at}\n`).join('')

async function planned(locale: Locale, minutesAgo: number, staged = false): Promise<IsolatedScene> {
  const { tasks = [], members = [], ...plan } = planOf(locale)
  const files = { [ROUTES]: text('route', 40), 'src/limit/counter.ts': text('counter', 23), 'package.json': '{}\n' }
  const scene = new IsolatedScene(minutesAgo, files)
  await scene.create(CAPTAIN_SESSION, {
    ...plan,
    staged,
    mode: 'light',
    isolation: { kind: 'checkouts' },
    check: TEAM_CHECK,
    setup: 'npm run codegen',
    members: members.slice(1),
    tasks: tasks
      .slice(2, 6)
      .map(({ risk: _risk, writes: _writes, ...task }, at) => ({ ...task, dependencies: at === 1 ? ['k3'] : [] })),
  })
  return scene
}

export const stagedInRepository = (locale: Locale) => planned(locale, 0, true)

/**
 * One task has landed, and the user has edited a line of it. One is mended after a conflict and waits to land, and one
 * has come back with a failed check.
 */
export async function landing(locale: Locale, later = 0): Promise<IsolatedScene> {
  const { done } = SCRIPTS[locale]
  const scene = await planned(locale, 13 + later)
  await scene.begin('bo', 't1')
  await scene.begin('cy', 't3', { failedSetup: checkRun('npm run codegen', 127, 'sh: protoc: not found') })
  await scene.begin('di', 't4')
  const bucket = {
    'package.json': MANIFEST,
    'src/limit/bucket.ts': text('bucket', 64),
    'src/limit/bucket.test.ts': text('test', 118),
    'src/limit/counter.ts': undefined,
  }
  await scene.handIn(4, 'bo', done, bucket, { leftOut: ['.env.local'], install: { command: 'npm install' } })
  await scene.land(1, 't1')
  scene.edit('package.json', MANIFEST.replace('11', '11.2'))
  await scene.begin('bo', 't2')
  await scene.handIn(3, 'bo', done, { [ROUTES]: text('route', 38) + text('limit', 12) })
  await scene.sendBack(0.3, 't2', [], [ROUTES])
  await scene.begin('bo', 't2', { carried: { conflicts: [ROUTES] } })
  await scene.handIn(1, 'cy', done, { 'test/load.test.ts': text('load', 71) })
  await scene.sendBack(1, 't3', [checkRun(TEAM_CHECK, 1, FAILURE)])
  await scene.handIn(1, 'bo', done, { [ROUTES]: text('route', 38) + text('limit', 14) })
  return scene
}

/** Every task has landed, the last on a draft of the user's. */
export async function checking(locale: Locale): Promise<IsolatedScene> {
  const { done } = SCRIPTS[locale]
  const scene = await landing(locale, 7)
  await scene.land(1, 't2')
  scene.edit('package.json', MANIFEST)
  await scene.begin('cy', 't3', { carried: { conflicts: [] } })
  scene.edit('docs/limits.md', text('draft', 5))
  await scene.handIn(1, 'di', done, { 'docs/limits.md': text('limits', 30) })
  await scene.sendBack(0.2, 't4', [], ['docs/limits.md'])
  await scene.begin('di', 't4', { carried: { conflicts: ['docs/limits.md'] } })
  await scene.handIn(1, 'cy', done, { 'test/load.test.ts': text('load', 74) })
  await scene.land(1, 't3', [{ ...checkRun(TEAM_CHECK, 1, FAILURE), failedBefore: true }])
  await scene.handIn(1, 'di', done, { 'docs/limits.md': text('draft', 4) + text('limits', 30) })
  await scene.land(1, 't4')
  return scene
}

const sumUp = (scene: IsolatedScene) => [scene.wake('captain'), rest('captain')]

export async function landed(locale: Locale): Promise<IsolatedScene> {
  const scene = await checking(locale)
  await scene.checkFinalTree()
  await scene.play(0.1, ...sumUp(scene))
  return scene
}

/** A command of the captain's has emptied one file and written another. */
export async function takenOut(locale: Locale): Promise<IsolatedScene> {
  const scene = await landed(locale)
  await scene.runtime.beforeTool(CAPTAIN_SESSION)
  scene.edit('docs/limits.md', '')
  scene.edit('notes.md', text('note', 3))
  await scene.runtime.turnEnded(CAPTAIN_SESSION, { turn: '', end: { kind: 'done' } })
  return scene
}

/** The captain has narrowed the team's check, and a task's own check still fails on the final tree. */
export async function failing(locale: Locale): Promise<IsolatedScene> {
  const scene = await checking(locale)
  await scene.play(0, by('captain', { type: 'set_checks', check: 'npm run lint' }))
  await scene.checkFinalTree(checkRun(CHECK, 1, FAILURE))
  await scene.play(0.1, ...sumUp(scene), ...sumUp(scene))
  return scene
}

export async function archivedFailing(locale: Locale): Promise<IsolatedScene> {
  const scene = await failing(locale)
  await scene.play(0, user({ type: 'archive' }))
  return scene
}
