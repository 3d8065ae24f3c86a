import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { flaws } from './flaws.ts'
import { openStory } from './stories.ts'

const goTo = (page: Page, id: string) => page.getByLabel('Conversation', { exact: true }).selectOption(id)

test('a conversation with no team reaches every team and the practices, and takes over one without a captain', async () => {
  const { page, panel, button, tab } = await openStory('window--no-team')
  await page.locator('.atp-pill').click()
  const entries = panel.locator('.atp-history .atp-badge')
  await expect.poll(() => entries.allInnerTexts()).toEqual(['No captain', 'Finished', 'Archived'])
  expect(await flaws(page)).toEqual([])
  await tab('Practices').click()
  await button('Useful').first().click()
  await panel.locator('.atp-box [aria-pressed=true]').waitFor()

  await tab('Teams').click()
  await entries.first().click()
  await button('Take over').click()
  expect(await panel.locator('.atp-headline').innerText()).toBe('No captain')
  expect(await flaws(page)).toEqual([])
  await button('Lead it from here').click()
  await expect.poll(() => panel.locator('h2').innerText()).toBe('Checkout rate limits')
  expect(await panel.locator('.atp-foreign').count()).toBe(0)
})

test('the panel stays open on the page of an archived team’s member', async () => {
  const { page, panel, button } = await openStory('window--history')
  await panel.getByText('Archived', { exact: true }).click()
  await button(/^zed /).click()
  await panel.locator('[aria-current]').waitFor()
  expect(await page.locator('nav select').inputValue()).not.toMatch(/^conversation/)
  expect(await panel.locator('.atp-headline').innerText()).toBe('Archived')
})

test('a team whose file is damaged keeps the panel, with a banner, and comes back once it is mended', async () => {
  const { page, panel, button } = await openStory('window--damaged')
  expect(await panel.getByRole('alert').innerText()).toContain('cannot be read (damaged)')
  await button('Collapse').click()
  await page.getByRole('button', { name: 'Open panel: Cannot be read' }).click()
  await page.getByLabel('Files damaged').uncheck()
  await panel.locator('.atp-tree').waitFor()
})

test('a team calls once for a cause, by the title and a notification, from another conversation too', async () => {
  const { page, panel, button } = await openStory('window--calling', {
    prepare: (page) =>
      page.addInitScript(() => {
        class Recorded extends EventTarget {
          static permission = 'default'
          static requestPermission = async () => (Recorded.permission = 'granted')
          constructor(title: string, { body }: NotificationOptions) {
            super()
            performance.mark('notification', { detail: `${title}: ${body}` })
            Object.assign(window, { notification: this })
          }
          close = () => {}
        }
        Object.assign(window, { Notification: Recorded })
      }),
  })
  const calls = () =>
    page.evaluate(() => performance.getEntriesByName('notification').map((mark) => (mark as PerformanceMark).detail))
  await button(/^Notify me/).click()
  await panel.locator('.atp-tools [aria-pressed=true]').waitFor()
  await goTo(page, 'conversation-2')
  await page.getByRole('button', { name: 'Spend the budget' }).click()
  await expect.poll(() => page.title()).toMatch(/^\[Paused\] /)
  await page.evaluate(() => (document.title = 'Another page'))
  await expect.poll(() => page.title()).toBe('[Paused] Another page')

  await page.evaluate(() =>
    (window as unknown as { notification: EventTarget }).notification.dispatchEvent(new Event('click')),
  )
  await button('Raise budget').click()
  await button('Save').click()
  await expect.poll(() => page.title()).toBe('Another page')
  expect(await calls()).toEqual([expect.stringMatching(/^Paused · Checkout rate limits: .*budget/)])
})
