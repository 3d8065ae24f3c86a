import type { ErrorCode } from '@agent-team/team-kernel'
import type { ModelInfo } from '../host.ts'
import type { UserAction } from '../user-actions.ts'
import type { CommitReport, DiffPage, DiffQuery, FilesQuery, FilesView, LineAuthor, LineQuery } from './change-types.ts'
import type { PracticesQuery, PracticesView } from './practice-types.ts'
import type { MessagesView, TaskDetail, TeamView } from './team-types.ts'

/**
 * With `sessionId`: the team that the conversation is in, or with `teamId` too, that team if it is the conversation's.
 * With only `teamId`: that team. With neither: every live team.
 */
export interface StateQuery {
  sessionId?: string
  teamId?: string
  /** The team of `teamId`, whichever conversation it is in. */
  anywhere?: boolean
  /** A page of the whole workspace's archive, newest first. */
  archived?: boolean
  /** With `archived`: the live teams come first, those with work left at the top, and no team has its tasks. */
  history?: boolean
  offset?: number
  limit?: number
}

export interface StateView {
  teams: TeamView[]
  /** Teams whose files cannot be read. Whose they are is unknown, so nothing of their content is here. */
  unreadable: { teamId: string; code: ErrorCode }[]
  /** The teams that have work to do and that no process leads. Not for a conversation's own team. */
  stranded?: string[]
  /** No process leads the live team of `anywhere`, so it would not go on even if it were resumed or approved. */
  leaderless?: boolean
  /** For a conversation without a team: the workspace has teams or practices. */
  hasHistory?: boolean
  /** Of the archive: how many teams it holds in all, and the offset of the next page. Large teams make short pages. */
  total?: number
  next?: number
}

export interface StateAnswer {
  etag: string
  state: StateView
}

/**
 * All that the panel asks of its host. A refusal or a fault rejects with an `Error` whose message is fit to show.
 * If that has a `reason`, as a `TeamError` does, the panel words the reason instead.
 */
export interface PanelClient {
  /** The teams of a conversation. Resolves to nothing when `etag` still holds. */
  state(
    query: { sessionId: string; teamId?: string; anywhere?: boolean },
    etag?: string,
  ): Promise<StateAnswer | undefined>
  /** In every call, `sessionId` is the conversation on screen, which tells the host the workspace. */
  archive(sessionId: string, page: { offset: number; limit: number; history?: boolean }): Promise<StateView>
  task(sessionId: string, teamId: string, taskId: string): Promise<TaskDetail>
  messages(sessionId: string, teamId: string): Promise<MessagesView>
  practices(sessionId: string, query?: PracticesQuery): Promise<PracticesView>
  /** Markdown. */
  report(sessionId: string, teamId: string, locale: 'zh' | 'en'): Promise<string>
  /** The models that the user has granted, each with the efforts up to its ceiling. Without it no model can be changed. */
  models?(sessionId: string): Promise<ModelInfo[]>
  act(sessionId: string, teamId: string, action: UserAction): Promise<void>
  /** Makes a branch with a commit for each landed task, as `runtime.changes.commit` does. Without it there is no Commit. */
  commit?(sessionId: string, teamId: string, branch?: string): Promise<CommitReport>
  /** As `Views` answers them. Without the first two there are no diffs, and without the last no comments in the team's. */
  changedFiles?(sessionId: string, teamId: string, query: FilesQuery): Promise<FilesView>
  fileDiff?(sessionId: string, teamId: string, query: DiffQuery): Promise<DiffPage>
  lineAuthor?(sessionId: string, teamId: string, query: LineQuery): Promise<LineAuthor>
  /** Makes the conversation the captain of another's team, as `runtime.takeOver` does. Without it there is no Take over. */
  takeOver?(sessionId: string, teamId: string): Promise<void>
  /**
   * Shows a conversation: a member's, or the captain's when both ids are the same. The panel shows only the `code`
   * or `name` of a rejection in its diagnostic, for a message may hold paths or conversation content.
   * Without it nothing leads to a conversation.
   */
  openMember?(target: { captainSessionId: string; sessionId: string }): Promise<void>
}
