/// <reference lib="dom" />
import type { launchChromium } from '@agent-team/testkit'
import axe from 'axe-core'

export type Browser = Awaited<ReturnType<typeof launchChromium>>
export type ContextOptions = Parameters<Browser['newContext']>[0]
export type Page = Awaited<ReturnType<Browser['newPage']>>
export type Locator = ReturnType<Page['locator']>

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
