import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { flaws } from './flaws.ts'
import { openStory, quietPolls } from './stories.ts'

test('requests for permission are shown whole and answered one by one, and unknown usage as unknown', async () => {
  const { page, panel, button, headline } = await openStory('controls--permission')
  const requests = panel.locator('.atp-request')
  await requests.first().waitFor()
  expect(await headline()).toBe('Needs you')
  expect(await requests.allInnerTexts()).toEqual([
    expect.stringMatching(/^npm install .*&&\n {2}npx .* # ⟨U\+202E⟩etov⟨U\+001B⟩\[0m$/),
    'Edit <b>/etc/limits.json</b>',
  ])
  expect(await panel.getByRole('row', { name: 'eve' }).innerText()).toMatch(/^eve(\s+unknown){3}$/)
  await button('Controls for eve').click()
  expect([await button('Budget').count(), await panel.getByLabel('Model of eve').count()]).toEqual([0, 0])
  expect(await flaws(page)).toEqual([])
  await button('Refuse').first().click()
  await expect.poll(() => requests.allInnerTexts()).toEqual(['Edit <b>/etc/limits.json</b>'])
  await button('Allow once').click()
  await expect.poll(headline).toBe('On track')
})

test('a staged plan is edited, pruned, given another model and approved', async () => {
  const { panel, button, headline } = await openStory('panel--staged')
  const model = panel.getByLabel('Model of ada')
  await model.selectOption('sample/sample-flash')
  await expect.poll(() => model.inputValue()).toBe('sample/sample-flash')
  expect(await model.locator('option').allInnerTexts()).toEqual([
    'Captain’s model',
    'Sample Pro (sample)',
    'Sample Flash (sample)',
  ])
  await model.selectOption({ label: 'Captain’s model' })
  await expect.poll(() => model.locator('option:checked').innerText()).toBe('Captain’s model (sample-pro)')
  expect(await panel.getByLabel('Reasoning effort of bo').locator('option').allInnerTexts()).toEqual([
    'off',
    'low',
    'high',
  ])

  expect(await button(/Build the token bucket t3/).innerText()).toContain('After “Survey how the API is called today”')
  await button(/Build the token bucket t3/).click()
  await button('Edit').click()
  await panel.getByLabel('Title').fill('Build a leaky bucket')
  await panel.getByLabel('Acceptance').fill('')
  await panel.getByRole('checkbox', { name: 'Write the release note' }).check()
  await button('Save').click()
  expect(await panel.getByRole('alert').innerText()).toMatch(/wait for each other: .*“Write the release note”/)
  await panel.getByRole('checkbox', { name: 'Write the release note' }).uncheck()
  await button('Save').click()
  await panel.getByRole('heading', { name: 'Build a leaky bucket' }).waitFor()
  await expect.poll(() => panel.getByRole('heading', { name: 'Acceptance' }).count()).toBe(0)

  await button(/Document limits and headers t6/).click()
  await button('Drop').click()
  await button('Confirm').click()
  await button('Back').click()
  await button('Back').click()
  await button('Approve').click()
  await expect.poll(headline).toBe('On track')
  await panel.locator('.atp-summary:focus').waitFor()
  await panel.getByRole('img', { name: '0 of 6 tasks done' }).waitFor()
})

test('later changes are marked, with former terms; one is dropped and restored, and all are approved', async () => {
  const { panel, button, headline } = await openStory('panel--changes')
  expect(await headline()).toBe('Changes await your approval')
  expect(await panel.locator('.atp-box[data-tone=active]').innerText()).toMatch(
    /checkout and admin APIs[^]*token bucket[^]*Changed[^]*admin API too[^]*New[^]*eve/,
  )
  await panel.locator('del', { hasText: 'the 21st call is refused' }).waitFor()
  expect(await panel.getByLabel('Model of eve').inputValue()).toBe('')
  await button(/^Waiting Build the token bucket/).click()
  await panel.locator('.atp-sheet').getByText('the 21st call is refused').waitFor()
  await button(/Throttle the admin API too t8/).click()
  await button('Drop').click()
  await button('Confirm').click()
  await button('Restore').click()
  await button('Edit').waitFor()
  await button('Back').click()
  await button('Back').click()
  await button('Approve').click()
  await expect.poll(headline).toBe('On track')
  await panel.getByRole('img', { name: '0 of 8 tasks done' }).waitFor()
})

test('what was sent back cannot be approved, and a pause by the host cannot be resumed', async () => {
  const returned = await openStory('panel--sent-back')
  expect([await returned.headline(), await returned.button('Approve').count()]).toEqual([
    'The captain is revising the plan',
    0,
  ])
  const paused = await openStory('panel--plan-mode')
  await paused.panel.getByText('The conversation is in plan mode').waitFor()
  expect(await paused.button('Resume').count()).toBe(0)
})

test('a team with an open finding is not green until the user has dismissed that', async () => {
  const { page, panel, button, headline } = await openStory('panel--finding')
  await page.locator('.atp-pill:has([data-tone=warn])').click()
  expect(await headline()).toBe('Done, with open points')
  await button('See the review').click()
  await panel.locator('.atp-sheet').getByText('Do not release yet').waitFor()
  await button('Back').click()
  await button('Dismiss').click()
  await button('Confirm').click()
  await expect.poll(headline).toBe('Finished')
})

test('a stalled captain is told to go on, and a member is interrupted in a tool that hangs', async () => {
  const { panel, button } = await openStory('panel--stuck')
  const notes = () => panel.locator('.atp-note-title').allInnerTexts()
  await expect
    .poll(notes)
    .toEqual(['Captain stopped without finishing', expect.stringContaining('the tool bash since')])
  await button('Let it go on').click()
  await button('Interrupt').click()
  await expect.poll(notes).toEqual(['bo was interrupted'])
})

test('a failure gives its cause and is retried, and a question is answered, from the first view', async () => {
  const { panel, button, headline, tab } = await openStory('panel--failed')
  expect(await headline()).toBe('Needs you')
  expect(await panel.locator('.atp-box[data-tone=bad]').innerText()).toContain('The gateway strips X-Customer-Id')
  await button('Retry').click()
  await button('Answer').click()
  await panel.getByLabel('Your answer').fill('Use 429.')
  await panel.getByLabel('Your answer').press('Control+Enter')
  await expect.poll(() => panel.locator('.atp-note-title').allInnerTexts()).toEqual(['Some changed files need a look'])

  await button('Add the limiter to the routes').click()
  await expect.poll(() => panel.locator('.atp-sheet').innerText()).toMatch(/src\/gateway\.ts\s+Outside the write scope/)
  await button('Back').click()
  await tab('Messages').click()
  expect(await panel.locator('.atp-box').first().innerText()).toMatch(/You\s+di[^]*Use 429\./)
})

test('a spent budget is raised; the team is paused, resumed, stopped and archived, and keeps its history', async () => {
  const { panel, button, headline } = await openStory('panel--over-budget')
  await button('Raise budget').click()
  await button('Save').click()
  await expect.poll(headline).toBe('On track')
  await button('Pause').click()
  await panel.getByText('Paused by you').waitFor()
  await button('Resume').click()
  await button('Stop').click()
  await button('Cancel all open tasks').click()
  await expect.poll(headline).toBe('Stopped')
  await button('Resume').click()
  await expect.poll(headline).toBe('Ended with unfinished tasks')
  await panel.getByRole('img', { name: '3 of 7 tasks done' }).waitFor()
  await button('Archive').click()
  await button('Archive this team').click()
  await expect.poll(headline).toBe('Archived')

  await button('History').click()
  await button(/3 of 7 tasks done/).click()
  await panel.getByRole('tab', { name: 'Tasks' }).click()
  await button(/Build the token bucket/).click()
  await panel.getByText('Check failed, exit 1').click()
  await panel.getByText('expected 20, received 19').waitFor()
  expect(await button('Cancel task').count()).toBe(0)
})

test('a member is interrupted and its task given to another', async () => {
  const { panel, button } = await openStory('panel--running')
  await button('Controls for di').click()
  await button('Interrupt').click()
  await panel.getByText('di was interrupted').waitFor()
  await button('Reassign').click()
  await panel.getByLabel('Give it to').selectOption('ada')
  await button('Confirm').click()
  await panel.getByRole('tab', { name: 'Tasks' }).click()
  await expect.poll(() => button(/Document limits and headers t6/).innerText()).toContain('waits for ada')
})

test('a Chinese reader is told in Chinese why the team paused, and why an attempt ended', async () => {
  const { panel, button, tab } = await openStory('panel--at-limit', { locale: 'zh' })
  expect(await panel.locator('.atp-box').first().innerText()).toMatch(
    /^达到安全上限，已暂停\s+bo 已请求模型 200 次，仍未完成。/,
  )
  await button('停止').click()
  await button('取消所有未完成任务').click()
  await tab('任务').click()
  await button(/把限流器接入各路由/).click()
  await panel.getByText('你停止了团队。').waitFor()
  await panel.getByText('任务已取消。').waitFor()
})

test('a task that nobody can take names the role that it needs by its title', async () => {
  const { panel } = await openStory('panel--member-down')
  expect(await panel.locator('.atp-box', { hasText: 'No member can take it' }).innerText()).toContain(
    'it asks for Writer',
  )
})

test('the live team runs from approval to its end, and its report is exported', async () => {
  const { page, panel, button, headline } = await openStory('live--team&args=stepMs:20')
  await button('Approve').click()
  await expect.poll(headline, { timeout: 60_000 }).toBe('Finished')
  await panel.getByRole('img', { name: '7 of 7 tasks done' }).waitFor()
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export report').click()])
  expect(download.suggestedFilename()).toBe('Checkout rate limits.md')
  expect(await readFile(await download.path(), 'utf8')).toContain('### t7 Write the release note')
})

test('a member that the provider refuses is named, and goes on with another model; a double click pauses once', async () => {
  const { page, panel, button, headline } = await openStory('controls--refused-by-provider')
  expect(await panel.locator('.atp-box[data-tone=bad]').innerText()).toMatch(
    /^Paused: di cannot run\s+di cannot use sample\/sample-flash: the balance or quota is used up/,
  )
  expect(await panel.locator('.atp-figures').innerText()).toMatch(/Time left\s+On hold\s+.* once it goes on/)
  expect(await flaws(page)).toEqual([])
  await panel.getByLabel('Model of di').selectOption('sample/sample-pro')
  await expect.poll(headline).toBe('On track')

  // The browser counts a slow second click as a first one. Timers keep their order, however busy the machine is.
  await button('Pause').evaluate((pause) => {
    const again = () => pause.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }))
    const observer = new MutationObserver(() => {
      observer.disconnect()
      setTimeout(again, 300)
    })
    observer.observe(pause, { childList: true })
  })
  await button('Pause').click()
  await button('Resume').click({ trial: true })
  await button('Resume').dispatchEvent('click', { detail: 2 })
  await quietPolls(page, 1)
  expect(await headline()).toBe('Paused')
})

test('an answer that the captain forestalls is kept, even over a reload, and goes to no other question', async () => {
  const { page, panel, button, tab } = await openStory('controls--answered-first', {
    // The story is then of the same team after a reload.
    prepare: (page) => page.addInitScript(`let count = 0; crypto.randomUUID = () => 'id-' + ++count`),
  })
  await panel.locator('.atp-unsent details:focus').waitFor()
  expect(await panel.locator('.atp-unsent').innerText()).toMatch(/Answer to “Should a refused[^]*429 \+ Retry-After/)
  expect(await flaws(page)).toEqual([])
  await button('Answer').click()
  expect(await panel.getByLabel('Your answer').inputValue()).toBe('')
  await button('Cancel').click()
  await button('Budget').click()
  await panel.getByRole('spinbutton').fill('777000')

  await page.goto(page.url().replace('controls--answered-first', 'panel--running'))
  expect(await panel.getByRole('spinbutton').inputValue()).toBe('777000')
  await button('Cancel').click()
  await panel.getByText('Not sent').click()
  await button('Send to di as a message').click()
  await tab('Messages').click()
  await panel.locator('.atp-prose', { hasText: '429 + Retry-After' }).waitFor()
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('draft'))))
    .toEqual([])
})

test('Cancel names the tasks that it would block, and can let them go on', async () => {
  const { page, panel, button } = await openStory('controls--cancel-with-dependants')
  await panel.getByText('2 tasks cannot start without it: “Load-test with bursty clients”, “Write the').waitFor()
  expect(await flaws(page)).toEqual([])
  await panel.getByLabel('Let them go on without it').check()
  await button('Confirm').click()
  await button('Back').click()
  await expect.poll(() => button(/Load-test with bursty clients t5/).innerText()).toContain('Ready')
})
