import { readFile } from 'node:fs/promises'
import { call, gate, type Plan, teamModel } from '@agent-team/testkit'
import { expect, it, onTestFinished } from 'vitest'
import { button } from './page.ts'
import { sharedBrowser } from './shared-browser.ts'

const { dsh, visit } = sharedBrowser()

const PLAN: Plan = {
  name: '发布准备',
  goal: '迁移数据，并写好发布说明。',
  approval: true,
  members: [{ name: '小艾', role: 'engineer' }],
  tasks: [
    { key: 'notes', subject: '撰写说明', role: 'engineer' },
    { key: 'move', subject: '迁移数据', risk: 'high', estimate_level: 'S', dependencies: ['notes'] },
  ],
}

/** Not words of ours: ids, units, the command, names of products and models, and the graph library's credit. */
const NOT_ENGLISH =
  /\bt\d\b|Token|UTC|AgentTeam|\bgit\b|React Flow( attribution)?|\bS\b|\/agent-teams|```text|deepseek[\w/.-]*( (off|low|high|max))?/gi

/** The plan is refused once. The first task is cut off, then fails, then completes; the second passes with a finding. */
function script(replans: Promise<void>, held: Promise<void>) {
  let tries = 0
  return teamModel({
    plan: PLAN,
    output: () => '做完了。',
    review: () => ({ verdict: 'pass', comment: '数据一致。', follow_up: '还没有备份，先别发布。' }),
    async override({ brief, request, reply }) {
      if (brief?.taskId === 't1' && ++tries <= 2) {
        if (tries === 1) return { text: '写到一半', fault: 'length' }
        return call('agent_teams_update_task', { task_id: 't1', status: 'failed', output: '找不到变更记录。' })
      }
      if (brief?.taskId === 't2') await held
      if (request.toolResults.some(({ name, isError }) => name === 'agent_teams_create' && isError))
        return replans.then(() => call('agent_teams_create', PLAN))
      if (reply.calls?.[0]?.name === 'agent_teams_create')
        return call('agent_teams_create', { ...PLAN, tasks: [{ subject: '撰写说明', dependencies: ['nothing'] }] })
      return reply.calls ? undefined : '好的。'
    },
  })
}

it('shows a Chinese user no English through refusals, a fault, a failure, a pause, a finding and the report', async () => {
  const [replans, held] = [gate(), gate()]
  for (const { open } of [replans, held]) onTestFinished(open)
  const captain = await dsh.open(script(replans.opened, held.opened))
  await captain.command('/agent-teams 迁移数据，并写好发布说明，先给我看计划')
  const { page, panel, card } = await visit(captain, dsh.web, { locale: 'zh-CN' })
  const seen: string[] = []
  /** Once this is on screen, takes all that the panel and the cards say, to the eye and to a screen reader. */
  async function look(expected: string | RegExp, within = panel) {
    await within.getByText(expected).filter({ visible: true }).first().waitFor()
    const said = await page
      .locator('.atp')
      .evaluateAll((parts: HTMLElement[]) =>
        parts.flatMap((part) => [
          part.innerText,
          ...[...part.querySelectorAll(':not([aria-hidden=true])')].flatMap((element) =>
            ['title', 'aria-label', 'placeholder'].flatMap((name) => element.getAttribute(name) ?? []),
          ),
        ]),
      )
    seen.push(...said)
  }
  async function command(input: string, expected: string) {
    const { text = '' } = await captain.command(`/agent-teams ${input}`)
    expect(text).toContain(expected)
    seen.push(text)
  }
  const tab = (name: string) => panel.getByRole('tab', { name }).click()

  await look('团队未能创建', card)
  replans.open()
  await look('计划等你批准')
  await card.getByText('团队未能创建').waitFor({ state: 'detached' })
  await command('状态', '计划等你批准')
  await command('继续', '计划还在等你批准。')

  await panel.locator('.atp-row').first().click()
  await button(panel, '编辑').click()
  await panel.getByLabel('标题').fill(' ')
  await button(panel, '保存').click()
  await look('标题不能为空。')
  await panel.getByLabel('标题').fill('撰写说明')
  await panel.getByRole('checkbox', { name: '迁移数据' }).check()
  await button(panel, '保存').click()
  await look(/互相等待：.*“迁移数据”/)
  await button(panel, '返回').click()
  await button(panel, '批准并开始').click()

  await look('“撰写说明”失败了')
  await command('状态', '找不到变更记录。')
  await button(panel, '详情').click()
  await look('回复达到模型的输出上限，被截断了。')
  await button(panel, '重试').click()
  await button(panel, '返回').click()

  await captain.team(({ tasks }) => tasks[1]?.status === 'in_progress')
  await command('暂停', '已暂停：你暂停了团队。')
  await look('你暂停了团队')
  await command('批准', '没有等待批准的计划。')
  await command('预算 很多', '请用数字')
  held.open()
  await button(panel, '继续').click()

  await look('已做完，仍有未了事项')
  await command('状态', '还没有备份，先别发布。')
  await button(panel, '查看审查意见').click()
  await look('数据一致。')
  await button(panel, '返回').click()
  for (const [name, ready] of [
    ['任务', '有遗留问题'],
    ['依赖图', '上游'],
    ['时间线', '未通过'],
    ['消息', '没有消息'],
    ['经验', /还没有经验|来源/],
  ] as const) {
    await tab(name)
    await look(ready)
  }

  const [download] = await Promise.all([page.waitForEvent('download'), button(panel, '导出报告').click()])
  const report = await readFile(await download.path(), 'utf8')
  for (const part of ['2 个任务已完成 2 个', '未了事项', '数据一致。']) expect(report).toContain(part)
  await command('归档', '已归档')
  await command('停止', '没有团队')

  const lines = new Set([...seen, report].flatMap((text) => text.split('\n')))
  expect([...lines].filter((line) => /[a-z]/i.test(line.replace(NOT_ENGLISH, '')))).toEqual([])
})
