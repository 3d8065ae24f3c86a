import type { Locale } from '@agent-team/panel-ui'
import type { ReactNode } from 'react'

const en = {
  gone: 'agent-team no longer answers here. Run agent-team ui in the workspace, and open the address that it prints.',
  unreadable: (command: ReactNode) => <>{command} names the file and what is wrong.</>,
  leaderless: 'Nothing is leading this team. What you do here is kept for when it goes on.',
  resume: (command: ReactNode) => <>To go on, run this in the workspace: {command}</>,
  startMcp: (command: ReactNode) => <>To go on, start its captain, the agent with {command}.</>,
  openCaptain: 'To go on, open its captain’s conversation.',
}

const zh: typeof en = {
  gone: 'agent-team 已不在此地址响应。请在工作区运行 agent-team ui，并打开它打印的地址。',
  unreadable: (command) => <>{command} 会指出是哪个文件、哪里有误。</>,
  leaderless: '没有人在带领这个团队。你在这里的操作会保留，待它继续时生效。',
  resume: (command) => <>要继续，请在工作区运行：{command}</>,
  startMcp: (command) => <>要继续，请启动它的队长，即使用 {command} 的智能体。</>,
  openCaptain: '要继续，请打开它的队长所在的对话。',
}

export const locale: Locale = /^zh\b/i.test(navigator.language) ? 'zh' : 'en'
export const words = { en, zh }[locale]
