import type { PanelClient, TeamView } from '@agent-team/team-runtime/view'
import type { ReactNode } from 'react'

export type Locale = 'zh' | 'en'

/** A window event that opens the panel. */
export const OPEN_PANEL_EVENT = 'agent-team-web:open-panel'

export interface OpenPanelDetail {
  /** Without it, the conversation's latest team is shown. */
  teamId?: string
}

export interface TeamPanelProps {
  /** Keep it the same object: the panel and the cards of a conversation share one poll through it. */
  client: PanelClient
  /** The conversation on screen, a captain's or a member's. Without one nothing is shown. */
  sessionId: string | undefined
  locale: Locale
  /**
   * Called with the pixels to keep free at the window's right edge, and with 0 once the panel floats, collapses or
   * goes. A host that cannot make room leaves this out, and the panel then floats.
   */
  onDock?: (width: number) => void
}

export interface WorkspacePanelProps {
  /** Keep it the same object. It serves one workspace, whichever `sessionId` it is given. */
  client: PanelClient
  locale: Locale
  /** Without it, the latest live team is shown, or with none the list of teams. */
  teamId?: string
  /** The user has chosen a team from the list. */
  onChoose: (teamId: string) => void
  /** What the user can do on this host about a team that nothing leads, and about one whose files cannot be read. */
  hints: { leaderless: (team: TeamView) => ReactNode; unreadable: ReactNode }
}

export interface TeamCardProps {
  client: PanelClient
  sessionId: string
  locale: Locale
  /** Unknown until the call that creates the team has returned. */
  teamId?: string
  /** Shown until the team is known. */
  name?: string
  /** The call was refused. */
  refused?: boolean
  /** Why, in the words that the captain was given. */
  refusal?: string
}
