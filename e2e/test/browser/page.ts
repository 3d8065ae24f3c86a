/// <reference lib="dom" />
import type { DshWeb, launchChromium } from '@agent-team/testkit'
import axe from 'axe-core'

export type Browser = Awaited<ReturnType<typeof launchChromium>>
export type ContextOptions = Parameters<Browser['newContext']>[0]
export type Page = Awaited<ReturnType<Browser['newPage']>>
export type Locator = ReturnType<Page['locator']>

/** DSH's page on one conversation, in a browser profile of its own. */
export async function openConversation(
  browser: Browser,
  { loginUrl }: Pick<DshWeb, 'loginUrl'>,
  sessionId: string,
  options: ContextOptions = {},
) {
  // DSH has no address for a conversation. It opens the one that it last showed.
  const localStorage = [{ name: 'dsh.sessions.current', value: JSON.stringify({ sessionId }) }]
  const page = await browser.newPage({
    viewport: { width: 1600, height: 900 },
    locale: 'en-US',
    reducedMotion: 'reduce',
    storageState: { cookies: [], origins: [{ origin: new URL(loginUrl).origin, localStorage }] },
    ...options,
  })
  page.setDefaultTimeout(60_000)
  // On a machine with only loopback the browser counts as offline, and later lines then do not connect.
  await page.addInitScript(() => Object.defineProperty(navigator, 'onLine', { value: true }))
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => {
    // A refused or aborted request is the page's to explain.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource')) errors.push(message.text())
  })
  await page.goto(loginUrl)
  return {
    page,
    errors,
    panel: page.locator('.atp-panel'),
    card: page.locator('.atp-card'),
    conversation: page.locator('[data-phase]:has([data-conversation-scroll])'),
    composer: page.locator('textarea, [data-composer-input][contenteditable=true]'),
  }
}

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole('button', { name, exact: true })

/** Resolves to DSH's settings dialog, on the section of that name. */
export async function openSettings(page: Page, section: string): Promise<Locator> {
  const settings = /^(Settings|设置)/
  // From 0.2 it is in a menu.
  await button(page, settings).or(button(page, 'Account menu')).click()
  if (await button(page, 'Account menu').count()) await page.getByRole('menuitem', { name: settings }).click()
  const dialog = page.locator('[role=dialog][aria-modal]')
  await button(dialog, section).click()
  return dialog
}

/** What axe finds serious in the plugin's own parts of the page, where the colours are DSH's. */
export async function seriousFlaws(page: Page, selector: string): Promise<string[]> {
  await page.evaluate(axe.source)
  return page.evaluate(async (within) => {
    // A colour that is still fading has no settled contrast.
    const fades = document.getAnimations().filter((animation) => animation instanceof CSSTransition)
    await Promise.allSettled(fades.map(({ finished }) => finished))
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(within)
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
  }, selector)
}

export async function boxOf(locator: Locator) {
  const box = await locator.boundingBox()
  if (!box) throw new Error(`${String(locator)} is not on screen.`)
  return { ...box, right: box.x + box.width }
}

/** With real pointer events, from the middle of `handle`. */
export async function drag(handle: Locator, dx: number, dy: number): Promise<void> {
  const { mouse } = handle.page()
  const { x, y, width, height } = await boxOf(handle)
  const [fromX, fromY] = [Math.round(x + width / 2), Math.round(y + height / 2)]
  await mouse.move(fromX, fromY)
  await mouse.down()
  await mouse.move(fromX + dx, fromY + dy, { steps: 5 })
  await mouse.up()
}
