import type { Wording } from '@agent-team/team-routes'

/** What the server says to the page's user. */
export const WORDS = {
  otherHost: {
    en: 'The panel is served only as 127.0.0.1 or localhost.',
    zh: '面板只能通过 127.0.0.1 或 localhost 访问。',
  },
  otherSite: { en: "Only the panel's own page may ask for this.", zh: '只有面板自己的页面可以发出此请求。' },
  wrongToken: {
    en: 'The token in this address is missing or wrong. Open the whole address that agent-team printed: each start prints a new one.',
    zh: '此地址中的令牌缺失或有误。请打开 agent-team 打印的完整地址：每次启动都会打印新的地址。',
  },
  internal: { en: 'agent-team failed. See its output in the terminal.', zh: 'agent-team 出错，请查看它在终端的输出。' },
} satisfies Record<string, Wording>
