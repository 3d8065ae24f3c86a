import { chosenVersion, FINAL_ANSWER, gate, type Plan, type TeamModelOptions, teamModel } from '@agent-team/testkit'
import { expect, it, onTestFinished } from 'vitest'
import { boxOf, button, drag } from './page.ts'
import { eventually, sharedBrowser } from './shared-browser.ts'

const { dsh, visit } = sharedBrowser()

const PLAN: Plan = {
  name: 'audit',
  goal: 'Audit the importer',
  mode: 'light',
  members: [
    { name: 'ada', role: 'researcher' },
    { name: 'bob', role: 'docs' },
  ],
  tasks: [
    { key: 'read', subject: 'Read the importer', assignee: 'ada' },
    { subject: 'Write it up', assignee: 'bob', dependencies: ['read'] },
  ],
}

/** A team whose first task lasts until `finish` is called. */
async function heldTeam(preset?: string) {
  const held = gate()
  const script = teamModel({ plan: PLAN, override: ({ brief }) => brief && held.opened.then(() => undefined) })
  const captain = await dsh.open(script, { preset })
  // A member that starts while DSH shuts down would fail the suite.
  onTestFinished(async () => {
    held.open()
    await captain.waitForAnswer(FINAL_ANSWER)
  })
  const start = async () => {
    await captain.command('/agent-teams Audit the importer')
    await captain.team(({ counts }) => counts.in_progress === 1)
    await captain.waitForAnswer('The team is at work.')
  }
  return { captain, start, finish: held.open }
}

async function watchHeldTeam() {
  const team = await heldTeam()
  await team.start()
  const view = await visit(team.captain)
  await view.panel.waitFor()
  return { ...team, ...view }
}

it.each(['standard', 'code'])('opens as the team starts, with a live card that reopens it (%s)', async (preset) => {
  const { captain, finish } = await heldTeam(preset)
  const { page, panel, card, composer } = await visit(captain)
  await composer.fill('/agent-teams Audit the importer')
  await page.keyboard.press('Enter')

  await panel.getByText('Read the importer').waitFor()
  await card.getByText('0 of 2 tasks done').waitFor()
  expect(await card.getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringContaining('ada'),
    expect.stringContaining('bob'),
  ])
  expect(await page.locator('[data-chat-flow-kind=command]').allInnerTexts()).toEqual([''])

  await button(panel, 'Collapse').click()
  await panel.waitFor({ state: 'detached' })
  finish()
  await card.getByText('2 of 2 tasks done').waitFor()
  await captain.waitForAnswer(FINAL_ANSWER)
  await page.reload()
  await card.getByText('2 of 2 tasks done').waitFor()
  expect(await panel.count()).toBe(0)
  // Later lines draw a row for each turn, and fold the rest of a finished one away.
  expect(await page.locator('button[data-turn-process]').count()).toBeLessThanOrEqual(2)
  await button(card, 'Open panel').click()
  await panel.getByText('Finished', { exact: true }).waitFor()
  expect(await card.isVisible()).toBe(true)
})

it('docks beside the conversation, follows a real pointer, and is where it was after a reload', async () => {
  const { page, panel, conversation } = await watchHeldTeam()
  const gap = async () => (await boxOf(panel)).x - (await boxOf(conversation)).right
  await eventually(gap).toBe(0)

  const docked = await boxOf(panel)
  expect(docked).toMatchObject({ y: 0, height: 900, right: 1600 })
  await drag(button(panel, /^Resize/), -140, 0)
  await eventually(() => boxOf(panel)).toMatchObject({ width: docked.width + 140, right: 1600 })
  await eventually(gap).toBe(0)
  await page.setViewportSize({ width: 1100, height: 900 })
  await eventually(() => boxOf(panel)).toMatchObject({ right: 1100 })
  await eventually(gap).toBe(0)
  await page.setViewportSize({ width: 1600, height: 900 })
  await eventually(() => boxOf(panel)).toMatchObject({ width: docked.width + 140, right: 1600 })

  await drag(panel.locator('.atp-head h2'), -300, 60)
  await eventually(() => boxOf(panel)).toMatchObject({ right: 1300, y: 60 })
  await eventually(() => boxOf(conversation)).toMatchObject({ right: 1600 })
  const floating = await boxOf(panel)
  await drag(button(panel, /^Resize/), 80, -100)
  const resized = { right: 1300, y: 60, width: floating.width - 80, height: floating.height - 100 }
  await eventually(() => boxOf(panel)).toMatchObject(resized)

  await page.reload()
  await eventually(() => boxOf(panel)).toMatchObject(resized)
  await button(panel, 'Dock').click()
  await eventually(gap).toBe(0)
  await button(panel, 'Collapse').click()
  await eventually(() => boxOf(conversation)).toMatchObject({ right: 1600 })
})

it('shows the status in the chat, stays with a member’s conversation, and calls from another conversation', async () => {
  const { captain, page, panel, card, conversation, finish } = await watchHeldTeam()
  const { text } = await captain.command('/agent-teams status')
  expect(await conversation.locator('.agent-team-command').textContent()).toBe(text)

  async function findBrief() {
    // 0.2.1 draws it only once its row is opened.
    if (chosenVersion() === '0.2.1-rc.2') await button(conversation, /^Execution requested/).click()
    await conversation.getByText('Task t1 for ada').first().waitFor({ state: 'attached' })
  }
  await button(panel, /^ada/).click()
  await findBrief()
  await page.reload()
  await findBrief()
  await button(panel, /^Captain/).click()
  await card.waitFor()

  await button(page, 'New session').first().click()
  await page.locator('.atp-pill[data-history]').waitFor()
  expect(await page.locator('.atp').count()).toBe(1)
  await eventually(() => boxOf(conversation)).toMatchObject({ right: 1600 })
  await page.reload()
  finish()
  await eventually(() => page.title()).toMatch(/^\[Finished\] ./)
})

it('takes a paused team over from the history of a new conversation, which leads it to its end', async () => {
  const first = await dsh.open(teamModel({ plan: PLAN, override: ({ brief }) => brief && { fault: 'hang' } }))
  await first.command('/agent-teams Audit the importer')
  await first.team(({ counts }) => counts.in_progress === 1)
  await first.waitForAnswer('The team is at work.')
  await first.act({ type: 'pause' })
  const told: TeamModelOptions['override'] = ({ role, request }) =>
    role === 'captain' && request.fresh.some(({ text }) => text.includes('an existing team'))
      ? 'It is paused.'
      : undefined
  const second = await dsh.open(teamModel({ plan: PLAN, override: told }), { workspace: first.workspace })
  const { page, panel } = await visit(second)
  await page.locator('.atp-pill').click()
  await button(panel, /^audit/).click()
  for (const name of ['Take over', 'Lead it from here']) await button(panel, name).click()
  await panel.getByRole('heading', { name: 'audit' }).waitFor()
  await page.getByText('It is paused.').waitFor()
  await button(panel, 'Resume').click()
  await second.waitForAnswer(FINAL_ANSWER)
  expect(await second.team()).toMatchObject({ progress: { done: 2 }, captain: { sessionId: second.id } })
})

it('gets a 304 for an unchanged poll, and redraws nothing', async () => {
  const { captain, page, panel, finish } = await watchHeldTeam()
  finish()
  await captain.waitForAnswer(FINAL_ANSWER)
  await captain.idle()
  await panel.getByText('Finished', { exact: true }).waitFor()
  const poll = async () => (await page.waitForResponse(/\/agent-team-web\/state/)).status()
  await eventually(poll).toBe(304)

  const changes = await panel.evaluateHandle((element) => {
    const seen: string[] = []
    const observer = new MutationObserver((records) => seen.push(...records.map(({ type }) => type)))
    observer.observe(element, { subtree: true, childList: true, attributes: true, characterData: true })
    return seen
  })
  expect([await poll(), await poll()]).toEqual([304, 304])
  expect(await changes.jsonValue()).toEqual([])
})
