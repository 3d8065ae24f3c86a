import { expect, test } from 'vitest'
import { openStory } from './stories.ts'

test('the graph traces a task both ways; its review is waived and a practice judged from its detail', async () => {
  const { panel, button, tab } = await openStory('panel--in-review')
  await tab('Graph').click()
  const node = button(/^Add the limiter/)
  await node.hover()
  const traced = (relation: string) =>
    panel.locator(`.atp-node[data-relation=${relation}] .atp-node-title`).allInnerTexts()
  expect(await traced('upstream')).toEqual([
    'Survey how the API is called today',
    'List the ways to abuse checkout',
    'Build the token bucket',
  ])
  expect(await traced('downstream')).toEqual(['Load-test with bursty clients', 'Write the release note'])

  await node.click()
  await panel.getByText('Retry-After is in milliseconds').first().waitFor()
  await button('Useful').first().click()
  await expect.poll(() => button('Useful').first().getAttribute('aria-pressed')).toBe('true')
  await button('Waive review').click()
  await button('Confirm').click()
  await panel.getByText('Waived', { exact: true }).waitFor()
})
