// Takes the manual's pictures: one job of the packed plugin in the newest real DSH, in each language.
// Usage, after `npm run pack -- plugin`: node e2e/test/browser/screenshots.ts
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import {
  DSH_VERSIONS,
  gate,
  guardedDir,
  launchChromium,
  openConversation,
  PLUGIN_TARBALL,
  scratchRepository,
  startModel,
  startWeb,
  teamModel,
} from '@agent-team/testkit'
import { button } from './page.ts'
import { jobIn, PROJECT, type Say } from './pictured-job.ts'

const IMAGES = join(import.meta.dirname, '../../../docs/images')

async function takePictures(suffix: string, locale: string, say: Say): Promise<void> {
  const job = jobIn(say)
  const [inReview, pictured] = [gate(), gate()]
  const planned = say(
    'I have split this into five tasks. The token bucket is the risky one, so the commissar will review it. Approve the plan in the panel to start.',
    '我把工作拆成了五个任务。令牌桶风险较高，需要政委审查。请在面板中批准计划。',
  )
  const script = teamModel({
    ...job,
    async override({ role, brief, step, digest, reply }) {
      if (role === 'captain') return reply.text && !digest ? planned : undefined
      if (step > 0 && brief?.kind === 'review') inReview.open()
      if (step > 0 && (brief?.kind === 'review' || brief?.taskId === 't3')) await pictured.opened
      return undefined
    },
  })
  // DSH names a workspace after its folder.
  const workspace = join(guardedDir('picture'), 'shop-api')
  cpSync(scratchRepository(PROJECT).path, workspace, { recursive: true })
  const model = await startModel(script, { title: job.plan.name, delayMs: 1500 })
  const home = guardedDir('home')
  const dsh = await startWeb({ version: DSH_VERSIONS[0], model, workspace, home, plugin: PLUGIN_TARBALL })
  const browser = await launchChromium()
  try {
    const session = await dsh.newSession()
    await session.command(`/agent-teams ${job.plan.goal}${say(' Show me the plan first.', '先给我看计划。')}`)
    const options = { locale, viewport: { width: 1440, height: 720 }, deviceScaleFactor: 1.25 }
    const { page, panel } = await openConversation(browser, dsh, session.id, options)
    async function save(name: string): Promise<void> {
      await page.mouse.move(0, 0)
      await page.waitForTimeout(2500)
      await page.screenshot({ path: join(IMAGES, `${name}${suffix}.png`) })
      console.log(`Saved docs/images/${name}${suffix}.png`)
    }

    await session.waitForAnswer(planned)
    await save('plan')
    await button(panel, say('Approve', '批准并开始')).click()
    await inReview.opened
    await save('panel')
    pictured.open()
    await page.getByText(say('The change is in your files', '改动已在你的文件里')).waitFor({ timeout: 180_000 })
    await panel.getByRole('tab', { name: say('Changes', '改动') }).click()
    await panel.getByText('src/app.js').first().click()
    await save('changes')
  } finally {
    await browser.close()
    await dsh.stop()
    pictured.open()
    await model.close()
  }
}

await takePictures('', 'en-US', (en) => en)
await takePictures('.zh-CN', 'zh-CN', (_, zh) => zh)
