import { expect, test } from 'vitest'
import { openStory } from './stories.ts'

test('a long library of practices is searched in either language', async () => {
  const { page, panel, tab } = await openStory('panel--many-practices')
  await page.locator('.atp-pill').click()
  await tab('Practices').click()
  const found = () => panel.locator('.atp-box > p:first-child').allInnerTexts()
  await panel.getByRole('searchbox').fill('TIME ZONE')
  await expect.poll(found).toEqual(['Pin the time zone in tests that format dates.'])
  await panel.getByRole('searchbox').fill('幂等')
  await expect.poll(found).toEqual(['重试请求必须带上幂等键。'])
})
