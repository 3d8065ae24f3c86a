import axe from 'axe-core'
import type { Page } from 'playwright-core'

/** What axe finds serious, text that is under 12 px on screen, and anything that scrolls sideways but should not. */
export async function flaws(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run('#storybook-root', {
      resultTypes: ['violations'],
    })
    const found = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
    for (const element of document.querySelectorAll<HTMLElement>('#storybook-root *')) {
      const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim())
      if (!hasText || !element.checkVisibility()) continue
      const viewport = element.closest('.react-flow__viewport')
      const zoom = viewport ? new DOMMatrix(getComputedStyle(viewport).transform).a : 1
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * zoom
      if (size < 12) found.push(`${size} px: ${element.textContent}`)
    }
    for (const element of document.querySelectorAll('html, .atp-overview, .atp-scroll, .atp-tabs, .atp-card'))
      if (element.scrollWidth > element.clientWidth) found.push(`too wide: ${element.className}`)
    return found
  })
}
