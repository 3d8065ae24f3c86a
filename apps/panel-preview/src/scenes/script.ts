import type { Locale } from '@agent-team/panel-ui'
import type { Plan } from '@agent-team/team-kernel'

const en = {
  name: 'Checkout rate limits',
  goal: 'Protect the checkout API with per-customer rate limits, with tests and a page of documentation.',
  subjects: [
    'Survey how the API is called today',
    'List the ways to abuse checkout',
    'Build the token bucket',
    'Add the limiter to the routes',
    'Load-test with bursty clients',
    'Document limits and headers',
    'Write the release note',
  ],
  description:
    'One bucket for each customer, refilled lazily.\n\n- `take(key)` says whether a call may pass\n- no timers',
  acceptance: 'A burst of 20 passes, and the 21st call is refused.',
  survey:
    '## Findings\n\n**Three clients** make 94% of all calls.\n\n| Client | Peak a second |\n|---|---|\n| web | 12 |\n| mobile | 7 |',
  done: 'Done. See the changed files for the details.',
  lesson: 'Pass the clock into the token bucket: limiter tests that sleep are slow and flaky.',
  hint: 'The mobile client retries three times with no pause, so allow a burst of at least 4.',
  thanks: 'Thanks. I will make the burst 20.',
  question: 'Should a refused call get **429** or **503**? The mobile client treats 503 as an outage.',
  failure: 'The gateway strips X-Customer-Id, so the limiter has no key to count by.',
  rejection: 'Retry-After is in milliseconds; the header takes seconds.',
  finding: 'Do not release yet: the limits are not in the production config.',
  addition: 'Throttle the admin API too',
  laxer: 'A burst of 20 passes.',
  widerGoal: 'Protect the checkout and admin APIs with per-customer rate limits.',
  objection: 'Leave the admin API alone.',
  other: 'Quarterly payroll audit',
}

const zh: typeof en = {
  name: '结算接口限流',
  goal: '为结算接口加上按客户计的限流，附带测试和一页文档。',
  subjects: [
    '调研接口目前的调用情况',
    '列出结算接口可能被滥用的方式',
    '实现令牌桶',
    '把限流器接入各路由',
    '用突发流量做压力测试',
    '编写限额与响应头文档',
    '撰写发布说明',
  ],
  description: '每个客户一个桶，按需补充令牌。\n\n- `take(key)` 判断这次调用能否通过\n- 不使用定时器',
  acceptance: '连续 20 次调用通过，第 21 次被拒绝。',
  survey:
    '## 结论\n\n**三个客户端** 占全部调用的 94%。\n\n| 客户端 | 每秒峰值 |\n|---|---|\n| 网页 | 12 |\n| 手机 | 7 |',
  done: '已完成，细节见改动的文件。',
  lesson: '把时钟传给令牌桶：靠等待的限流器测试又慢又不稳定。',
  hint: '手机客户端会不间断地重试三次，突发额度至少要有 4。',
  thanks: '谢谢，我把突发额度定为 20。',
  question: '被拒绝的调用应该返回 **429** 还是 **503**？手机客户端会把 503 当成服务故障。',
  failure: '网关会去掉 X-Customer-Id，限流器没有可用来计数的键。',
  rejection: 'Retry-After 写成了毫秒，这个响应头的单位是秒。',
  finding: '先别发布：生产环境的配置里还没有这些限额。',
  addition: '给管理接口也加上限流',
  laxer: '连续 20 次调用通过。',
  widerGoal: '为结算接口和管理接口加上按客户计的限流。',
  objection: '不要动管理接口。',
  other: '季度薪资审计',
}

/** The sample job's words. */
export const SCRIPTS = { en, zh }

/** A library is in whatever languages its teams spoke. */
export const LESSONS = [
  'Run migrations against a copy of production data first.',
  'Pin the time zone in tests that format dates.',
  'Read the gateway config before adding a header.',
  'Seed random generators so that failures repeat.',
  'Keep fixtures under a megabyte, or cloning slows down.',
  'Log the request id with every refused payment.',
  'Warm the cache before measuring latency.',
  'Store money as whole cents, never as floats.',
  'Close database connections in a finally block.',
  'Ask which browsers matter before choosing CSS features.',
  '导入表格之前先确认文件的编码。',
  '压力测试要用独立的数据库实例。',
  '改接口字段时同步更新客户端的类型定义。',
  '发布说明里写清楚回滚的步骤。',
  '重试请求必须带上幂等键。',
  '删除旧索引前查看慢查询日志。',
]

export const CHECK = 'npm test -- bucket'

export function planOf(locale: Locale): Plan {
  const { name, goal, subjects, description, acceptance } = SCRIPTS[locale]
  const terms: Omit<NonNullable<Plan['tasks']>[number], 'subject'>[] = [
    { role: 'researcher', readOnly: true, estimatedMs: 300_000 },
    { role: 'qa', readOnly: true, estimatedMs: 300_000 },
    {
      role: 'engineer',
      dependencies: ['k1'],
      description,
      acceptance,
      writes: ['src/limit'],
      check: CHECK,
      estimatedMs: 360_000,
    },
    { role: 'engineer', dependencies: ['k2', 'k3'], writes: ['src/routes'], risk: 'high', estimatedMs: 480_000 },
    { role: 'qa', dependencies: ['k4'], estimatedMs: 360_000 },
    { role: 'docs', dependencies: ['k3'], writes: ['docs'], estimatedMs: 420_000 },
    { dependencies: ['k5', 'k6'], estimatedMs: 120_000 },
  ]
  return {
    name,
    goal,
    mode: 'standard',
    members: [
      { name: 'ada', role: 'researcher' },
      { name: 'bo', role: 'engineer' },
      { name: 'cy', role: 'qa' },
      { name: 'di', role: 'docs', route: { provider: 'sample', model: 'sample-flash' } },
    ],
    tasks: subjects.map((subject, index) => ({ key: `k${index + 1}`, subject, ...terms[index] })),
  }
}
