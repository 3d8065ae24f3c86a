// Takes the manual's pictures: the packed plugin in the newest real DSH, with a scripted model that stops in mid-job.
// Usage, after `npm run pack -- plugin`: node e2e/test/browser/screenshots.ts
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import {
  call,
  DSH_VERSIONS,
  gate,
  launchChromium,
  openConversation,
  PLUGIN_TARBALL,
  scratchDir,
  startModel,
  startWeb,
  teamModel,
  waitFor,
} from '@agent-team/testkit'

type Say = (en: string, zh: string) => string

const IMAGES = join(import.meta.dirname, '../../../docs/images')
/** How long each task takes before the picture. Those left out are still under way. */
const TAKES_MS: Record<string, number> = { t1: 9000, t2: 6000, t3: 14_000 }

function planIn(say: Say) {
  const task = (key: string, subject: string, assignee: string, dependencies: string[] = [], more = {}) => ({
    key,
    subject,
    assignee,
    dependencies,
    estimate_level: 'S',
    ...more,
  })
  return {
    name: say('Rate limiting', '接口限流'),
    goal: say(
      'Add per-key rate limiting to the public API, with tests and docs',
      '为公开 API 加上按密钥限流，并补齐测试和文档',
    ),
    budget_tokens: 200_000,
    members: [
      { name: 'ada', role: 'researcher' },
      { name: 'lin', role: 'engineer' },
      { name: 'max', role: 'qa' },
      { name: 'noor', role: 'docs' },
    ],
    tasks: [
      task('map', say('Map the request pipeline', '梳理请求处理链路'), 'ada'),
      task('cases', say('List the cases to cover', '列出需要覆盖的场景'), 'max'),
      task('bucket', say('Write the token bucket', '实现令牌桶'), 'lin', ['map'], { risk: 'high' }),
      task('wire', say('Return 429 with Retry-After', '返回 429 和 Retry-After'), 'lin', ['map']),
      task('tests', say('Test bursts and clock skew', '测试突发流量与时钟偏移'), 'max', ['cases', 'map']),
      task('docs', say('Document the limits', '编写限流文档'), 'noor', ['bucket']),
      task('ship', say('Run everything together', '整体联调'), 'lin', ['wire', 'tests', 'docs'], { milestone: true }),
    ],
  }
}

async function takePicture(file: string, locale: string, say: Say): Promise<void> {
  const plan = planIn(say)
  const taken = gate()
  const atWork = say(
    'I have split this into seven tasks for four members. The token bucket and the final run go to the commissar for review. I will report when they have finished; you can follow along in the panel.',
    '我把工作拆成了七个任务，交给四位成员。令牌桶和最后的联调需要政委审查。完成后我会汇报，你可以在面板里查看进展。',
  )
  const script = teamModel({
    plan,
    work: ({ taskId }) => [{ calls: [call('glob', { pattern: '**/*.ts' })], delayMs: TAKES_MS[taskId] ?? 4000 }],
    async override({ role, brief, step, reply }) {
      if (role === 'captain') return reply.text ? atWork : undefined
      if (step > 0 && brief && (brief.kind === 'review' || !TAKES_MS[brief.taskId])) await taken.opened
      return undefined
    },
  })
  const workspace = join(scratchDir('picture'), 'shop-api')
  await mkdir(workspace)
  const model = await startModel(script, { title: plan.name })
  const dsh = await startWeb({ version: DSH_VERSIONS[0], model, workspace, plugin: PLUGIN_TARBALL })
  const browser = await launchChromium()
  try {
    const session = await dsh.newSession()
    await session.command(`/agent-teams ${plan.goal}`)
    const viewport = { width: 1500, height: 880 }
    const { page } = await openConversation(browser, dsh, session.id, { locale, viewport, deviceScaleFactor: 1.25 })
    const requestsWith = (word: string) =>
      model.requests.filter(({ messages }) => messages.some(({ text }) => text.includes(word)))
    await waitFor(() => requestsWith('Review t3 for').length > 1, { what: 'the review', timeoutMs: 90_000 })
    await page.waitForTimeout(2000)
    await page.screenshot({ path: join(IMAGES, file) })
    console.log(`Saved docs/images/${file}`)
  } finally {
    await browser.close()
    await dsh.stop()
    taken.open()
    await model.close()
  }
}

await takePicture('panel.png', 'en-US', (en) => en)
await takePicture('panel.zh-CN.png', 'zh-CN', (_, zh) => zh)
