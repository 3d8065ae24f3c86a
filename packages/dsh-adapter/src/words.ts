// What the adapter itself says to a person.
import type { Locale } from '@agent-team/team-kernel'
import { COMMAND } from './wire.ts'

const en = {
  description: 'Give a goal to a team of agents, or control the team',
  hint: '<goal> | status | pause | resume | approve | stop | archive | budget <tokens> | help',
  usage: `Usage: /${COMMAND} <goal>, or /${COMMAND} status, pause, resume, approve, stop, archive, budget <tokens> or help.`,
  help: [
    `/${COMMAND} <goal>: give the goal to a team of agents`,
    `/${COMMAND} status: show the team`,
    `/${COMMAND} pause: halt all work, and keep the tasks`,
    `/${COMMAND} resume: go on after a pause`,
    `/${COMMAND} approve: approve what awaits approval`,
    `/${COMMAND} stop: cancel the open tasks`,
    `/${COMMAND} archive: end the team, and keep its record`,
    `/${COMMAND} budget <tokens>: set the budget`,
  ].join('\n'),
  budgetInDigits: `Give the budget in digits, as in /${COMMAND} budget 500000.`,
  notTopLevel: 'A subagent cannot lead a team. Start one from the main conversation.',
  controlWithAttachments: 'A control takes no attachments. Send them with a goal, or in a message.',
}

const zh: typeof en = {
  description: '把目标交给智能体团队，或控制团队',
  hint: '<目标> | 状态 | 暂停 | 继续 | 批准 | 停止 | 归档 | 预算 <数量> | 帮助',
  usage: `用法：/${COMMAND} <目标>，或 /${COMMAND} 状态、暂停、继续、批准、停止、归档、预算 <数量>、帮助。`,
  help: [
    `/${COMMAND} <目标>：把目标交给智能体团队`,
    `/${COMMAND} 状态：查看团队`,
    `/${COMMAND} 暂停：停下所有工作，保留任务`,
    `/${COMMAND} 继续：暂停后接着做`,
    `/${COMMAND} 批准：批准待批的内容`,
    `/${COMMAND} 停止：取消未完成的任务`,
    `/${COMMAND} 归档：结束团队，保留记录`,
    `/${COMMAND} 预算 <数量>：设置词元预算`,
  ].join('\n'),
  budgetInDigits: `请用数字写预算，例如 /${COMMAND} 预算 500000。`,
  notTopLevel: '子智能体不能带领团队，请在主对话中发起。',
  controlWithAttachments: '控制命令不接受附件，请随目标或普通消息发送。',
}

export const WORDS: Record<Locale, typeof en> = { en, zh }
