import { launchChromium, openConversation } from '@agent-team/testkit'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { sharedDsh } from '../../harness/dsh.ts'
import type { Browser, ContextOptions } from './page.ts'

/** `expect.poll`, with the patience that a loaded machine needs. */
export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 60_000 })

/** One DSH and one Chromium for all tests of a file. A page that logs an error fails its test. */
export function sharedBrowser(options?: Parameters<typeof sharedDsh>[0]) {
  const dsh = sharedDsh(options)
  let browser: Browser
  beforeAll(async () => {
    browser = await launchChromium()
  })
  afterAll(() => browser?.close())

  async function visit({ id }: { id: string }, { loginUrl }: { loginUrl: string } = dsh.web, options?: ContextOptions) {
    const view = await openConversation(browser, { loginUrl }, id, options)
    onTestFinished(async ({ task }) => {
      if (task.result?.state === 'fail') console.error(await view.page.locator('body').ariaSnapshot())
      await view.page.close()
      expect(view.errors).toEqual([])
    })
    return view
  }
  return { dsh, visit }
}
