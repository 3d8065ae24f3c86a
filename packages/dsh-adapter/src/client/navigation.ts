import type { PanelClient } from '@agent-team/team-runtime/view'
import type { ClientContext, SessionList, SubagentAddress } from './dsh.ts'

/** The conversation on screen, which on a member's page is the member's. */
export function currentSession(list: SessionList): string | undefined {
  if ('current' in list) return list.current
  return Object.values(list.byId).find(({ retainedBy }) => retainedBy?.mainView)?.id
}

export function conversationOpener(ctx: ClientContext): NonNullable<PanelClient['openMember']> {
  let latest = 0
  return async ({ captainSessionId, sessionId }) => {
    const { sessions } = ctx
    const click = ++latest
    const target: string | SubagentAddress =
      sessionId === captainSessionId
        ? sessionId
        : { parentSessionId: captainSessionId, childSessionId: sessionId, mode: 'continuable' }

    if (!sessions.open || !sessions.openSubagent) {
      const workspace = ctx.get('uiWorkspace')
      if (!workspace?.openSession)
        throw Object.assign(new Error('This DSH offers no way to open a conversation.'), { code: 'unsupported' })
      return workspace.openSession(target)
    }

    if (typeof target === 'string') sessions.open(target)
    else {
      // DSH opens only a child that its catalogue lists, and the user may go elsewhere while that loads.
      const from = currentSession(sessions.list.getSnapshot())
      await sessions.refreshSubagents?.(captainSessionId)
      if (click !== latest || from !== currentSession(sessions.list.getSnapshot())) return
      try {
        sessions.openSubagent(target)
      } catch (cause) {
        throw Object.assign(new Error('DSH does not list this conversation.', { cause }), { code: 'not_listed' })
      }
    }
    // On 0.1.5 another page may stand in front of the conversation.
    ctx.get('layout')?.selectPanel?.(null)
  }
}
