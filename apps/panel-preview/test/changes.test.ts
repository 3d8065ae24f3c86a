import { expect, test } from 'vitest'
import { openStory } from './stories.ts'

test('a failing final check is not green; the team is committed, its check changed, and a task of it undone in the archive', async () => {
  const { page, panel, button, headline, tab } = await openStory('panel--failing')
  const card = page.locator('.atp-card')
  expect(await headline()).toBe('Needs you')
  expect(await card.innerText()).toContain('The final tree fails a check')
  expect(await card.locator('[data-tone=good]').count()).toBe(0)
  expect(await panel.getByRole('tabpanel').innerText()).toMatch(/expected 200 to be 429[^]*npm install[^]*replaced/)

  await button('Commit').click()
  await panel.getByLabel('Branch name').fill('limits')
  await button('Make the branch').click()
  expect(await panel.locator('.atp-box[role=status]').innerText()).toMatch(
    /Committed to limits\s+Document limits and headers\s+Not committed: .* docs\/limits\.md\.\s+Build the token bucket/,
  )
  await button('Change the check').click()
  await panel.getByLabel('Team check').fill('npm test')
  await button('Save').click()
  await expect.poll(headline).toBe('Checking the final tree')
  await button('Pause').click()
  await button('Archive').click()
  await button('Archive this team').click()

  await button('Archived teams').click()
  await button(/4 of 4 tasks done The final checks have not run/).click()
  await tab('Tasks').click()
  await button(/Build the token bucket/).click()
  await button('Undo').click()
  await button('Take its change back').click()
  await panel.getByText('Undone: taken out of your files').waitFor()
  await card.getByText('3 of 4 tasks done').waitFor()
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
