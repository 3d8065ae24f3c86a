import { expect, test } from 'vitest'
import { flaws } from './flaws.ts'
import { openStory } from './stories.ts'

const PHONE = { width: 420, height: 800 }

test.for([
  { story: 'failed', locale: 'en', theme: 'light', viewport: PHONE },
  { story: 'in-review', locale: 'zh', theme: 'dark', viewport: { width: 1280, height: 860 } },
] as const)(
  'every view of the $story team is accessible and legible ($locale, $theme)',
  async ({ story, ...opening }) => {
    const { page, panel } = await openStory(`panel--${story}`, opening)
    const ready = ['.atp-tree', '.atp-row', '[data-tab=changes] *', '.atp-node', '.atp-bar', '.atp-prose', '.atp-box']
    for (const [index, selector] of ready.entries()) {
      await panel.getByRole('tab').nth(index).click()
      await panel.locator(selector).first().waitFor()
      expect(await flaws(page), selector).toEqual([])
    }
    await panel.getByRole('tab').nth(1).click()
    await panel.locator('.atp-row').first().click()
    await panel.locator('.atp-sheet .atp-facts').first().waitFor()
    await panel.locator('.atp-sheet [aria-expanded]').last().click()
    expect(await flaws(page)).toEqual([])
  },
)

test.for([
  ['panel--staged', 'select:has(option[value*=flash])', 'zh', 'light'],
  ['panel--changes', 'select:has(option[value*=flash])', 'en', 'light'],
  ['panel--member-down', '.atp-box select', 'en', 'dark'],
  ['controls--on-fallback', '.atp-table', 'en', 'light'],
  ['panel--over-budget', '.atp-box', 'zh', 'dark'],
  ['panel--failing', '.atp-tail', 'zh', 'dark'],
  ['panel--empty', '.atp-tree', 'en', 'dark'],
  ['panel--stale', '.atp-banner', 'en', 'light'],
  ['panel--diagnostics', '.atp-banner', 'zh', 'light'],
  ['window--history', '.atp-history', 'zh', 'dark'],
  ['parts--cards', '.atp-card:last-child .atp-crew', 'en', 'dark'],
] as const)('%s is accessible and legible at 420 px', async ([story, ready, locale, theme]) => {
  const { page } = await openStory(story, { locale, theme, viewport: PHONE })
  await page.locator(ready).first().waitFor()
  expect(await flaws(page)).toEqual([])
})

test.for([
  ['en', 'light'],
  ['zh', 'dark'],
] as const)(
  'the settings, their reference and a role’s duties are accessible and legible (%s, %s)',
  async ([locale, theme]) => {
    const { page } = await openStory('parts--settings', { locale, theme, viewport: PHONE })
    await page.locator('summary').click()
    await page.getByRole('switch').first().click()
    await page.locator('.atws-saved:not(:empty)').waitFor()
    expect(await flaws(page)).toEqual([])
    await page.locator('.atws-link').first().click()
    await page.getByRole('dialog').waitFor()
    expect(await flaws(page)).toEqual([])
  },
)

test('nothing moves for a reader who asks for reduced motion', async () => {
  const { page, panel } = await openStory('panel--running', { reducedMotion: 'no-preference' })
  await panel.waitFor()
  const animations = () => page.evaluate(() => document.getAnimations().length)
  expect(await animations()).toBeGreaterThan(0)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect.poll(animations).toBe(0)
})

test('markup written by a model is shown as text, and fetches nothing', async () => {
  const { page, panel, tab } = await openStory('panel--markup')
  const live = () => page.locator('#storybook-root').locator('img, script, .injected, a[href^=javascript]').count()
  await panel.locator('.atp-prose').waitFor()
  expect(await panel.locator('.atp-prose').innerText()).toContain('<b class="injected">bold</b>')
  for (const [name, ready] of [
    ['Team', '.atp-prose'],
    ['Graph', '.atp-node'],
    ['Timeline', '.atp-bar'],
    ['Messages', '.atp-prose'],
    ['Practices', '.atp-box'],
    ['Tasks', '.atp-row'],
  ] as const) {
    await tab(name).click()
    await panel.locator(ready).first().waitFor()
    expect(await live(), name).toBe(0)
  }
  await panel.locator('.atp-row[data-status=completed]').click()
  await expect.poll(() => panel.locator('.atp-sheet').innerText()).toContain('[chart]')
  expect(await live()).toBe(0)
  expect(await page.title()).not.toBe('ran')
})
