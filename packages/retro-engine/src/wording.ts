import type { Level } from '@agent-team/team-kernel/internal'
import type { Evidence, Finding } from './evidence.ts'

export function formatMs(ms: number, [seconds, minutes, hours] = ['s', 'min', 'h']): string {
  if (ms < 90_000) return `${Math.round(ms / 1000)} ${seconds}`
  return ms < 120 * 60_000 ? `${Math.round(ms / 60_000)} ${minutes}` : `${(ms / 3_600_000).toFixed(1)} ${hours}`
}

interface Wording {
  summary(evidence: Evidence): string
  advice: Partial<Record<Finding, string>>
  level(level: Level): string
}

const present = (parts: (string | false | 0 | undefined)[]) => parts.filter(Boolean)
const counted = (count: number, noun: string) => count && `${count} ${noun}${count === 1 ? '' : 's'}`
const zhTime = (ms: number) => formatMs(ms, ['秒', '分钟', '小时'])
const ratio = (workedMs: number, estimatedMs: number) => (workedMs / estimatedMs).toFixed(1)

const en: Wording = {
  summary({ workedMs, estimatedMs, waitedMs, budget, ...evidence }) {
    const against = estimatedMs ? ` against an estimate of ${formatMs(estimatedMs)}` : ''
    const over = estimatedMs && budget !== 'ok' ? ` (${ratio(workedMs, estimatedMs)}x)` : ''
    return `${present([
      `Worked ${formatMs(workedMs)}${against}${over}`,
      waitedMs >= 1000 && `waited ${formatMs(waitedMs)}`,
      counted(evidence.rejections, 'rejection'),
      counted(evidence.errors, 'broken attempt'),
      counted(evidence.failures, 'failed attempt'),
      counted(evidence.handovers, 'handover'),
      counted(evidence.failedChecks, 'failed check'),
      counted(evidence.questions, 'question'),
      evidence.revised && 'its terms changed on the way',
    ]).join('; ')}.`
  },
  advice: {
    revised: 'Settle the terms before work starts, or put the change in a task of its own.',
    rejected: 'Put what the review asked for in the acceptance from the start.',
    checks: 'Have the check run early and often, not only at the end.',
    stalled: 'Say in the description what finished looks like, so that the owner knows when to report.',
    broke: 'Its turns broke: look at the model and the host before changing the plan.',
    down: 'The host was down for longer than the work took; the plan was not at fault.',
    asked: 'Put the answer to its question in the description.',
    review: 'The review took longer than the work: gate fewer tasks at once.',
    long: 'Split work like this, or allow it more time.',
  },
  level: (level) => `Level ${level} would have fitted.`,
}

const zh: Wording = {
  summary({ workedMs, estimatedMs, waitedMs, budget, ...evidence }) {
    const against = estimatedMs ? `，预估 ${zhTime(estimatedMs)}` : ''
    const over = estimatedMs && budget !== 'ok' ? `（${ratio(workedMs, estimatedMs)} 倍）` : ''
    return `${present([
      `实际工作 ${zhTime(workedMs)}${against}${over}`,
      waitedMs >= 1000 && `等待 ${zhTime(waitedMs)}`,
      evidence.rejections && `被驳回 ${evidence.rejections} 次`,
      evidence.errors && `运行出错 ${evidence.errors} 次`,
      evidence.failures && `失败 ${evidence.failures} 次`,
      evidence.handovers && `转交 ${evidence.handovers} 次`,
      evidence.failedChecks && `检查未通过 ${evidence.failedChecks} 次`,
      evidence.questions && `提问 ${evidence.questions} 次`,
      evidence.revised && '中途要求有变',
    ]).join('；')}。`
  },
  advice: {
    revised: '开工前先定好要求，或把变更单列为一个任务。',
    rejected: '把审查提出的要求一开始就写进验收标准。',
    checks: '尽早、多次运行检查，不要留到最后。',
    stalled: '在描述中写明怎样算完成，让负责人知道何时汇报。',
    broke: '运行多次中断：先排查模型和宿主，再考虑改计划。',
    down: '宿主停机比工作本身还久，与计划无关。',
    asked: '把它所问问题的答案直接写进描述。',
    review: '等审查比工作本身还久：减少同时送审的任务。',
    long: '这类工作应当拆分，或多留时间。',
  },
  level: (level) => `定为 ${level} 级更合适。`,
}

export const WORDING = { en, zh }
