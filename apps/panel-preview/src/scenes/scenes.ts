import type { Locale } from '@agent-team/panel-ui'
import type { Plan } from '@agent-team/team-kernel'
import { commissarOf, faultFor } from '@agent-team/team-kernel/internal'
import { ROUTE } from '../catalogue.ts'
import { CAPTAIN_SESSION, OTHER_SESSION } from '../desk.tsx'
import { by, checkRun, report, rest, Scene, signal, user, work } from './scene.ts'
import { CHECK, LESSONS, planOf, SCRIPTS } from './script.ts'

async function planned(plan: Plan, minutesAgo = 0): Promise<Scene> {
  const scene = new Scene(minutesAgo)
  await scene.create(CAPTAIN_SESSION, { ...plan, isolation: { kind: 'shared', why: { code: 'no_repository' } } })
  return scene
}

export const empty = (locale: Locale) => planned({ ...planOf(locale), tasks: [] })

export const staged = (locale: Locale) => planned({ ...planOf(locale), staged: true })

/** Three tasks done and two under way, 14 minutes into the job. `later` is the time that a longer scene adds. */
export async function running(locale: Locale, later = 2): Promise<Scene> {
  const script = SCRIPTS[locale]
  const scene = await planned({ ...planOf(locale), budget: { tokens: 250_000, setBy: 'user' } }, 14 + later)
  await scene.play(0, scene.start('ada', 't1'), scene.start('cy', 't2'))
  await scene.play(3.6, work('ada', 14_200), report('ada', { output: script.survey }), scene.start('bo', 't3'))
  await scene.play(1.2, work('cy', 9800), report('cy', { output: script.done }))
  await scene.play(0.4, by('ada', { type: 'send_message', to: 'bo', content: script.hint }))
  await scene.play(0.3, scene.wake('bo'), signal({ type: 'consumed', seat: 'bo' }))
  await scene.play(0.2, by('bo', { type: 'send_message', to: 'ada', content: script.thanks }))
  await scene.play(0.1, scene.wake('ada'), rest('ada'))
  await scene.play(
    4.2,
    work('bo', 15_000, 'src/limit/bucket.ts', 'src/limit/bucket.test.ts'),
    by('bo', {
      type: 'update_task',
      taskId: 't3',
      status: 'completed',
      output: script.done,
      checkRun: checkRun(CHECK, 1, 'FAIL refills after one second\n  expected 20, received 19'),
    }),
  )
  await scene.play(
    1.5,
    work('bo', 6400),
    report('bo', { output: script.done, retroNote: script.lesson, checkRun: checkRun(CHECK) }),
  )
  const practices = scene.runtime.learning.practices().map(({ id }) => id)
  await scene.play(
    0,
    scene.start('bo', 't4'),
    scene.start('di', 't6'),
    signal({ type: 'practices_shown', taskId: 't4', practices }),
  )
  await scene.play(2.5, work('bo', 7300, 'src/routes/checkout.ts'), work('di', 3900, 'docs/limits.md'))
  return scene
}

/** A failure and a question that the captain has seen and left to the user. */
export async function failed(locale: Locale): Promise<Scene> {
  const { failure, question } = SCRIPTS[locale]
  const scene = await running(locale, 3)
  await scene.play(1, work('bo', 2100, 'src/gateway.ts'), report('bo', { status: 'failed', output: failure }))
  await scene.play(0.5, report('di', { status: undefined, question }))
  // It is reminded once.
  await scene.play(0.2, scene.wake('captain'), rest('captain'), scene.wake('captain'), rest('captain'))
  return scene
}

export async function memberDown(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  const fault = { kind: 'member', message: 'The model sample-flash is no longer offered.' } as const
  await scene.play(1, signal({ type: 'broke', seat: 'di', fault }), rest('di'))
  return scene
}

export async function overBudget(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  await scene.play(1, user({ type: 'set_budget', tokens: 60_000 }), rest('bo'), rest('di'))
  return scene
}

/** A member has gone on and on, until the limit on its model requests paused the team. */
export async function atLimit(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  const requests = Array.from({ length: scene.runtime.limits.maxSteps }, () => work('bo', 100))
  await scene.play(1, ...requests, rest('bo'), rest('di'))
  return scene
}

const reviewerOf = ({ runtime, teamId }: Scene) => commissarOf(runtime.store.read(teamId))?.name ?? ''

/** The risky task was rejected once, and its second attempt is with the commissar. */
export async function inReview(locale: Locale, later = 1): Promise<Scene> {
  const { done, rejection } = SCRIPTS[locale]
  const scene = await running(locale, 7 + later)
  const reviewer = reviewerOf(scene)
  await scene.play(2, report('bo', { output: done }), scene.start(reviewer, 't4'))
  await scene.play(
    2,
    work(reviewer, 5100),
    by(reviewer, { type: 'review_task', taskId: 't4', verdict: 'reject', comment: rejection }),
    rest(reviewer),
  )
  await scene.play(0, scene.start('bo', 't4'))
  await scene.play(1, report('di', { output: done }))
  await scene.play(2, work('bo', 4400), report('bo', { output: done }), scene.start(reviewer, 't4'))
  return scene
}

export async function finished(locale: Locale, followUp?: string): Promise<Scene> {
  const output = SCRIPTS[locale].done
  const scene = await inReview(locale, 9)
  const reviewer = reviewerOf(scene)
  await scene.play(
    1.5,
    by(reviewer, { type: 'review_task', taskId: 't4', verdict: 'pass', followUp }),
    rest(reviewer),
    scene.start('cy', 't5'),
  )
  await scene.play(5, work('cy', 11_000), report('cy', { output }), scene.start('ada', 't7'))
  await scene.play(1.5, work('ada', 2800), report('ada', { output }), scene.wake('captain'), rest('captain'))
  return scene
}

/** Every task is done, but a review passed with a finding that the captain has let stand. */
export const finding = (locale: Locale) => finished(locale, SCRIPTS[locale].finding)

/** The captain has cancelled the gated task, and all that waited for it. */
export async function unreviewed(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  await scene.play(1, report('di', { output: SCRIPTS[locale].done }))
  await scene.play(0.5, by('captain', { type: 'revise', cancel: ['t4', 't5', 't7'] }), rest('bo'))
  return scene
}

/** The plan was approved and is under way, and the captain wants more. */
export async function changes(locale: Locale): Promise<Scene> {
  const { addition, laxer, widerGoal } = SCRIPTS[locale]
  const scene = await planned({ ...planOf(locale), staged: true }, 3)
  await scene.play(0, user({ type: 'approve_plan' }), scene.start('ada', 't1'))
  await scene.play(
    2,
    by('captain', { type: 'add_member', name: 'eve', role: 'security', route: ROUTE }),
    by('captain', {
      type: 'revise',
      goal: widerGoal,
      edit: [{ taskId: 't3', acceptance: laxer }],
      add: [{ subject: addition, assignee: 'eve', dependencies: ['t3'] }],
    }),
  )
  return scene
}

export async function sentBack(locale: Locale): Promise<Scene> {
  const scene = await changes(locale)
  await scene.play(0.5, user({ type: 'return_plan', comment: SCRIPTS[locale].objection }))
  return scene
}

/** The captain has twice answered its own task in prose, and a member's command does not return. */
export async function stuck(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  await scene.play(0, user({ type: 'reassign_task', taskId: 't6', assignee: 'captain' }), rest('di'))
  await scene.play(0.5, scene.start('captain', 't6'), rest('captain'), scene.wake('captain'), rest('captain'))
  await scene.play(1, signal({ type: 'silence', seat: 'bo', silent: { since: Date.now() - 120_000, tool: 'bash' } }))
  return scene
}

/** The captain's request hangs, and the time of a member's retry has passed. */
export async function silent(locale: Locale): Promise<Scene> {
  const scene = await running(locale, 5)
  const fault = faultFor('transient', { code: 'no_output', count: 300 })
  await scene.play(0, signal({ type: 'broke', seat: 'di', fault }), rest('di'))
  await scene.play(
    1,
    signal({ type: 'step_started', seat: 'captain', turn: 'chat', input: 'user' }),
    signal({ type: 'silence', seat: 'captain', silent: { since: Date.now() - 240_000 } }),
  )
  return scene
}

export async function planMode(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  await scene.play(1, signal({ type: 'host_forbids', reason: { code: 'plan_mode' } }), rest('bo'), rest('di'))
  return scene
}

export async function archived(locale: Locale): Promise<Scene> {
  const scene = await finished(locale)
  await scene.play(1, user({ type: 'archive' }))
  return scene
}

/** A workspace whose library is too long to read through. */
export async function wellRead(locale: Locale): Promise<Scene> {
  const { name, goal, done } = SCRIPTS[locale]
  const tasks = LESSONS.map((_, index) => ({ subject: `${name} ${index + 1}` }))
  const scene = await planned({ name, goal, mode: 'light', members: [{ name: 'ada' }], tasks }, LESSONS.length)
  for (const [index, retroNote] of LESSONS.entries())
    await scene.play(1, scene.start('ada', `t${index + 1}`), report('ada', { output: done, retroNote }))
  return scene
}

/** Each conversation has a team of its own. */
export async function twoTeams(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  const { other } = SCRIPTS[locale]
  await scene.runtime.board.create(OTHER_SESSION, {
    name: other,
    members: [{ name: 'zed' }],
    tasks: [{ subject: other }],
    mode: 'light',
  })
  return scene
}

/** 25 layers of 12 tasks, each depending on two of the layer before. */
export async function large(locale: Locale): Promise<Scene> {
  const { name, goal, subjects, done } = SCRIPTS[locale]
  const names = ['ada', 'bo', 'cy', 'di', 'eve', 'flo']
  const roles = ['researcher', 'engineer', 'qa', 'docs', 'data', 'security']
  const tasks = Array.from({ length: 300 }, (_, index) => ({
    key: `k${index}`,
    subject: `${subjects[index % subjects.length]} ${index + 1}`,
    estimatedMs: 120_000,
    dependencies: index < 12 ? [] : [`k${index - 12}`, `k${index - 12 - (index % 12) + ((index + 1) % 12)}`],
  }))
  const scene = await planned(
    { name, goal, mode: 'light', members: names.map((name, index) => ({ name, role: roles[index] })), tasks },
    28,
  )
  for (let round = 0; round <= 18; round++) {
    await scene.play(0, ...names.map((seat, index) => scene.start(seat, `t${round * 6 + index + 1}`)))
    if (round < 18)
      await scene.play(
        1 + (round % 3) / 2,
        ...names.flatMap((seat) => [work(seat, 3000), report(seat, { output: done })]),
      )
  }
  return scene
}

const MARKUP = [
  '<img src="/fetched/tag.png" onerror="document.title=\'ran\'">',
  '<script>document.title="ran"</script>',
  '<b class="injected">bold</b>',
  '![chart](/fetched/markdown.png)',
  '![ref][r]\n\n[r]: /fetched/reference.png',
  "[run](javascript:document.title='ran')",
].join('\n\n')

/** Markup wherever a model can write. */
export async function markup(): Promise<Scene> {
  const line = '<b class="injected">x</b> <img src=/fetched/n.png>'
  const terms = { subject: line, description: MARKUP, acceptance: MARKUP }
  const scene = await planned(
    { name: line, goal: MARKUP, mode: 'light', members: [{ name: line, role: line }], tasks: [terms, terms] },
    3,
  )
  await scene.play(0, scene.start(line, 't1'))
  await scene.play(
    1,
    by(line, { type: 'send_message', to: 'captain', content: MARKUP }),
    report(line, { output: MARKUP, retroNote: MARKUP }),
  )
  await scene.play(1, scene.start(line, 't2'), report(line, { status: undefined, question: MARKUP }))
  return scene
}
