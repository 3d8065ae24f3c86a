// What the adapter itself says to a person.
import type { Locale } from '@agent-team/team-kernel'
import { COMMAND, MAX_BODY_BYTES } from './wire.ts'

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
  approveAgain: `The plan has changed, and is shown above. To approve it, send /${COMMAND} approve again.`,
  confirm: { header: 'The captain asks', yes: 'Allow', no: 'Refuse' },
  captainFailed: (cause: string) => `The captain's last request failed: ${cause}`,
  routes: {
    untrustedHost: "This host name is not trusted. Add it to the plugin's trustedHosts.",
    otherSite: "Only DSH's own page may ask for this.",
    noConnection: "DSH's connection service is not running. Try again shortly.",
    login: 'DSH did not accept this login. Reload the page and sign in.',
    token: 'The request lacks the token of this run of DSH. Reload the page.',
    tooLarge: `A request may hold ${MAX_BODY_BYTES} bytes.`,
    notJson: 'The body is not JSON.',
    method: 'This route does not take that method.',
    noRoute: 'There is no such route.',
    noWorkspaces: 'DSH has not listed its workspaces yet. Try again shortly.',
    noConversation: 'DSH does not know this conversation. Reload the page.',
    internal: "The plugin failed. See DSH's output.",
  },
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
  approveAgain: `计划已有改动，内容如上。如要批准，请再发送一次 /${COMMAND} 批准。`,
  confirm: { header: '队长请求确认', yes: '允许', no: '拒绝' },
  captainFailed: (cause) => `队长的最后一次请求失败：${cause}`,
  routes: {
    untrustedHost: '此主机名不受信任，请把它加入插件的 trustedHosts。',
    otherSite: '只有 DSH 自己的页面可以发出此请求。',
    noConnection: 'DSH 的连接服务未运行，请稍后再试。',
    login: 'DSH 未接受此登录，请刷新页面并重新登录。',
    token: '请求缺少 DSH 本次运行的令牌，请刷新页面。',
    tooLarge: `请求不能超过 ${MAX_BODY_BYTES} 字节。`,
    notJson: '请求内容不是 JSON。',
    method: '此接口不支持该请求方法。',
    noRoute: '没有此接口。',
    noWorkspaces: 'DSH 尚未列出工作区，请稍后再试。',
    noConversation: 'DSH 不认识此对话，请刷新页面。',
    internal: '插件出错，请查看 DSH 的输出。',
  },
}

export const WORDS: Record<Locale, typeof en> = { en, zh }
