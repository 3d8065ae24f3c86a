import { FINAL_ANSWER } from '@agent-team/testkit'
import { expect, it } from 'vitest'
import { GOAL, smallTeam } from '../../harness/plans.ts'
import { button, openSettings, seriousFlaws } from './page.ts'
import { eventually, sharedBrowser } from './shared-browser.ts'

const { dsh, visit } = sharedBrowser({ config: { freshStart: 'always' } })

it("shows the captain's line, takes a price and a fallback, and opens the conversation of an early task", async () => {
  const tasks = [{ subject: 'Count the gulls' }, { subject: 'Count the terns' }]
  const captain = await dsh.open(smallTeam({ tasks, create: { say: 'Two counts are <under way>.' } }))
  await captain.command(GOAL)
  await captain.waitForAnswer(FINAL_ANSWER)
  const { page, panel, card } = await visit(captain)
  await page.locator('.agent-team-said', { hasText: 'Two counts are <under way>.' }).waitFor()

  const key = `deepseek-official/${captain.requests()[0]?.model}`
  const settings = await openSettings(page, 'AgentTeam')
  await settings.getByLabel('Add a price…').selectOption(key)
  await settings.getByLabel(`Input price of ${key}`, { exact: true }).fill('2,5')
  await page.keyboard.press('Enter')
  expect(await settings.getByRole('alert').innerText()).toContain('Enter all three')
  for (const part of ['Input', 'Cached input', 'Output'])
    await settings.getByLabel(`${part} price of ${key}`, { exact: true }).fill('２.5')
  await settings.getByRole('switch', { name: `Allow ${key}` }).click()
  await settings.getByLabel('Add a fallback…').selectOption(key)
  await button(settings, 'Remove').waitFor()
  expect(await seriousFlaws(page, '.atws')).toEqual([])
  expect(await captain.routes.get('/settings', {})).toMatchObject({ fallbackModels: [key] })
  await page.keyboard.press('Escape')

  const tokens = captain.requests().reduce((sum, { usage }) => sum + (usage?.input ?? 0) + (usage?.output ?? 0), 0)
  expect((await captain.team(({ cost }) => cost)).cost?.amount).toBeCloseTo((2.5 * tokens) / 1e6, 6)
  await card.getByRole('button').click()
  await eventually(() => panel.locator('.atp-figures').innerText()).toMatch(/Cost\s+\$0\.0\d+/)

  await panel.getByRole('tab', { name: 'Tasks' }).click()
  await panel.getByText('Count the gulls').click()
  await panel.getByRole('button', { name: /conversation/ }).click()
  await page.getByText('Task t1 for ada').first().waitFor({ state: 'attached' })
})
