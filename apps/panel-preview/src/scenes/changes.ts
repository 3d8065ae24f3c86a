// Work to review: the sample job with real code, and changes that are hard to show.
import type { Locale } from '@agent-team/panel-ui'
import { CAPTAIN_SESSION } from '../desk.tsx'
import { IsolatedScene } from './isolated-scene.ts'
import { checkRun, rest } from './scene.ts'
import { planOf, SCRIPTS } from './script.ts'

const TEAM_CHECK = 'npm test'
const ROUTES = 'src/routes/checkout.ts'

const ROUTES_BEFORE = `import { Router } from '../router.ts'
import { count } from '../limit/counter.ts'
import { placeOrder, quote } from '../orders.ts'

export const checkout = new Router()

checkout.get('/quote', async (request) => {
  const cart = await request.cart()
  if (cart.items.length === 0) return { status: 400, body: 'The cart is empty.' }
  return { status: 200, body: quote(cart) }
})

checkout.get('/methods', async (request) => {
  const { country } = await request.customer()
  return { status: 200, body: methodsIn(country) }
})

checkout.post('/orders', async (request) => {
  if (count(request.ip) > 100) return { status: 503 }
  const order = await placeOrder(await request.cart())
  return { status: 201, body: order }
})
`
const ROUTES_LIMITED = ROUTES_BEFORE.replace(
  "{ count } from '../limit/counter.ts'",
  "{ Bucket } from '../limit/bucket.ts'",
)
  .replace('new Router()\n', 'new Router()\nconst bucket = new Bucket(20, 60_000)\n')
  .replace('count(request.ip) > 100) return { status: 503 }', '!bucket.take(request.key)) return { status: 429 }')
const ROUTES_DOCUMENTED = ROUTES_LIMITED.replace('checkout.post', '// See docs/limits.md for the limit.\ncheckout.post')

const BUCKET = `/** Allows \`size\` calls for each key, and refills evenly over \`periodMs\`. */
export class Bucket {
  readonly #levels = new Map<string, { tokens: number; at: number }>()

  constructor(readonly size: number, readonly periodMs: number) {}

  take(key: string, now = Date.now()): boolean {
    const { tokens = this.size, at = now } = this.#levels.get(key) ?? {}
    const level = Math.min(this.size, tokens + ((now - at) * this.size) / this.periodMs)
    this.#levels.set(key, { tokens: level >= 1 ? level - 1 : level, at: now })
    return level >= 1
  }
}
`
const loadTest = (allowed: number) => `test('a burst is cut off', async () => {
  const answers = await burst('/orders', 50)
  expect(answers.filter(({ ok }) => ok)).toHaveLength(${allowed})
})
`
const GUIDE = '# Limits\n\nEach API key may place 20 orders a minute.\nAfter that the answer is 429.\n'

async function planned(locale: Locale, files: Record<string, string>, taskCount: number): Promise<IsolatedScene> {
  const { tasks = [], members = [], ...plan } = planOf(locale)
  const scene = new IsolatedScene(30, files)
  await scene.create(CAPTAIN_SESSION, {
    ...plan,
    mode: 'light',
    isolation: { kind: 'checkouts' },
    check: TEAM_CHECK,
    members: members.slice(1),
    tasks: tasks.slice(2, 2 + taskCount).map(({ subject, description }) => ({ subject, description })),
  })
  return scene
}

/** Two tasks have landed together. One has a conflict to mend, and one waits to land after a failed check. */
export async function underWay(locale: Locale): Promise<IsolatedScene> {
  const { done } = SCRIPTS[locale]
  const scene = await planned(
    locale,
    { [ROUTES]: ROUTES_BEFORE, 'src/limit/counter.ts': 'export const count = () => 0\n' },
    4,
  )
  await scene.begin('bo', 't1')
  await scene.begin('cy', 't2')
  await scene.begin('di', 't4')
  await scene.handIn(4, 'bo', done, { 'src/limit/bucket.ts': BUCKET, 'src/limit/counter.ts': undefined })
  await scene.handIn(1, 'cy', done, { [ROUTES]: ROUTES_LIMITED })
  await scene.land(1, ['t1', 't2'])
  await scene.begin('cy', 't3')
  await scene.handIn(1, 'di', done, { 'docs/limits.md': GUIDE, [ROUTES]: `// Limited.\n${ROUTES_BEFORE}` })
  await scene.sendBack(0.2, 't4', [], [ROUTES])
  await scene.begin('di', 't4', { carried: { conflicts: [ROUTES] } })
  await scene.handIn(2, 'cy', done, { 'test/load.test.ts': loadTest(21) })
  await scene.sendBack(1, 't3', [checkRun(TEAM_CHECK, 1, 'expected 20 to be 21')])
  await scene.begin('cy', 't3', { carried: { conflicts: [] } })
  await scene.handIn(1, 'cy', done, { 'test/load.test.ts': loadTest(20) })
  return scene
}

async function finish(scene: IsolatedScene): Promise<IsolatedScene> {
  await scene.checkFinalTree()
  await scene.play(0.1, scene.wake('captain'), rest('captain'))
  return scene
}

/** Two tasks have changed one file. */
export async function toReview(locale: Locale): Promise<IsolatedScene> {
  const scene = await underWay(locale)
  await scene.land(1, 't3')
  await scene.handIn(2, 'di', SCRIPTS[locale].done, { 'docs/limits.md': GUIDE, [ROUTES]: ROUTES_DOCUMENTED })
  await scene.land(1, 't4')
  return finish(scene)
}

const numbered = <T>(count: number, make: (number: number) => T) =>
  Array.from({ length: count }, (_, at) => make(at + 1))

/** 20,000 lines, a line of a megabyte, 5,000 files, a binary, a rename, and what cannot be seen. */
export async function outsize(locale: Locale): Promise<IsolatedScene> {
  const scene = await planned(locale, { 'a/line-ends.bat': 'echo one\r\necho two\r\n', 'a/old name.md': GUIDE }, 1)
  await scene.begin('bo', 't1')
  await scene.handIn(4, 'bo', SCRIPTS[locale].done, {
    'a/bundle.min.js': 'let a=1;'.repeat(125_000),
    'a/line-ends.bat': 'echo one\r\necho two\nif admin \u202e// then',
    'a/logo.png': 'PNG\0',
    'a/new name <b>.md': GUIDE,
    'a/old name.md': undefined,
    'a/rates.csv': numbered(20_000, (row) => `key-${row},20,60000\n`).join(''),
    ...Object.fromEntries(numbered(5000, (key) => [`fixtures/key-${key}.json`, `{ "key": ${key} }\n`])),
  })
  await scene.land(1, 't1')
  return finish(scene)
}
