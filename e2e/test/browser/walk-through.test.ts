import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { CHUNK_PATH, ROUTE_PREFIX } from '@agent-team/dsh-adapter/wire'
import {
  type Brief,
  call,
  currentBrief,
  FINAL_ANSWER,
  gate,
  type Plan,
  scratchRepository,
  teamModel,
} from '@agent-team/testkit'
import { expect, it, onTestFinished } from 'vitest'
import { GOAL, smallTeam } from '../../harness/plans.ts'
import { bash, briefsOf } from '../steering.ts'
import { button } from './page.ts'
import { eventually, sharedBrowser } from './shared-browser.ts'

const { dsh, visit } = sharedBrowser()

const PLAN: Plan = {
  name: 'greetings',
  goal: 'Greet and take leave',
  mode: 'light',
  approval: true,
  members: [
    { name: 'ada', role: 'engineer' },
    { name: 'bob', role: 'engineer' },
  ],
  tasks: [
    {
      key: 'hi',
      subject: 'Write the greeting',
      assignee: 'ada',
      writes: ['src/hi.txt'],
      check: 'grep -q hello src/hi.txt',
    },
    { key: 'bye', subject: 'Write a farewell', assignee: 'bob', writes: ['src/**'], dependencies: ['extra'] },
    { subject: 'Publish the notes', assignee: 'ada', dependencies: ['hi', 'bye'] },
    { key: 'extra', subject: 'Translate everything', assignee: 'bob' },
  ],
}

const write = (file_path: string, content: string) => call('write', { file_path, content })
const end = (task_id: string, status: string, output: string) =>
  call('agent_teams_update_task', { task_id, status, output })

function stepsOf({ taskId, round }: Brief) {
  if (taskId === 't1') {
    const done = end(taskId, 'completed', 'It says hello.')
    return [write('src/hi.txt', 'helo\n'), done, write('src/hi.txt', 'hello\n'), done]
  }
  if (taskId === 't2') return [write('src/bye.txt', 'goodbye\n')]
  return round === 1 ? [end(taskId, 'failed', 'The notes server is down.')] : []
}

it('takes a user from a staged plan, through a failed check, a spent budget and a failed task, to the report', async () => {
  const gates = { t1: gate(), t2: gate() }
  onTestFinished(() => Object.values(gates).forEach(({ open }) => open()))
  const captain = await dsh.open(
    teamModel({
      plan: PLAN,
      async override({ brief }) {
        if (!brief) return undefined
        if (brief.taskId === 't1' || brief.taskId === 't2') await gates[brief.taskId].opened
        // The farewell needs no second write when its turn is resumed.
        if (brief.taskId === 't2' && brief.round > 1) return undefined
        return stepsOf(brief)[brief.since.filter(({ role }) => role === 'assistant').length]
      },
    }),
  )
  await captain.command('/agent-teams Greet and take leave, but show me the plan first')
  const { page, panel } = await visit(captain)
  const tab = (name: string) => panel.getByRole('tab', { name }).click()
  const row = (subject: string) => panel.locator('.atp-row', { has: page.getByText(subject, { exact: true }) })
  const form = (name: string) => panel.getByRole('form', { name })
  const back = () => button(panel, /^Back/).click()

  // A staged plan, edited and approved.
  await row('Translate everything').click()
  await button(panel, 'Drop').click()
  await form('Drop').locator('[type=submit]').click()
  await form('Drop').waitFor({ state: 'detached' })
  await back()
  await row('Write a farewell').click()
  await button(panel, 'Edit').click()
  await form('Edit').getByLabel('Title').fill('Write the farewell')
  await button(form('Edit'), 'Save').click()
  await form('Edit').waitFor({ state: 'detached' })
  await back()
  expect(captain.memberRequests()).toEqual([])
  await button(panel, 'Approve').click()

  // Two overlapping tasks, in turn.
  await captain.team(({ tasks }) => tasks[0]?.status === 'in_progress')
  await tab('Tasks')
  await row('Write the farewell')
    .getByText(/Write the greeting/)
    .waitFor()
  const briefs = () => captain.memberRequests().map((request) => currentBrief(request)?.subject)
  expect(briefs()).not.toContain('Write the farewell')
  gates.t1.open()

  // A failing check, fixed.
  const { usage } = await captain.team(({ tasks }) => tasks[1]?.status === 'in_progress')
  await row('Write the greeting').first().click()
  await panel.getByText('Check failed, exit 1').waitFor()
  await panel.getByText('Check passed').waitFor()
  await back()

  // A budget pause, raised.
  await button(panel, 'Budget').click()
  await form('Budget')
    .getByRole('spinbutton')
    .fill(String(usage.fresh + usage.output + 1))
  await button(form('Budget'), 'Save').click()
  await form('Budget').waitFor({ state: 'detached' })
  gates.t2.open()
  await tab('Team')
  await panel.getByText('Paused: the budget is spent').waitFor()
  await button(panel, 'Raise budget').click()
  await form('Raise budget').getByRole('spinbutton').fill('900000')
  await button(form('Raise budget'), 'Save').click()

  // A failed task, retried.
  await panel.getByText('The notes server is down.').first().waitFor()
  await button(panel, 'Retry').click()
  await panel.getByText('Finished', { exact: true }).waitFor()
  await captain.waitForAnswer(FINAL_ANSWER)

  // The report.
  const [download] = await Promise.all([page.waitForEvent('download'), button(panel, 'Export report').click()])
  expect(download.suggestedFilename()).toBe('greetings.md')
  const report = await readFile(await download.path(), 'utf8')
  for (const part of ['Greet and take leave', 'It says hello.', 'Write the farewell', 'Result of Publish the notes.'])
    expect(report).toContain(part)

  expect([...new Set(briefs())]).toEqual(['Write the greeting', 'Write the farewell', 'Publish the notes'])
  expect(briefs().lastIndexOf('Write the greeting')).toBeLessThan(briefs().indexOf('Write the farewell'))
  expect(await readFile(join(captain.workspace, 'src/hi.txt'), 'utf8')).toBe('hello\n')
  expect((await captain.task('t3')).attempts.map(({ outcome }) => outcome)).toEqual(['failed', 'completed'])
})

it('in a repository, lists what a task changed, commits it to a branch and takes it back', async () => {
  const repository = scratchRepository({ 'notes.txt': 'old\n' })
  const tasks = [{ subject: 'Write the greeting', assignee: 'ada' }]
  const captain = await dsh.open(
    teamModel({
      plan: { name: 'greetings', goal: 'Greet', mode: 'light', members: [{ name: 'ada' }], tasks },
      override: ({ brief }) =>
        brief && !brief.since.some(({ role }) => role === 'assistant') ? write('hi.txt', 'hello\n') : undefined,
    }),
    { workspace: repository.path },
  )
  await captain.command(GOAL)
  await captain.waitForAnswer(FINAL_ANSWER)
  const { panel, card } = await visit(captain)
  await card.getByText('Nothing was checked on the final tree').waitFor()
  await button(card, 'Open panel').click()
  await button(panel, 'See the changes').click()
  await button(panel, 'Commit').click()
  await panel.getByLabel('Branch name').fill('greet')
  await button(panel, 'Make the branch').click()
  await panel.getByText('Committed to greet').waitFor()
  expect(repository.git('show', 'greet:hi.txt')).toContain('hello')

  await panel.getByRole('tab', { name: 'Tasks' }).click()
  await button(panel, /Write the greeting/).click()
  await panel.locator('.atp-file', { hasText: /hi\.txt.*\+1 −0/ }).waitFor()
  await button(panel, 'Undo').click()
  await button(panel, 'Take its change back').click()
  await panel.getByText('Undone: taken out of your files').waitFor()
  expect(existsSync(join(repository.path, 'hi.txt'))).toBe(false)
})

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
