import { type TeamRuntime, Views } from '@agent-team/team-runtime'
import type { PanelClient } from '@agent-team/team-runtime/view'

/** Here the runtime is in the page. With a runtime on a server, each of these is one request. */
export function clientOf(runtime: TeamRuntime, openMember: PanelClient['openMember']): PanelClient {
  const views = new Views(runtime)
  return {
    state: async (query, etag) => views.state(query, etag),
    archive: async (_, page) => views.state({ archived: true, ...page }).state,
    task: (_, teamId, taskId) => views.task(teamId, taskId),
    changedFiles: (_, teamId, query) => views.changedFiles(teamId, query),
    fileDiff: (_, teamId, query) => views.fileDiff(teamId, query),
    lineAuthor: (_, teamId, query) => views.lineAuthor(teamId, query),
    messages: (_, teamId) => views.messages(teamId),
    practices: async (_, query) => views.practices(query),
    report: (_, teamId, locale) => views.report(teamId, locale),
    models: () => views.models(),
    act: (_, teamId, action) => runtime.act(teamId, action),
    commit: (_, teamId, branch) => runtime.changes.commit(teamId, branch),
    openMember,
  }
}
