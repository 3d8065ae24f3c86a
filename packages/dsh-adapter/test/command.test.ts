import { expect, test } from 'vitest'
import { commandInput, controlOf } from '../src/command/parse.ts'

test.for([
  [
    'stop',
    ['stop', 'Stop!', 'please stop the team', 'stop it now.', 'stop all work', 'cancel', '停止', '请停止团队。'],
  ],
  ['stop', ['stop all tasks', 'stop the run', 'cancel the job', 'stop working on it', '停止任务', '取消任务']],
  ['pause', ['pause the agents', 'pause for a moment', '暂停一会儿']],
  ['pause', ['pause now', 'PAUSE', 'pause, please', 'pause for now…', 'ｐａｕｓｅ', '暂停', '先暂停一下！']],
  ['resume', ['resume the team', 'continue', '继续', '继续吧', '恢复工作']],
  ['archive', ['archive', 'archive this team', '归档', '把团队归档']],
  ['approve', ['approve the plan', 'ok, approve', '批准', '批准计划']],
  ['status', ['status?', "show me the team's status", '状态', '查看团队的状态']],
  ['help', ['help', '--help', '-h', '?', '？', '帮助']],
] as const)('%s is a control however it is put', ([verb, inputs]) => {
  expect(inputs.map(controlOf)).toEqual(inputs.map(() => ({ verb })))
})

test.for([
  ['budget 500000', 500_000],
  ['set the budget to 500000 tokens.', 500_000],
  ['预算 500000', 500_000],
  ['预算５０００', 5000],
  ['budget', undefined],
  ['budget 500k', undefined],
  ['budget -5', undefined],
  ['budget 0', undefined],
  ['budget 1.5', undefined],
] as const)('%s is about the budget', ([input, tokens]) => {
  expect(controlOf(input)).toEqual({ verb: 'budget', tokens })
})

test.for([
  'stop the server from leaking memory',
  'archive old logs',
  'help me write a parser',
  'pause and resume buttons for the player',
  'status page',
  'resume.pdf',
  'budget tracker for a family',
  'plan the work',
  '停止服务器的内存泄漏',
  '继续完成登录页',
  '帮助文档',
  '预算表',
])('%s is a goal', (input) => {
  expect(controlOf(input)).toBeUndefined()
})

test('an approval may name the revision that was printed', () => {
  expect(['approve 3', '批准 3'].map(controlOf)).toEqual(Array(2).fill({ verb: 'approve', revision: 3 }))
})

test('only a message that starts with the command has an input', () => {
  const texts = [' /agent-teams  stop\n', '/agent-teams', '/agent-teamster stop', 'Use /agent-teams stop']
  expect(texts.map(commandInput)).toEqual(['stop', '', undefined, undefined])
})

test.for([
  ['budget $2.50', 2.5, 'USD'],
  ['set budget to 5 eur', 5, 'EUR'],
  ['budget CN¥5.00', 5, 'CNY'],
  ['budget 5 dollars', 5, 'USD'],
  ['预算 20 元', 20, 'CNY'],
  ['预算￥0.5', 0.5, 'CNY'],
  ['预算 3 美元', 3, 'USD'],
] as const)('%s is a budget in money', ([input, amount, currency]) => {
  expect(controlOf(input)).toEqual({ verb: 'money_budget', amount, currencies: expect.arrayContaining([currency]) })
})

test.for([
  'budget $0',
  'budget $1,5',
  'budget -$5',
  'budget 2.50',
  'budget $5€',
  'budget 1,000 USD',
  'budget 2,50 €',
  'budget $5 USD',
  'budget 0 USD',
  'budget € 2,50',
])('%s is no amount', (input) => {
  expect(controlOf(input)).toEqual({ verb: 'budget' })
})
