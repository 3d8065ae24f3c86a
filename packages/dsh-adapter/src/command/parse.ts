// Tells a control from a goal. Where DSH has no panel, these are the user's only controls.
import { COMMAND } from '../wire.ts'

const VERBS = {
  help: ['help', 'h', 'usage', '帮助', '用法'],
  status: ['status', 'progress', '状态', '进度'],
  pause: ['pause', '暂停'],
  resume: ['resume', 'continue', 'unpause', '继续', '恢复'],
  stop: ['stop', 'cancel', 'abort', 'halt', '停止', '停下', '停', '终止', '取消'],
  archive: ['archive', '归档'],
  approve: ['approve', 'approved', '批准', '同意'],
}
type Verb = keyof typeof VERBS

export type Control =
  | { verb: Exclude<Verb, 'approve'> }
  | { verb: 'approve'; revision?: number }
  /** Without `tokens` it was not given in digits. */
  | { verb: 'budget'; tokens?: number }
  /** `currencies` are those that its sign or word may stand for. */
  | { verb: 'money_budget'; amount: number; currencies: string[] }

/** Words that add nothing to a control. With any other word it is a goal. */
const FILLER =
  /\b(?:please|pls|thanks|thank you|ok|okay|just|right now|for now|for a (?:moment|while|bit|second|minute)|now|immediately|at once|show(?: me)?|the|this|my|our|whole|teams?|all|everything|it|work|working(?: on)?|plan|tasks|members|agents|everyone|run|job)\b|请|麻烦|帮我|谢谢|马上|立即|立刻|现在|先|把|这个|整个|全部|所有|团队|工作|任务|成员|一会儿?|计划|执行|查看|显示|一下|的|吧|了/g

const BUDGET =
  /^(?:(?:set|raise)\s+|设置)?(?:budget(?=\s|$)|预算(?=[\s\d为]|$))\s*(?:to\s+|为\s*)?(\S*|\S*\d\S*\s+\S+|\S{1,3}\s+\S*\d\S*)$/

const MONEY_BUDGET =
  /^(?:(?:set|raise)\s+|设置)?(?:budget|预算)\s*(?:to\s+|为\s*)?([a-z]{0,2}\p{Sc}|[a-z]{3})?\s*(\d{1,9}(?:\.\d{1,6})?)\s*(\p{Sc}|[a-z]{3}|dollars?|美元|元)?$/u

const CURRENCY_WORDS: Record<string, string> = { 元: 'CNY', 美元: 'USD', rmb: 'CNY', dollar: '$', dollars: '$' }

function currenciesOf(unit: string): string[] {
  const signsOf = (currency: string) =>
    (['symbol', 'narrowSymbol'] as const).map(
      (currencyDisplay) =>
        new Intl.NumberFormat('en', { style: 'currency', currency, currencyDisplay }).formatToParts(1)[0]?.value,
    )
  const code = CURRENCY_WORDS[unit] ?? unit.toUpperCase()
  return Intl.supportedValuesOf('currency').filter(
    (each) => each === code || (/\p{Sc}/u.test(code) && signsOf(each).includes(code)),
  )
}

const PREFIX = new RegExp(`^\\s*/${COMMAND}(?:\\s+|$)`)

/** What follows the command's name, if a message starts with that. */
export const commandInput = (text: string): string | undefined =>
  PREFIX.test(text) ? text.replace(PREFIX, '').trim() : undefined

export function controlOf(input: string): Control | undefined {
  const text = input.normalize('NFKC').toLowerCase()
  if (text === '?') return { verb: 'help' }
  const words = text.replaceAll("'s", '').replace(FILLER, ' ')
  const core = words.replace(/^[\s\p{P}~]+/u, '').replace(/(?<![\s\p{P}~])[\s\p{P}~]+$/u, '')
  const verb = (Object.keys(VERBS) as Verb[]).find((each) => VERBS[each].includes(core))
  if (verb) return { verb }
  const revision = /^(?:approve\s|批准)\s*(\d{1,9})$/.exec(core)?.[1]
  if (revision) return { verb: 'approve', revision: Number(revision) }
  const [, before, sum, after] = MONEY_BUDGET.exec(core) ?? []
  const currencies = Number(sum) > 0 && !before !== !after ? currenciesOf(before ?? after ?? '') : []
  if (currencies.length > 0) return { verb: 'money_budget', amount: Number(sum), currencies }
  // One more word, or a number and its unit, is an amount, however badly written.
  const amount = BUDGET.exec(core)?.[1]?.replace(/\s+tokens$/, '')
  if (amount === undefined) return undefined
  return { verb: 'budget', ...(/^[1-9]\d{0,14}$/.test(amount) && { tokens: Number(amount) }) }
}
