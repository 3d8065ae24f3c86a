import { expect, test } from 'vitest'
import { flaws } from './flaws.ts'
import { openStory } from './stories.ts'

test('10,000 practices are paged and searched, and stay in place while verdicts are given and cleared', async () => {
  const { page, panel, tab, button } = await openStory('library--ten-thousand-practices')
  await tab('Practices').click()
  const texts = () => panel.locator('.atp-box > p:first-child').allInnerTexts()
  const retired = () => panel.locator('.atp-retired').allInnerTexts()
  await panel.getByText('25 of 10,000').waitFor()
  const first = await texts()

  const useless = button('Useless').nth(1)
  await useless.click()
  await panel.getByText('26 of 10,000').waitFor()
  // The second half of a slow double click, which comes after the host has answered the first.
  await useless.click({ trial: true })
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await button('Show 25 more').click()
  await panel.getByText('52 of 10,000').waitFor()
  expect((await texts()).slice(0, 25)).toEqual(first)
  expect(await retired()).toEqual([first[1]])

  await useless.click()
  await expect.poll(retired).toEqual([])

  await panel.getByRole('searchbox').fill('技术员 (9997)')
  await expect.poll(texts).toEqual([expect.stringContaining('(9997)')])
  await panel.getByRole('searchbox').fill('幂等')
  await expect.poll(async () => (await texts()).filter((text) => text.includes('幂等键'))).toHaveLength(25)
  expect(await flaws(page)).toEqual([])
})
