import { failure, inPageLanguage, requester } from '@agent-team/team-routes/client'
import { COMMAND, ROUTE_PREFIX } from '../wire.ts'

/** Behind a proxy DSH may be under a sub-path. The lines that can run there name it in the page's `<base>`. */
export const addressOf = (path: string) =>
  new URL(`.${ROUTE_PREFIX}${path}`, document.querySelector('base')?.href ?? location.origin)

export const request = requester({
  addressOf,
  unreachable: () => inPageLanguage('DSH did not answer. Is it still running?', 'DSH 没有响应，请确认它仍在运行。'),
  // The desktop app of 0.1.5 shows this page, and has no web server for a plugin. Once the plugin has answered, a bare
  // 404 only means that DSH is starting or loading it again.
  strange: (status, hasAnswered) =>
    status === 404 && !hasAnswered
      ? failure(
          'unsupported',
          inPageLanguage(
            `This DSH does not serve the plugin's panel or settings. Follow a team with /${COMMAND} status.`,
            `此 DSH 未提供插件的面板和设置服务，请用 /${COMMAND} status 查看团队。`,
          ),
        )
      : failure(
          'unavailable',
          inPageLanguage(
            `The plugin did not answer (HTTP ${status}). Reload the page.`,
            `插件没有响应（HTTP ${status}），请刷新页面。`,
          ),
        ),
})
