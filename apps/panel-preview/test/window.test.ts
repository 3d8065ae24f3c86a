import type { Locator, Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { openStory, quietPolls } from './stories.ts'

const boxOf = async (part: Locator) => (await part.boundingBox()) ?? expect.unreachable()
const focused = (page: Page) =>
  page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent)

async function drag(page: Page, part: Locator, dx: number, dy: number) {
  const { x, y, width, height } = await boxOf(part)
  await page.mouse.move(x + width / 2, y + height / 2)
  await page.mouse.down()
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 4 })
  await page.mouse.up()
}

test('the panel makes room when docked, can be dragged and resized, and is where it was after a reload', async () => {
  const { page, panel, button } = await openStory('panel--running')
  const room = () => page.locator('main').evaluate((main) => main.style.marginRight)
  await drag(page, panel.locator('[data-grip=w]'), -60, 0)
  await expect.poll(room).toBe('520px')

  await drag(page, panel.locator('.atp-head h2'), -300, 40)
  await drag(page, panel.locator('[data-grip=se]'), 50, -100)
  const placed = { x: 460, y: 40, width: 570, height: 620 }
  expect(await boxOf(panel)).toEqual(placed)
  expect(await room()).toBe('0px')
  await page.reload()
  expect(await boxOf(panel)).toEqual(placed)

  await button('Dock').click()
  await expect.poll(room).toBe('570px')
  await button('Collapse').click()
  await expect.poll(room).toBe('0px')
  await page.locator('.atp-card').getByRole('button', { name: 'Open panel' }).click()
  await expect.poll(room).toBe('570px')
})

test('the panel works by keyboard, and the focus goes back to where it came from', async () => {
  const { page, panel, button, tab } = await openStory('panel--running')
  await button('Move the panel (arrow keys)').press('ArrowLeft')
  expect((await boxOf(panel)).x).toBe(1280 - 460 - 24)

  await tab('Team').press('ArrowRight')
  for (const key of ['Tab', 'Tab']) await page.keyboard.press(key)
  const row = await focused(page)
  expect(row).toContain('Add the limiter to the routes')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Tab')
  expect(await focused(page)).toBe('Back')
  await button('Cancel task').press('Enter')
  await page.keyboard.press('Escape')
  expect(await focused(page)).toBe('Cancel task')
  await page.keyboard.press('Escape')
  await expect.poll(() => focused(page)).toContain('Add the limiter to the routes')

  await page.keyboard.press('Escape')
  await expect.poll(() => focused(page)).toContain('Open panel')
  await page.keyboard.press('Enter')
  await expect.poll(() => focused(page)).toBe('Agent team')
})

test('Back leads along the tasks that were visited, and the focus stays in the panel', async () => {
  const { page, panel, button, tab, headline } = await openStory('panel--running')
  const inPanel = () => panel.evaluate((element) => element.contains(document.activeElement))
  const title = () => panel.locator('.atp-title').innerText()
  await tab('Tasks').click()
  await panel.locator('.atp-row').first().click()
  const first = await title()
  await panel.locator('.atp-sheet .atp-row').first().press('Enter')
  await expect.poll(title).not.toBe(first)
  expect(await inPanel()).toBe(true)
  await page.keyboard.press('Escape')
  await expect.poll(title).toBe(first)
  await button('Back').click()
  await button('Stop').press('Enter')
  await button('Cancel all open tasks').press('Enter')
  await expect.poll(headline).toBe('Stopped')
  await expect.poll(inPanel).toBe(true)
})

test('a panel that fills the window keeps the keyboard from the page behind it', async () => {
  const { page, panel, button } = await openStory('panel--running')
  const reachable = () =>
    page.locator('nav select').evaluate((select) => (select.focus(), document.activeElement === select))
  await button('Full window').click()
  expect([await boxOf(panel), await reachable()]).toEqual([{ x: 0, y: 0, width: 1280, height: 860 }, false])
  await page.keyboard.press('Escape')
  expect([(await boxOf(panel)).width, await reachable()]).toEqual([460, true])
  await page.setViewportSize({ width: 380, height: 700 })
  await expect.poll(reachable).toBe(false)
  await button('Collapse').click()
  expect(await reachable()).toBe(true)
})

test('a finished team does not open the panel by itself', async () => {
  const { page, panel } = await openStory('panel--finished')
  expect(await page.locator('.atp-pill').innerText()).toContain('Finished')
  expect(await panel.count()).toBe(0)
})

test('collapsed, the panel still spells out a pause that the user did not ask for', async () => {
  const { page, button } = await openStory('panel--over-budget')
  await button('Collapse').click()
  expect(await page.locator('.atp-pill .atp-badge').innerText()).toBe('Paused')
})

test('a team that ends keeps the panel open, but does not open it again on coming back', async () => {
  const { page, panel, button, headline } = await openStory('panel--running')
  await button('Stop').click()
  await button('Cancel all open tasks').click()
  await expect.poll(headline).toBe('Stopped')
  for (const id of ['conversation-2', 'conversation-1'])
    await page.getByLabel('Conversation', { exact: true }).selectOption(id)
  await page.locator('.atp-pill').waitFor()
  expect(await panel.count()).toBe(0)
})

test('the panel stays on a member’s page, and never shows another conversation’s team', async () => {
  const { page, panel, button } = await openStory('panel--two-conversations')
  await panel.waitFor()
  const seen = await page.evaluateHandle(() => {
    const pairs = new Set<string>()
    new MutationObserver(() => {
      const conversation = document.querySelector('select')?.selectedOptions[0]?.text
      pairs.add(`${conversation}: ${document.querySelector('.atp-head h2')?.textContent ?? 'nothing'}`)
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true })
    return pairs
  })
  await button(/^bo /).click()
  await panel.locator('[aria-current]').waitFor()
  await page.getByLabel('Conversation', { exact: true }).selectOption('conversation-2')
  await panel.getByText('zed').waitFor()
  await page.getByLabel('Conversation', { exact: true }).selectOption('conversation-1')
  await panel.getByText('Checkout rate limits').waitFor()
  const pairs = await seen.evaluate((set) => [...set].filter((pair) => !/^conversation.*nothing$/.test(pair)).sort())
  expect(pairs).toEqual([
    'conversation-1: Checkout rate limits',
    'conversation-2: Quarterly payroll audit',
    'member bo: Checkout rate limits',
  ])
})

test('an unchanged poll draws nothing, even with 300 tasks', async () => {
  const { page, panel, tab } = await openStory('panel--three-hundred-tasks', {
    async prepare(page) {
      // Time stands still, or the clocks on the page would tick. React reports each commit to this hook.
      await page.addInitScript(() => {
        const now = Date.now()
        Date.now = () => now
        const hook = { supportsFiber: true, inject: () => 1, onCommitFiberRoot: () => performance.mark('commit') }
        Object.assign(window, { __REACT_DEVTOOLS_GLOBAL_HOOK__: hook })
      })
    },
  })
  const commits = () => page.evaluate(() => performance.getEntriesByName('commit').length)
  await tab('Graph').click()
  await panel.locator('.atp-node[data-status=in_progress]').first().waitFor()
  expect(await panel.locator('.atp-node').count()).toBeLessThan(60)
  await quietPolls(page, 1)
  const before = await commits()
  await quietPolls(page, 2)
  expect(before).toBeGreaterThan(0)
  expect(await commits()).toBe(before)
})

test('when the host stops answering the last data stays, marked stale and with its clocks stopped', async () => {
  const { page, panel, button, tab } = await openStory('panel--stale')
  expect(await panel.getByRole('alert').innerText()).toContain('Host unreachable')
  expect(await panel.locator('.atp-tree').innerText()).toContain('Add the limiter to the routes')
  expect(await panel.locator('.atp-headline').innerText()).toBe('Offline')
  const before = await panel.innerText()
  await page.evaluate(() => {
    const now = Date.now
    Date.now = () => now() + 3_600_000
  })
  for (const name of ['Tasks', 'Team']) await tab(name).click()
  expect(await panel.innerText()).toBe(before)
  await tab('Messages').click()
  await button('Try again').waitFor()
  await page.getByLabel('Host unreachable').uncheck()
  await expect.poll(() => panel.getByRole('alert').count()).toBe(0)
  await tab('Team').click()
  expect(await panel.locator('.atp-tree').innerText()).toMatch(/1h \d+m/)
})

test('a conversation that will not open gives a diagnostic free of paths, which success clears', async () => {
  const { page, panel, button } = await openStory('panel--diagnostics', {
    permissions: ['clipboard-read', 'clipboard-write'],
  })
  expect(await panel.getByRole('alert').innerText()).toContain('ada would not open (session_unreadable)')
  await button('Copy diagnostic').click()
  await button('Copied').waitFor()
  const copied = await page.evaluate(() => navigator.clipboard.readText())
  expect(copied).toContain('cause: session_unreadable')
  expect(copied).not.toMatch(/\/|log\.jsonl|\bada\b|Checkout/)

  await page.getByLabel('Conversations will not open').uncheck()
  await button(/^ada /).click()
  await expect.poll(() => panel.getByRole('alert').count()).toBe(0)
})
