import { call, FINAL_ANSWER, teamModel } from '@agent-team/testkit'
import { expect, it } from 'vitest'
import { boxOf, button, type Locator, openSettings, seriousFlaws } from './page.ts'
import { eventually, sharedBrowser } from './shared-browser.ts'

const { dsh, visit } = sharedBrowser()

const MODEL = 'deepseek-v4-pro'
const KEY = `deepseek-official/${MODEL}`
const planWith = (member: object) => ({
  name: 'audit',
  goal: 'Audit the importer',
  mode: 'light',
  members: [{ name: 'ada', ...member }],
  tasks: [{ subject: 'Read the importer' }],
})

it('leaves a switch off, and says so, when its change was not saved', async () => {
  const { page } = await visit(await dsh.open(() => 'Hello.'))
  const settings = await openSettings(page, 'AgentTeam')
  const allow = settings.getByRole('switch', { name: `Allow ${KEY}` })
  await allow.waitFor()
  await page.route('**/agent-team-web/settings', (route) => route.abort())
  await allow.click()
  expect(await settings.getByRole('alert').innerText()).toMatch(/^The change was not saved\. DSH did not answer/)
  expect(await allow.isChecked()).toBe(false)
  await settings.locator('.atws summary').click()
  expect(await seriousFlaws(page, '.atws')).toEqual([])
})

it('has a chequerboard in place of the gear, whichever section is open', async () => {
  const { page } = await visit(await dsh.open(() => 'Hello.'))
  const icon = button(await openSettings(page, 'General'), 'AgentTeam').locator('svg:visible')
  await eventually(() => icon.locator('rect').count()).toBe(1)
  expect(await icon.count()).toBe(1)
})

it('shows a role’s duties, which Escape closes without closing the settings', async () => {
  const { page } = await visit(await dsh.open(() => 'Hello.'))
  const settings = await openSettings(page, 'AgentTeam')
  await button(settings, 'View Engineer').click()
  const duties = page.getByRole('dialog', { name: 'Engineer' })
  expect(await duties.innerText()).toContain('Never weaken a test')
  expect(await seriousFlaws(page, '.atws')).toEqual([])
  await page.keyboard.press('Escape')
  await duties.waitFor({ state: 'hidden' })
  expect(await settings.isVisible()).toBe(true)
})

it('saves a grant that then governs a new member', async () => {
  const plan = planWith({ model: MODEL })
  const again = call('agent_teams_create', plan)
  const asked = (messages: { text: string }[]) => messages.some(({ text }) => text === 'Try again.')
  const captain = await dsh.open(
    teamModel({ plan, override: ({ request }) => (asked(request.fresh) ? again : undefined) }),
  )
  await captain.command('/agent-teams Audit the importer')
  await captain.waitForAnswer(`has not allowed ${KEY}`)
  const { page, panel, card } = await visit(captain)
  await card.getByText('The team was not created').waitFor()

  let settings = await openSettings(page, 'AgentTeam')
  const ceiling = () => settings.getByLabel(`Highest effort for ${KEY}`)
  await settings.getByRole('switch', { name: `Allow ${KEY}` }).click()
  await eventually(() => ceiling().inputValue()).toBe('high')
  await ceiling().selectOption('low')
  await eventually(() => ceiling().inputValue()).toBe('low')
  await page.reload()
  settings = await openSettings(page, 'AgentTeam')
  expect(await ceiling().inputValue()).toBe('low')
  await page.keyboard.press('Escape')

  await captain.prompt('Try again.')
  await captain.waitForAnswer(FINAL_ANSWER)
  expect(captain.memberRequests()).toMatchObject([{ model: MODEL, reasoningEffort: 'low' }])
  await button(card, 'Open panel').click()
  await panel.getByText(MODEL).first().waitFor()
})

it('has a real setting on its first screen, and keeps a budget that was typed when it closes or reloads', async () => {
  const { page } = await visit(await dsh.open(() => 'Hello.'), undefined, { viewport: { width: 1366, height: 680 } })
  const settings = await openSettings(page, 'AgentTeam')
  const [first, screen] = [await boxOf(settings.getByRole('switch').first()), await boxOf(settings)]
  expect(first.y + first.height).toBeLessThan(screen.y + screen.height)

  const budget = settings.getByLabel('Token budget of each new team')
  await budget.fill('9000000')
  await page.keyboard.press('Escape')
  await settings.waitFor({ state: 'hidden' })
  await openSettings(page, 'AgentTeam')
  await eventually(() => budget.inputValue()).toBe('9,000,000')

  await budget.fill('7000')
  await page.reload()
  await openSettings(page, 'AgentTeam')
  await eventually(() => budget.inputValue()).toMatch(/^7,?000$/)
})

// Last, because DSH keeps both choices for every page.
it('follows DSH’s theme and language without a reload', async () => {
  const captain = await dsh.open(teamModel({ plan: { ...planWith({}), approval: true } }))
  await captain.command('/agent-teams Audit the importer')
  const { page, panel, card } = await visit(captain)
  await panel.getByText('Plan awaits your approval').first().waitFor()
  const colourOf = (locator: Locator) => locator.evaluate((element) => getComputedStyle(element).color)
  const light = await colourOf(panel)
  expect(await seriousFlaws(page, '.atp')).toEqual([])

  const settings = await openSettings(page, 'General')
  await button(settings, 'Dark').click()
  await eventually(() => colourOf(panel)).not.toBe(light)
  const hostText = await colourOf(page.locator('body'))
  expect([await colourOf(panel), await colourOf(card)]).toEqual([hostText, hostText])

  await button(settings, 'English').click()
  await page.getByRole('menuitem', { name: '中文' }).click()
  await eventually(() => panel.getAttribute('aria-label')).toBe('智能体团队')
  expect(await card.innerText()).toMatch(/\p{sc=Han}/u)
  await button(settings, 'AgentTeam').click()
  expect(await colourOf(settings.getByRole('heading', { name: '角色预设' }))).toBe(hostText)
  await settings.locator('.atws summary').click()
  expect(await seriousFlaws(page, '.atws')).toEqual([])
  await page.keyboard.press('Escape')
  await settings.waitFor({ state: 'hidden' })
  expect(await seriousFlaws(page, '.atp')).toEqual([])
})
