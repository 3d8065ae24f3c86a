import { CHUNK_PATH, ROUTE_PREFIX } from '@agent-team/dsh-adapter/wire'
import { FINAL_ANSWER, scratchRepository } from '@agent-team/testkit'
import { expect, it } from 'vitest'
import { GOAL, smallTeam } from '../../harness/plans.ts'
import { bash, briefsOf } from '../steering.ts'
import { button } from './page.ts'
import { eventually, sharedBrowser } from './shared-browser.ts'

const { dsh, visit } = sharedBrowser()

const EDITS: Record<string, string> = {
  t1: 'echo ada >> list.txt',
  t2: 'echo ben >> list.txt',
  t3: 'sed -i s/ada/Ada/ list.txt',
}

it('fetches the diff when it is first shown, and a comment on a line comes back as landed work', async () => {
  const repository = scratchRepository({ 'list.txt': 'start\n' })
  const captain = await dsh.open(
    smallTeam({
      members: ['ada', 'ben'],
      create: { check: 'grep start list.txt' },
      tasks: [
        { key: 'first', subject: 'First', assignee: 'ada' },
        { subject: 'Second', assignee: 'ben', dependencies: ['first'] },
      ],
      work: ({ taskId }) => [bash(EDITS[taskId] ?? 'false')],
    }),
    { workspace: repository.path },
  )
  await captain.command(GOAL)
  await captain.waitForAnswer(FINAL_ANSWER)

  const { page, panel, card, errors } = await visit(captain)
  const isChunk = ({ pathname }: URL) => pathname === ROUTE_PREFIX + CHUNK_PATH
  let asked = 0
  // As for a page that was loaded before an upgrade.
  await page.route(isChunk, (route) => {
    asked++
    return route.continue({ url: route.request().url().replace('name=chunk-', 'name=chunk-old-') })
  })
  await card.getByRole('button').first().click()
  await button(panel, 'See the changes').waitFor()
  expect(asked).toBe(0)
  await button(panel, 'See the changes').click()
  await panel.getByText('The plugin has been updated').waitFor()

  // It is tried again by itself.
  await page.unrouteAll({ behavior: 'wait' })
  await button(panel, 'Comment on line 2').click()
  for (const error of errors.splice(0)) expect(error).toMatch(/^Refused to execute script/)
  await panel.getByRole('textbox', { name: 'Comment on line 2' }).fill('A name has a capital.')
  await page.keyboard.press('Control+Enter')
  await eventually(() => repository.read('list.txt')).toBe('start\nAda\nben\n')
  await panel.locator('.diff-code-insert', { hasText: /^Ada$/ }).waitFor()
  const followUp = briefsOf(captain).find(({ taskId }) => taskId === 't3')
  expect(followUp?.member).toBe('ada')
  expect(followUp?.text).toMatch(/`list.txt`, line 2[^]*> ada\n[^]*A name has a capital/)

  await panel.getByRole('tab', { name: 'Graph' }).click()
  await panel.locator('.react-flow__node').first().waitFor()
})
