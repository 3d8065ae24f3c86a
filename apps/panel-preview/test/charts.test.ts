import { expect, test } from 'vitest'
import { flaws } from './flaws.ts'
import { openStory } from './stories.ts'

test('the graph traces a task both ways; its review is waived and a practice judged from its detail', async () => {
  const { panel, button, tab } = await openStory('panel--in-review')
  await tab('Graph').click()
  const node = button(/^Add the limiter/)
  await node.hover()
  await panel.locator('.atp-node[data-relation=self]').waitFor()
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

test('forty tasks are found, pinned by pointer and by keyboard, and named when all are in sight', async () => {
  const { page, panel, button } = await openStory('charts--forty-in-the-graph')
  const ids = (selector: string) => panel.locator(`.atp-node${selector} .atp-node-id`).allInnerTexts()
  const pinned = panel.getByRole('region', { name: 'Pinned task' })
  const search = panel.getByRole('searchbox')
  await search.fill('tax calc')
  await expect.poll(() => ids('[data-found]')).toEqual(['t3', 't11', 't19', 't27', 't35'])
  await search.press('Shift+Enter')
  await panel.getByText('5 of 5').waitFor()
  expect(await pinned.innerText()).toMatch(/t35\s+Blocked[^]*did not complete/)
  // Escape takes one thing away at a time.
  await search.press('Escape')
  expect([await search.inputValue(), await pinned.count()]).toEqual(['', 1])
  await search.press('Escape')
  await pinned.waitFor({ state: 'detached' })

  await button('Show everything').click()
  await button(/Waiting t20\b/).hover()
  await button('Pin the trace of t20').click()
  await button(/Completed t1\b/).hover()
  expect(await ids('[data-relation]')).toEqual(['t4', 't12', 't20', 't28', 't36'])
  expect(await panel.locator('.atp-node-id:visible').count()).toBe(40)
  expect(await flaws(page)).toEqual([])

  await search.focus()
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
  await expect.poll(() => ids('[data-relation=self]')).toEqual(['t1'])
  expect(await pinned.innerText()).toContain('Needs 0, feeds 6')
})

test('rows give their whole reason, and the list and the timeline set the blocked apart from the waiting', async () => {
  const viewport = { width: 380, height: 800 }
  const { page, panel, tab } = await openStory('charts--forty-tasks', { locale: 'zh', theme: 'dark', viewport })
  const count = (selector: string) => panel.locator(selector).count()
  await panel.locator('.atp-row[data-state=blocked]').first().waitFor()
  expect([await count('.atp-row[data-state=blocked]'), await count('.atp-row[data-state=pending]')]).toEqual([8, 17])
  const reasons = await panel
    .locator('.atp-why')
    .evaluateAll((all) =>
      all.map((why) => why.scrollWidth > why.clientWidth || why.scrollHeight > why.clientHeight + 1),
    )
  expect(reasons).toEqual(Array.from({ length: 26 }, () => false))
  expect(await panel.locator('.atp-row', { hasText: 't34' }).innerText()).toMatch(/等待“.*订阅续费.*”、“.*发票开具.*”/)

  await tab('时间线').click()
  await panel.locator('.atp-bar[data-key=blocked]').waitFor()
  expect([await count('.atp-slot[data-state=blocked]'), await count('.atp-slot[data-state=pending]')]).toEqual([7, 17])
  expect(await flaws(page)).toEqual([])
})

test('a graph too large to read becomes a map, and a click on that comes close again', async () => {
  const { panel, button, tab } = await openStory('panel--three-hundred-tasks')
  await tab('Graph').click()
  await panel.locator('.atp-node').first().waitFor()
  await button('Show everything').click()
  await panel.locator('.atp-map path').first().waitFor()
  expect(await panel.locator('.atp-node').count()).toBe(0)
  await panel.locator('.atp-canvas').click()
  await panel.locator('.atp-node-title').first().waitFor()
})
