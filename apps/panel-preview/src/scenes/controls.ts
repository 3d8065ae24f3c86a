// Moments at which the user must choose a way on.
import type { Locale } from '@agent-team/panel-ui'
import { Board } from '@agent-team/team-kernel'
import { commissarOf } from '@agent-team/team-kernel/internal'
import { PRICES } from '../catalogue.ts'
import { by, report, rest, type Scene, signal, user } from './scene.ts'
import { running } from './scenes.ts'
import { SCRIPTS } from './script.ts'

const PLAIN = String.raw`src/__init__.py: 2*3*4 = 24, src/**/*.ts, C:\build\_out\*.log`
const COMMAND = `npm install --save-dev autocannon &&\n  npx autocannon --connections 50 --duration 20 localhost:3000/checkout/confirm # \u202eetov\u001b[0m`
const TABLE = `| Endpoint | Authentication | Requests | Percentile | Recommendation | Configuration |
|---|---|--:|--:|---|---|
| /checkout/confirm | Authorization | 1,204,118 | 412 ms | Throttle anonymous callers first | RATE_LIMIT_BURST_CAPACITY |`

export async function refused(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  const fault = { kind: 'fatal', lacks: 'balance', message: 'Insufficient Balance (HTTP_402)' } as const
  await scene.play(1, signal({ type: 'broke', seat: 'di', fault }), rest('di'), rest('bo'))
  return scene
}

/** A team with prices and a budget in money, one of whose members has left its model. */
export async function onFallback(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  const board = new Board(scene.runtime.store, { fallbacks: () => [{ provider: 'sample', model: 'sample-flash' }] })
  const fault = { kind: 'fatal', lacks: 'access', message: 'This model is not available (HTTP_403)' } as const
  await board.transact(scene.teamId, (change) => {
    const prices = { currency: locale === 'zh' ? 'CNY' : 'USD', models: PRICES }
    const steps = [signal({ type: 'priced', prices }), user({ type: 'set_money_budget', amount: 2 })]
    for (const step of [...steps, signal({ type: 'broke', seat: 'di', fault }), rest('di'), scene.wake('di')])
      step(change)
  })
  return scene
}

/** A member on another agent, whose usage is unknown, asks for two permissions at once. */
export async function permission(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  // Requests are shown only while some process leads the team.
  scene.runtime.store.lead(scene.teamId)
  const [seat, turn] = ['eve', 'asking']
  const ask = (id: string, what: string) => signal({ type: 'permission_asked', seat, turn, id, what })
  await scene.play(
    0,
    user({ type: 'set_budget' }),
    user({ type: 'add_member', name: seat, role: 'qa', agent: 'codex' }),
    user({ type: 'add_tasks', tasks: [{ key: 'asked', subject: SCRIPTS[locale].addition, assignee: seat }] }),
    signal({ type: 'metered', seat, reports: false }),
    signal({ type: 'dispatch', seat, taskId: 'asked' }),
    signal({ type: 'step_started', seat, turn, input: 'wake' }),
  )
  await scene.play(1, ask('first', COMMAND), ask('second', 'Edit <b>/etc/limits.json</b>'))
  return scene
}

export async function longRetry(locale: Locale): Promise<Scene> {
  const scene = await running(locale, 0)
  const fault = { kind: 'rate_limit', message: 'Too many requests', retryAfterMs: 90 * 60_000 } as const
  await scene.play(0, signal({ type: 'broke', seat: 'di', fault }), rest('di'))
  return scene
}

export async function asking(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  await scene.play(1, report('di', { status: undefined, question: SCRIPTS[locale].question }))
  return scene
}

/** The captain answers the question, and the member at once has another. */
export const answerFirst = (scene: Scene, locale: Locale): Promise<void> =>
  scene.play(
    0,
    by('captain', { type: 'send_message', to: 'di', content: '503' }),
    scene.wake('di'),
    report('di', { status: undefined, question: `${SCRIPTS[locale].addition}?` }),
  )

export async function blocked(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  await scene.play(1, user({ type: 'revise', cancel: ['t4'] }), rest('bo'))
  return scene
}

/** The risky task has been rejected for the first time, and its rework has begun. */
export async function reworking(locale: Locale): Promise<Scene> {
  const { done, rejection: comment } = SCRIPTS[locale]
  const scene = await running(locale, 5)
  const reviewer = commissarOf(scene.runtime.store.read(scene.teamId))?.name ?? ''
  await scene.play(2, report('bo', { output: done }), scene.start(reviewer, 't4'))
  await scene.play(2, by(reviewer, { type: 'review_task', taskId: 't4', verdict: 'reject', comment }), rest(reviewer))
  await scene.play(0, scene.start('bo', 't4'))
  return scene
}

export async function plainResult(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  await scene.play(1, report('di', { output: [SCRIPTS[locale].survey, PLAIN, TABLE].join('\n\n') }))
  return scene
}
