// Comments on lines that are not sent yet. They are drafts like those of any form, so they outlast a reload.
import type { UserAction } from '@agent-team/team-runtime/view'
import { useMemo } from 'react'
import { type Draft, draftKey, keepDraft, useDrafts, useDraftTeam } from '../parts/drafts.ts'

type Sent = Extract<UserAction, { type: 'send_back' }>['comments'][number]

export interface LineComment extends Required<Sent> {
  /** Names the diff that it was written in. */
  diff: string
}

const PREFIX = 'line:'

/** With the code in it, a comment never stands by another line that has come to have its number. */
export const idOf = ({ diff, at }: Pick<LineComment, 'diff' | 'at'>): string =>
  PREFIX + JSON.stringify([diff, at.path, at.side, at.line, at.code])

function commentIn({ id, taskId = '', text }: Draft): LineComment {
  const [diff, path, side, line, code] = JSON.parse(id.slice(PREFIX.length))
  return { diff, taskId, text, at: { path, side, line, code } }
}

/** Of the team on screen, or of one task of it. */
export function useComments(taskId?: string): LineComment[] {
  const teamId = useDraftTeam()
  const drafts = useDrafts((state) => state.drafts)
  return useMemo(() => {
    const isWanted = (draft?: Draft): draft is Draft =>
      draft?.teamId === teamId && draft.id.startsWith(PREFIX) && (taskId === undefined || draft.taskId === taskId)
    return Object.values(drafts)
      .filter(isWanted)
      .map(commentIn)
      .sort((a, b) => a.at.path.localeCompare(b.at.path) || a.at.line - b.at.line)
  }, [drafts, teamId, taskId])
}

export function keepComment(teamId: string, comment: LineComment, title: string): void {
  const [id, { taskId, text }] = [idOf(comment), comment]
  keepDraft(draftKey(teamId, id), { id, teamId, taskId, title, tab: 'changes', text, fields: {} })
}

export const dropComment = (teamId: string, comment: LineComment): void => keepDraft(draftKey(teamId, idOf(comment)))
