/// <reference lib="dom" />
import type { Browser, BrowserContextOptions } from 'playwright-core'

/** DSH's page on one conversation, in a browser profile of its own. */
export async function openConversation(
  browser: Browser,
  { loginUrl }: { loginUrl: string },
  sessionId: string,
  options: BrowserContextOptions = {},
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
