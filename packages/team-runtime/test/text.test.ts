import { TeamError, type Wait } from '@agent-team/team-kernel'
import { forModel, parseInput, type Refusal, refusal } from '@agent-team/team-kernel/internal'
import { expect, test } from 'vitest'
import { userActionSchema } from '../src/index.ts'
import { errorText, reasonText, waitText } from '../src/text/index.ts'
import { CATALOGUES } from '../src/text/naming.ts'

const slotsIn = (sentence: string) => [...sentence.matchAll(/\{(\w+)\}/g)].map(([, slot]) => slot)

/** The kernel's sentence names each parameter of a code, and here each is filled with its own name. */
const parametersOf = (code: string) =>
  slotsIn(forModel(new Proxy({}, { get: (_, slot: string) => (slot === 'code' ? code : `{${slot}}`) }) as Refusal))

/** Their values are English words of ours, or a validator's. */
const FOR_MODELS = ['choices', 'problem', 'status', 'phase', 'mode', 'kind']
const OS_ERRORS = ['unreadable', 'unwritable', 'disk_full', 'checkouts_broke', 'not_committed', 'odd_repository']

test.for(['en', 'zh'] as const)(
  'each %s sentence uses only parameters of its code, and none meant for a model',
  (locale) => {
    for (const [code, sentence] of Object.entries(CATALOGUES[locale].reasons)) {
      const unfit = [
        ...FOR_MODELS,
        ...(locale === 'zh' ? ['who', 'what'] : []),
        ...(OS_ERRORS.includes(code) || code.startsWith('agent_') ? [] : ['detail']),
      ]
      const allowed = parametersOf(code).filter((slot) => !unfit.includes(slot ?? ''))
      expect(allowed, code).toEqual(expect.arrayContaining(slotsIn(sentence)))
      expect(sentence, code).not.toMatch(/agent_teams_/)
    }
  },
)

test('the Chinese sentences hold no English', () => {
  const { reasons, errors, fields, pausedBy } = CATALOGUES.zh
  const sentences = [reasons, errors, fields, pausedBy].flatMap(Object.values<string>)
  expect(
    sentences.filter((text) =>
      /[a-z]/i.test(text.replace(/\{\w+\}|Token|AgentTeam|agent-team agents allow|ACP|git|isolation|shared/g, '')),
    ),
  ).toEqual([])
})

test('tasks go by their titles where those are known, and seats by the reader’s words', () => {
  const naming = { task: (id: string) => ({ t1: '写文档', draft: '起草' })[id] }
  expect(reasonText({ code: 'cycle', tasks: 't1 -> draft -> t1' }, 'zh', naming)).toBe(
    '这些任务会互相等待：“写文档”、“起草”、“写文档”。请去掉其中一个依赖。',
  )
  expect(reasonText({ code: 'reassigned', name: 'captain' }, 'zh')).toBe('任务已改派给队长。')
  expect(reasonText({ code: 'reassigned', name: 'ada' }, 'zh')).toBe('任务已改派给 ada。')
  expect(reasonText({ code: 'completed', task: 't2' }, 'en', naming)).toBe('t2 is already completed.')
})

test('what only the user may allow is put as a question, with its cause', () => {
  const asked: Refusal = { code: 'users_pause', why: { code: 'user_paused' } }
  expect(reasonText(asked, 'en')).toBe('You paused the team. The captain wants to resume the team. Allow that?')
  expect(reasonText(asked, 'zh')).toBe('你暂停了团队。队长想让团队继续，是否允许？')
})

test('outside text stays as it is', () => {
  expect(reasonText({ code: 'text', text: '余额 不足 {task}' }, 'zh')).toBe('余额 不足 {task}')
  expect(errorText(new Error('EIO: i/o error'), 'zh')).toBe('EIO: i/o error')
})

test.for([
  [{ type: 'revise', edit: [{ taskId: 't1', subject: ' ' }] }, 'The title must not be blank.', '标题不能为空。'],
  [{ type: 'send_message', to: 'ada', content: ' ' }, 'The message must not be blank.', '消息不能为空。'],
  [{ type: 'set_budget', tokens: -1 }, 'The budget is not valid.', '预算填写有误。'],
  [{ type: 'revise', edit: [{ taskId: 't1', writes: [3] }] }, 'The write scope is not valid.', '写入范围填写有误。'],
  [{ type: 'nothing' }, 'An entry is not valid.', '有一项内容填写有误。'],
] as const)('a mistake in %j names the field as a form does', async ([action, en, zh]) => {
  const error: unknown = await Promise.resolve(action)
    .then((given) => parseInput(userActionSchema, given))
    .catch((thrown: unknown) => thrown)
  expect([errorText(error, 'en'), errorText(error, 'zh')]).toEqual([en, zh])
})

test('an error with no reason that is known here is worded by its code, and never by its message', () => {
  expect(errorText(new TeamError('no_team', 'Start one with agent_teams_create.'), 'zh')).toBe('这个对话还没有团队。')
  expect(errorText({ code: 'gate', message: 'Later.', reason: { code: 'later' } }, 'zh')).toBe(
    '审查规则不允许这个操作。',
  )
  expect(errorText(refusal({ code: 'not_taken', task: 't1', status: 'pending' }), 'en')).toBe(CATALOGUES.en.agentOnly)
})

test('a retry is promised for a time only while that is ahead', () => {
  const wait: Wait = { kind: 'retry', member: 'ada', at: 5000, cause: { code: 'no_output', count: 60 } }
  expect(waitText(wait, 'en', 4000)).toMatch(/^ada tries again at \d\d:\d\d:05: The model gave no output for 60 s\.$/)
  expect(waitText(wait, 'zh', 5000)).toBe('ada 将尽快重试：模型 60 秒没有输出。')
})

test('a tool that has hung since yesterday is given its date', () => {
  const wait: Wait = { kind: 'silent', member: 'captain', since: Date.UTC(2020, 5, 15), tool: 'bash' }
  expect(waitText(wait, 'zh', wait.since + 86_400_000)).toMatch(/^队长从 2020年6月.*工具 bash 返回$/)
})
