import type { Locale } from '@agent-team/panel-ui'
import type { Plan } from '@agent-team/team-kernel'
import { commissarOf } from '@agent-team/team-kernel/internal'
import { CAPTAIN_SESSION } from '../desk.tsx'
import { by, report, rest, Scene, work } from './scene.ts'
import { SCRIPTS } from './script.ts'

/** Eight services, each moved in five steps. The titles are long and start alike, as a model's do. */
const MIGRATION = {
  en: {
    name: 'Move billing to the event ledger',
    goal: 'Move all eight billing services from the shared database to the event ledger, with no downtime.',
    services: [
      'invoicing',
      'subscription renewal',
      'tax calculation',
      'refund approval',
      'usage metering',
      'dunning e-mail',
      'currency exchange',
      'revenue reporting',
    ],
    steps: (service: string) => [
      `Audit every query that the ${service} service makes against the shared database`,
      `Design backward-compatible ledger events for the ${service} service and its consumers`,
      `Implement dual writes in the ${service} service behind a per-customer feature flag`,
      `Backfill and reconcile three years of ${service} records against the nightly export`,
      `Switch reads of the ${service} service to the ledger, and document the way back`,
    ],
    failure: 'The old tax table has rows with no region, so no event can be made for them.',
    question: 'Should usage that arrives late count towards the month in which it happened?',
  },
  zh: {
    name: '把计费迁移到事件账本',
    goal: '把全部八个计费服务从共享数据库迁移到事件账本，全程不停机。',
    services: ['发票开具', '订阅续费', '税额计算', '退款审批', '用量计量', '催款邮件', '货币兑换', '收入报表'],
    steps: (service: string) => [
      `逐条排查${service}服务对共享数据库发出的全部查询，并记录调用方`,
      `为${service}服务及其所有下游消费方设计向后兼容的账本事件格式`,
      `在${service}服务中实现双写，并用按客户生效的功能开关加以控制`,
      `回填过去三年的${service}记录，并与每晚导出的数据逐笔核对`,
      `把${service}服务的读请求切换到账本，并写明出问题时的回滚步骤`,
    ],
    failure: '旧税率表里有些行没有地区，无法为它们生成事件。',
    question: '迟到的用量应该计入它实际发生的那个月吗？',
  },
}

const NAMES = ['ada', 'bo', 'cy', 'di', 'eve', 'flo']
const ROLES = ['researcher', 'engineer', 'engineer', 'data', 'engineer', 'qa']

async function migration(locale: Locale, minutesAgo: number, terms: Pick<Plan, 'tasks' | 'mode' | 'staged'>) {
  const { name, goal } = MIGRATION[locale]
  const scene = new Scene(minutesAgo)
  await scene.create(CAPTAIN_SESSION, {
    name,
    goal,
    members: NAMES.map((name, index) => ({ name, role: ROLES[index] })),
    isolation: { kind: 'shared', why: { code: 'no_repository' } },
    ...terms,
  })
  return scene
}

/** Task `t<n>` is step `(n - 1) / 8` of service `(n - 1) % 8`. Some steps also need the service before. */
function fortyTasks(locale: Locale): Plan['tasks'] {
  const { services, steps } = MIGRATION[locale]
  return Array.from({ length: 40 }, (_, index) => {
    const [step, service] = [Math.floor(index / 8), index % 8]
    const sources = step === 0 ? [] : step >= 3 && service % 2 === 1 ? [index - 8, index - 9] : [index - 8]
    return {
      key: `k${index}`,
      subject: steps(services[service] ?? '')[step] ?? '',
      dependencies: sources.map((source) => `k${source}`),
      estimatedMs: (6 + 2 * step) * 60_000,
      risk: index === 9 ? 'high' : undefined,
    }
  })
}

export const fortyPlanned = (locale: Locale) =>
  migration(locale, 0, { tasks: fortyTasks(locale), mode: 'standard', staged: true })

/** Every state at once: a failure and a cancellation with tasks behind them, a question, a review and work under way. */
export async function forty(locale: Locale): Promise<Scene> {
  const { failure, question } = MIGRATION[locale]
  const scene = await migration(locale, 26, { tasks: fortyTasks(locale), mode: 'standard' })
  const reviewer = commissarOf(scene.runtime.store.read(scene.teamId))?.name ?? ''
  const finish = (seat: string) => [work(seat, 9000), report(seat, { output: SCRIPTS[locale].done })]
  await scene.play(0, ...NAMES.map((seat, index) => scene.start(seat, `t${index + 1}`)))
  await scene.play(4, ...finish('ada'), scene.start('ada', 't7'))
  await scene.play(1, ...finish('bo'), scene.start('bo', 't9'), ...finish('cy'), scene.start('cy', 't11'))
  await scene.play(2, ...finish('di'), scene.start('di', 't10'), ...finish('eve'), scene.start('eve', 't13'))
  await scene.play(1, ...finish('flo'), scene.start('flo', 't12'))
  await scene.play(3, ...finish('ada'), ...finish('bo'))
  await scene.play(
    3,
    report('cy', { status: 'failed', output: failure }),
    report('eve', { status: undefined, question }),
  )
  await scene.play(2, by('captain', { type: 'revise', cancel: ['t31'] }), ...finish('flo'))
  await scene.play(3, scene.start('bo', 't17'), scene.start('ada', 't8'))
  await scene.play(2, ...finish('di'), scene.start(reviewer, 't10'), scene.start('flo', 't14'))
  await scene.play(1, scene.wake('captain'), rest('captain'), scene.wake('captain'), rest('captain'))
  return scene
}

/** As many tasks as a team may have: 50 layers of 40, of which 900 tasks are done and one has failed. */
export async function twoThousand(locale: Locale): Promise<Scene> {
  const { services, steps, failure } = MIGRATION[locale]
  const subjects = services.flatMap(steps)
  const tasks = Array.from({ length: 2000 }, (_, index) => ({
    key: `k${index}`,
    subject: `${subjects[index % 40]} (${Math.floor(index / 40) + 1})`,
    estimatedMs: 120_000,
    dependencies: index < 40 ? [] : index % 5 === 0 ? [`k${index - 40}`] : [`k${index - 40}`, `k${index - 41}`],
  }))
  const rounds = 150
  const scene = await migration(locale, rounds * 1.5 + 1, { tasks, mode: 'light' })
  const begin = (round: number) => NAMES.map((seat, index) => scene.start(seat, `t${round * 6 + index + 1}`))
  await scene.play(0, ...begin(0))
  for (let round = 1; round <= rounds; round++) {
    const fails = (seat: string) => round === rounds && seat === 'cy'
    const reports = NAMES.map((seat) =>
      report(seat, fails(seat) ? { status: 'failed', output: failure } : { output: SCRIPTS[locale].done }),
    )
    await scene.play(1 + (round % 3) / 2, ...reports, ...begin(round))
  }
  return scene
}
