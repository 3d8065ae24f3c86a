import { expect, test } from 'vitest'
import { flaws } from './flaws.ts'
import { openStory } from './stories.ts'

test('a failing final check is not green; the team is committed, its check changed, and a task of it undone in the archive', async () => {
  const { page, panel, button, headline, tab } = await openStory('panel--failing')
  const card = page.locator('.atp-card')
  expect(await headline()).toBe('Needs you')
  expect(await card.innerText()).toContain('The final tree fails a check')
  expect(await card.locator('[data-tone=good]').count()).toBe(0)
  expect(await panel.getByRole('tabpanel').innerText()).toMatch(/expected 200 to be 429[^]*npm install[^]*replaced/)

  await button('See the changes').click()
  await button('Commit').click()
  await panel.getByLabel('Branch name').fill('limits')
  await button('Make the branch').click()
  expect(await panel.locator('.atp-box[role=status]').innerText()).toMatch(
    /Committed to limits\s+Document limits and headers\s+Not committed: .* docs\/limits\.md\.\s+Build the token bucket/,
  )
  await tab('Team').click()
  await button('See the changes').click()
  expect(await panel.locator('.atp-box[role=status]').innerText()).toContain('is still in your files')
  await tab('Team').click()
  await button('Change the check').click()
  await panel.getByLabel('Team check').fill('npm test')
  await button('Save').click()
  await expect.poll(headline).toBe('Checking the final tree')
  expect(await panel.innerText()).not.toContain('known after')
  await button('Pause').click()
  await button('Archive').click()
  await button('Archive this team').click()

  await button('History').click()
  await panel.locator('.atp-history').getByText('The final checks have not run').click()
  await tab('Tasks').click()
  await button(/Build the token bucket/).click()
  await button('Undo').click()
  await button('Take its change back').click()
  await panel.getByText('Undone: taken out of your files').waitFor()
  await card.getByText('3 of 3 tasks done').waitFor()
})

test('a result that came back is checked again, and an undo that the user’s edit overlaps names the file', async () => {
  const { panel, button, tab } = await openStory('panel--landing')
  await tab('Tasks').click()
  await button(/Load-test with bursty clients/).click()
  await panel.getByText('expected 200 to be 429').waitFor()
  await button('Run checks again').click()
  await panel.getByText('Not in your files yet').waitFor()
  await button('Back').click()
  await button(/Build the token bucket/).click()
  await button('Undo').click()
  await button('Take its change back').click()
  expect(await panel.getByRole('alert').innerText()).toContain('later edits overlap it in package.json')
})

test('comments on two lines of one file are kept while it is out of sight, and each reaches the task that wrote its line', async () => {
  const { page, panel, button, tab } = await openStory('changes--to-review')
  await button(/^src\/routes\/checkout/).click()
  await button('Comment on line 1').focus()
  for (const key of ['End', 'ArrowUp', 'Home', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await panel.getByRole('textbox', { name: 'Comment on removed line 2' }).and(page.locator(':focus')).waitFor()
  await page.keyboard.type('Keep the counter.')
  await page.keyboard.press('Escape')
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Comment on removed line 2')

  await tab('Team').click()
  await panel.locator('.atp-unsent summary').click()
  expect(await panel.locator('.atp-unsent button').allInnerTexts()).toEqual(['Changes', 'Details', 'Discard'])
  await button('Changes').click()
  await button(/^src\/routes\/checkout/).click()
  expect(await panel.getByRole('textbox', { name: 'Comment on removed line 2' }).inputValue()).toBe('Keep the counter.')
  await button('Comment on line 19').click()
  await panel.getByRole('textbox', { name: 'Comment on line 19' }).fill('Link it.')
  expect(await flaws(page)).toEqual([])
  await button('Send back 2 comments').first().click()
  await panel.getByText('Sent back as a follow-up task.').waitFor()

  await tab('Tasks').click()
  await button(/Follow-up: Document limits/).click()
  await panel.locator('.atp-sheet').getByText('Link it.').waitFor()
  expect(await panel.locator('.atp-sheet').innerText()).not.toContain('Keep the counter.')
  expect(await panel.locator('.atp-sheet pre').innerText()).toContain('// See docs/limits.md')
})

test('the queue, a conflict and the tasks that were checked together are told, and an earlier attempt has its diff', async () => {
  const { page, panel, button } = await openStory('changes--under-way', { theme: 'dark' })
  await panel.getByRole('list', { name: 'Changed files' }).waitFor()
  const text = await panel.getByRole('tabpanel').innerText()
  expect(text).toMatch(/Open conflicts · 1\s+Document limits and headers\s+Conflict in src\/routes\/checkout\.ts/)
  expect(text).toMatch(/Landing queue · 1\s+Load-test with bursty clients/)
  expect(text).toMatch(
    /Passed npm test\s+Tree \w+ · your files as they were then, with this change and Build the token bucket/,
  )
  expect(await flaws(page)).toEqual([])

  await button('Load-test with bursty clients').first().click()
  await panel.getByText('toHaveLength(20)').waitFor()
  await panel.getByLabel('Version').selectOption({ label: 'Attempt 1, by cy · came back' })
  await panel.getByText('toHaveLength(21)').waitFor()
})

test('of 5,000 files and 20,000 lines only a page is drawn, side by side in the full window', async () => {
  const { page, panel, button } = await openStory('changes--outsize')
  await button('Full window').click()
  const pane = panel.locator('.atp-files-pane')
  await pane.getByText('the line goes on').waitFor()
  await button(/^a\/logo/).click()
  await pane.getByText('This is a binary file').waitFor()
  await button(/^a\/line-ends/).click()
  await pane.locator('.diff-split').getByText('⟨U+202E⟩').waitFor()
  expect(await flaws(page)).toEqual([])

  await button(/^a\/rates/).click()
  await pane.getByLabel('Lines').selectOption({ label: '19,801–20,000 of 20,000' })
  await pane.getByText('key-20000,').waitFor()
  expect(await panel.locator('*').count()).toBeLessThan(2000)
  await panel.getByLabel('Find a file').fill('key-4999.')
  await pane.getByText('{ "key": 4999 }').waitFor()
})

test('the notice of work that the captain took out can be dismissed', async () => {
  const { panel, button } = await openStory('changes--taken-out')
  await button('Put it back').waitFor()
  await button('Dismiss').click()
  await button('Confirm').click()
  await expect.poll(() => panel.locator('.atp-box[data-tone=bad], .atp-box[data-tone=warn]').count()).toBe(0)
})
