import { type TeamRuntime, Views } from '@agent-team/team-runtime'
import type { PanelClient } from '@agent-team/team-runtime/view'

/** As over a network: the page gets its own copy, with nothing that JSON cannot carry. */
const sent = <T>(value: T): T => value && JSON.parse(JSON.stringify(value))

/** The panel's client, wired straight to a runtime in the same page. */
export function clientOf(runtime: TeamRuntime): Omit<PanelClient, 'openMember'> {
  const views = new Views(runtime)
  return {
    state: async (query, etag) => sent(views.state(query, etag)),
    archive: async (_session, page) => sent(views.state({ archived: true, ...page }).state),
    task: async (_session, teamId, taskId) => sent(await views.task(teamId, taskId)),
    changedFiles: async (_session, teamId, query) => sent(await views.changedFiles(teamId, query)),
    fileDiff: async (_session, teamId, query) => sent(await views.fileDiff(teamId, query)),
    lineAuthor: async (_session, teamId, query) => sent(await views.lineAuthor(teamId, query)),
    messages: async (_session, teamId) => sent(await views.messages(teamId)),
    practices: async (_session, query) => sent(views.practices(query)),
    report: (_session, teamId, locale) => views.report(teamId, locale),
    models: () => views.models(),
    act: (_session, teamId, action) => runtime.act(teamId, sent(action)),
    takeOver: (sessionId, teamId) => runtime.takeOver(sessionId, teamId),
    commit: async (_session, teamId, branch) => sent(await runtime.changes.commit(teamId, branch)),
  }
}
