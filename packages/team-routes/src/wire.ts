// What the server and the page agree on. It runs in both, so it imports only types.
import type { TeamError } from '@agent-team/team-kernel'
import type {
  CommitReport,
  DiffPage,
  DiffQuery,
  FilesQuery,
  FilesView,
  LineAuthor,
  LineQuery,
  MessagesView,
  ModelInfo,
  PracticesQuery,
  PracticesView,
  StateQuery,
  StateView,
  TaskDetail,
  UserAction,
} from '@agent-team/team-runtime/view'
import type { StatePatch } from './state-patch.ts'

export const MAX_BODY_BYTES = 512 * 1024

/** The conversation on screen, a captain's or a member's. It tells the host the workspace. */
interface InSession {
  sessionId: string
}
export interface InTeam extends InSession {
  teamId: string
}

/** Query parameters and JSON answers, by path under the host's prefix. */
export interface Reads {
  /**
   * Has an ETag, and answers `If-None-Match` with 304. A conversation that the host does not know has no teams, and a
   * `teamId` in it is refused. While the host starts, and cannot tell, the answer is 503.
   */
  '/state': { query: InSession & StateQuery; answer: StateView }
  /** The same, for a sender that still has the state of its ETag. It is sent only what has changed, if that is known. */
  '/state/patch': { query: InSession & StateQuery; answer: StateView | StatePatch }
  '/task': { query: InTeam & { taskId: string }; answer: TaskDetail }
  '/changes/files': { query: InTeam & FilesQuery; answer: FilesView }
  '/changes/diff': { query: InTeam & DiffQuery; answer: DiffPage }
  '/changes/author': { query: InTeam & LineQuery; answer: LineAuthor }
  '/messages': { query: InTeam; answer: MessagesView }
  '/practices': { query: InSession & PracticesQuery; answer: PracticesView }
  '/report': { query: InTeam & { locale: 'zh' | 'en' }; answer: { markdown: string } }
  '/models': { query: InSession; answer: { models: ModelInfo[] } }
}

/** JSON bodies and answers of POST. */
export interface Writes {
  '/action': { body: InTeam & { action: UserAction }; answer: { ok: true } }
  '/commit': { body: InTeam & { branch?: string }; answer: CommitReport }
}

/** The body of every answer with a status of 400 or more. The message is fit to show, and in the user's language. */
export interface WireError {
  /** `code` is a `TeamError`'s, or `origin`, `login`, `token`, `method`, `too_large`, `outdated`, `unavailable` or `internal`. */
  error: { code: string; message: string; reason?: TeamError['reason'] }
}

/** The shapes of `Reads` and `Writes`, to which a host may add routes of its own. */
export type ReadsLike<R> = Record<keyof R, { query: object; answer: unknown }>
export type WritesLike<W> = Record<keyof W, { body: unknown; answer: unknown }>
