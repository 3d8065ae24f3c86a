// What the adapter itself says to a person.
import type { Locale } from '@agent-team/team-kernel/internal'
import { COMMAND } from './wire.ts'

const UPDATE = 'Update this plugin, or use a version of DSH that its documentation lists.'
const UPDATE_ZH = '请更新本插件，或改用其文档列出的 DSH 版本。'

const en = {
  description: 'Give a goal to a team of agents, or control the team',
  hint: '<goal> | status | pause | resume | approve | stop | archive | budget <amount> | help',
  usage: `Usage: /${COMMAND} <goal>, or /${COMMAND} status, pause, resume, approve, stop, archive, budget <amount> or help.`,
  help: [
    `/${COMMAND} <goal>: give the goal to a team of agents`,
    `/${COMMAND} status: show the team`,
    `/${COMMAND} pause: halt all work, and keep the tasks`,
    `/${COMMAND} resume: go on after a pause`,
    `/${COMMAND} approve: approve what awaits approval`,
    `/${COMMAND} stop: cancel the open tasks`,
    `/${COMMAND} archive: end the team, and keep its record`,
    `/${COMMAND} budget <amount>: set a budget in tokens, or with a currency in money`,
  ].join('\n'),
  budgetInDigits: `Give the budget in digits, as in /${COMMAND} budget 500000, or budget 2.50 USD.`,
  otherCurrency: (currency: string) => `This team's prices are in ${currency}. Give the budget in that currency.`,
  approve: 'approve',
  notTopLevel: 'A subagent cannot lead a team. Start one from the main conversation.',
  controlWithAttachments: 'A control takes no attachments. Send them with a goal, or in a message.',
  /** The line under which the page folds what the team tells a model. */
  folded: (text: string) => text.split('\n', 1)[0] ?? '',
  noTeam: 'This conversation has no team.',
  unreadableTeam: (id: string, cause: string) => `The files of team ${id} cannot be read; it may be yours. ${cause}`,
  approveAgain: (command: string) => `This is what awaits approval. To approve it, send: /${COMMAND} ${command}`,
  cannotRun: 'Teams of agents cannot run on this DSH',
  lacks: (what: string) => `This DSH lacks ${what}, which a team needs. ${UPDATE}`,
  noTools: (name: string, detail: string) => `DSH did not give ${name} its tools (${detail}). ${UPDATE}`,
  noSubagents:
    'This DSH profile has no "subagents" service, which runs members. Enable @deepseek-ai/dsh-subagent in it.',
  noProvider: (name: string) =>
    `This DSH profile has no subagent provider "${name}". Enable it, or set the plugin's memberProvider to one that can resume its subagents.`,
  noFolder: (path: string) =>
    `The workspace folder ${path} has been deleted or renamed. Put it back, or open its new place as a workspace.`,
  noShell: "This conversation's preset has no shell, so it cannot run a check. The standard preset can.",
  noSandbox: "This DSH profile's shell cannot apply the conversation's permission, so no check is run in it.",
  notPlaced: (name: string) =>
    `DSH did not start ${name} in its checkout. Set the plugin's isolation to shared and create the team again, or update this plugin.`,
  toolLimit: {
    programs:
      "This conversation's preset runs programs, which can do all that edit and execute can. The standard preset does not.",
    noSandbox: "This DSH profile has no sandbox that would keep a member's commands from editing.",
    closed: "The captain's conversation is not open.",
  },
  checkNotRun: (cause: string) => `DSH did not run the check: ${cause}`,
  confirm: { header: 'The captain asks', yes: 'Allow', no: 'Refuse' },
  captainFailed: (cause: string) => `The captain's last request failed: ${cause}`,
  routes: {
    untrustedHost: "This host name is not trusted. Add it to the plugin's trustedHosts.",
    otherSite: "Only DSH's own page may ask for this.",
    noConnection: "DSH's connection service is not running. Try again shortly.",
    login: 'DSH did not accept this login. Reload the page and sign in.',
    token: 'The request lacks the token of this run of DSH. Reload the page.',
    outdated:
      'The plugin has been updated since this page was loaded. Restart DSH if you have not, and reload the page.',
    noWorkspaces: 'DSH has not listed its workspaces yet. Try again shortly.',
    notTopLevel: 'A subagent cannot lead a team. Take it over from the main conversation.',
    noConversation: 'DSH does not know this conversation. Reload the page.',
    internal: "The plugin failed. See DSH's output.",
  },
}

export type Words = typeof en

const zh: Words = {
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
    `/${COMMAND} 预算 <数量>：设置 Token 预算；带上币种则为金额预算`,
  ].join('\n'),
  budgetInDigits: `请用数字写预算，例如 /${COMMAND} 预算 500000，或预算 20 元。`,
  otherCurrency: (currency) => `此团队的价格以 ${currency} 计，请用该币种写预算。`,
  approve: '批准',
  notTopLevel: '子智能体不能带领团队，请在主对话中发起。',
  controlWithAttachments: '控制命令不接受附件，请随目标或普通消息发送。',
  folded: () => '团队消息',
  noTeam: '此对话没有团队。',
  unreadableTeam: (id, cause) => `团队 ${id} 的文件无法读取，它可能就是你的团队。${cause}`,
  approveAgain: (command) => `以上是待批准的内容。如要批准，请发送：/${COMMAND} ${command}`,
  cannotRun: '此 DSH 无法运行智能体团队',
  lacks: (what) => `此 DSH 缺少团队所需的 ${what}。${UPDATE_ZH}`,
  noTools: (name, detail) => `DSH 没有给 ${name} 提供工具（${detail}）。${UPDATE_ZH}`,
  noSubagents: '此 DSH 配置没有运行成员所需的 subagents 服务，请在其中启用 @deepseek-ai/dsh-subagent。',
  noProvider: (name) =>
    `此 DSH 配置没有子智能体提供方“${name}”。请启用它，或把插件的 memberProvider 设为能恢复子智能体的提供方。`,
  noFolder: (path) => `工作区文件夹 ${path} 已被删除或改名。请把它放回原处，或把新位置作为工作区打开。`,
  noShell: '此对话的预设没有命令行工具，因此无法运行检查。标准预设可以。',
  noSandbox: '此 DSH 配置的命令行无法施加对话的权限，因此不在其中运行检查。',
  notPlaced: (name) =>
    `DSH 没有在 ${name} 的独立副本中启动它。请把插件的 isolation 设为 shared 后重新创建团队，或更新本插件。`,
  toolLimit: {
    programs: '此对话的预设会运行程序，程序能做编辑和执行所能做的一切。标准预设不会。',
    noSandbox: '此 DSH 配置没有沙箱，无法阻止成员通过命令改动文件。',
    closed: '队长的对话没有打开。',
  },
  checkNotRun: (cause) => `DSH 没有运行检查：${cause}`,
  confirm: { header: '队长请求确认', yes: '允许', no: '拒绝' },
  captainFailed: (cause) => `队长的最后一次请求失败：${cause}`,
  routes: {
    untrustedHost: '此主机名不受信任，请把它加入插件的 trustedHosts。',
    otherSite: '只有 DSH 自己的页面可以发出此请求。',
    noConnection: 'DSH 的连接服务未运行，请稍后再试。',
    login: 'DSH 未接受此登录，请刷新页面并重新登录。',
    token: '请求缺少 DSH 本次运行的令牌，请刷新页面。',
    outdated: '此页面加载后插件已更新。如果还没有重启 DSH，请先重启，再刷新页面。',
    noWorkspaces: 'DSH 尚未列出工作区，请稍后再试。',
    notTopLevel: '子智能体不能带领团队，请在主对话中接管。',
    noConversation: 'DSH 不认识此对话，请刷新页面。',
    internal: '插件出错，请查看 DSH 的输出。',
  },
}

export const WORDS: Record<Locale, Words> = { en, zh }
