// The job in the manual's pictures. The model is scripted; the edits, the checks and the landings are real.
import { type Brief, call, type Plan, type TeamModelOptions } from '@agent-team/testkit'

export type Say = (en: string, zh: string) => string

const APP = `import { products } from './products.js'

export function handle(request) {
  if (!request.key) return { status: 401 }
  return { status: 200, body: products }
}
`
const TEST = `import assert from 'node:assert/strict'
import { test } from 'node:test'
import { handle } from '../src/app.js'

test('needs a key', () => assert.equal(handle({}).status, 401))
`

export const PROJECT = {
  'package.json': '{ "name": "shop-api", "type": "module", "scripts": { "test": "node --test" } }\n',
  'README.md': '# shop-api\n',
  'src/products.js': "export const products = ['tea']\n",
  'src/app.js': APP,
  'test/app.js': TEST,
}

const bucket = (refill: string) => `const buckets = new Map()

/** Takes one of a key's 60 tokens a minute. */
export function take(key, now) {
  const { tokens = 60, at = now } = buckets.get(key) ?? {}
  const left = ${refill}
  if (left < 1) return false
  buckets.set(key, { tokens: left - 1, at: now })
  return true
}
`
const LIMITED_APP = `import { take } from './bucket.js'\n${APP}`.replace(
  '  return { status: 200',
  '  if (!take(request.key, Date.now()))\n    return { status: 429, retryAfter: 1 }\n$&',
)
const BURST_TEST = `${TEST}
test('limits a burst', () => {
  const answers = Array.from({ length: 70 }, () => handle({ key: 'a' }))
  assert.equal(answers.at(-1).status, 429)
})
`

const rewrite = (file_path: string, content: string) => [
  call('read', { file_path }),
  call('write', { file_path, content }),
]

function work({ kind, taskId, round }: Brief) {
  if (kind === 'review') return [call('read', { file_path: 'src/bucket.js' })]
  const refill = 'tokens + (now - at) / 1000'
  const steps = {
    t2:
      round === 1
        ? [call('write', { file_path: 'src/bucket.js', content: bucket(refill) })]
        : rewrite('src/bucket.js', bucket(`Math.min(60, ${refill})`)),
    t3: rewrite('README.md', '# shop-api\n\nEach key may make 60 requests a minute.\n'),
    t4: rewrite('src/app.js', LIMITED_APP),
    t5: rewrite('test/app.js', BURST_TEST),
  }[taskId]
  return steps ?? [call('read', { file_path: 'src/app.js' })]
}

export function jobIn(say: Say): TeamModelOptions & { plan: Plan & { goal: string } } {
  const task = (key: string, subject: string, assignee: string, dependencies: string[], more = {}) => ({
    key,
    subject,
    assignee,
    dependencies,
    estimate_level: 'S',
    ...more,
  })
  const results: Record<string, string> = {
    t1: say('Every request goes through `handle`.', '所有请求都经过 `handle`。'),
    t2: say('`take` allows 60 requests a minute for each key.', '`take` 允许每个密钥每分钟请求 60 次。'),
    t3: say('The README states the limit.', 'README 已写明限额。'),
    t4: say('`handle` answers 429 once the bucket is empty.', '令牌用完后，`handle` 返回 429。'),
    t5: say('A burst of 70 requests ends in 429.', '连续请求 70 次，最后得到 429。'),
  }
  return {
    plan: {
      name: say('Rate limiting', '接口限流'),
      goal: say('Add per-key rate limiting, with tests and docs.', '为 API 加上按密钥限流，并补齐测试和文档。'),
      check: 'npm test',
      approval: true,
      members: [
        { name: 'ada', role: 'researcher' },
        { name: 'lin', role: 'engineer' },
        { name: 'max', role: 'qa' },
        { name: 'noor', role: 'docs' },
      ],
      tasks: [
        task('map', say('Map the request pipeline', '梳理请求处理链路'), 'ada', [], { read_only: true }),
        task('bucket', say('Write the token bucket', '实现令牌桶'), 'lin', ['map'], { risk: 'high' }),
        task('docs', say('Document the limit', '编写限流文档'), 'noor', ['map']),
        task('wire', say('Answer 429 past the limit', '超限时返回 429'), 'lin', ['bucket']),
        task('tests', say('Test a burst', '测试突发流量'), 'max', ['wire']),
      ],
    },
    work,
    output: ({ taskId }) => results[taskId] ?? '',
    review: ({ round }) =>
      round === 1
        ? { verdict: 'reject', comment: say('An idle key saves up tokens without end.', '闲置的密钥会无限积攒令牌。') }
        : { verdict: 'pass', comment: say('The bucket now holds 60 at most.', '令牌数现在最多为 60。') },
    answer: () =>
      say(
        'Each key now gets 60 requests a minute, and a 429 after that. The change is in your files, and `npm test` passes. The commissar sent the bucket back once, because an idle key could save up tokens without end.',
        '现在每个密钥每分钟可以请求 60 次，超出后返回 429。改动已在你的文件里，`npm test` 通过。政委驳回过一次令牌桶，因为闲置的密钥会无限积攒令牌。',
      ),
  }
}
