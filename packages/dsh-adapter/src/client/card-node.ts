import type { TeamCardProps } from '@agent-team/panel-ui'
import { SAID } from '@agent-team/team-runtime/text'
import { callIn, type LoggedResult, resultIn } from '../tool-events.ts'
import { PLUGIN_ID } from '../wire.ts'
import type { NodeDefinition, SessionEvent } from './dsh.ts'

/** A call of `create` has a `card`. `said` is the captain's line, once the call's result has let that stand. */
export interface CallData {
  card?: Pick<TeamCardProps, 'name' | 'teamId' | 'refused' | 'refusal'>
  say?: string
  said?: string
  settled?: boolean
}

export const CARD_KIND = `${PLUGIN_ID}-card`
const CREATE = 'agent_teams_create'
const REVISE = 'agent_teams_revise'

function cardCallIn(event: SessionEvent): CallData & { id?: string } {
  const call = callIn(event, [CREATE, REVISE])
  const [name, say] = [call?.args.name, call?.args.say].map((value) => (typeof value === 'string' ? value : undefined))
  return { id: call?.id, card: call?.name === CREATE ? { name } : undefined, say }
}

function settle(call: CallData, result: LoggedResult | undefined): CallData {
  if (!result || call.settled) return call
  const { isError, text } = result
  const teamId = isError ? undefined : /^Team ([\w-]+)/.exec(text)?.[1]
  const outcome = teamId ? { teamId } : { refused: true, refusal: text.replace(/^Error: /, '') }
  const said = !isError && text.endsWith(SAID) ? call.say : undefined
  return { card: call.card && { ...call.card, ...outcome }, said, settled: true }
}

/** Turns each call that creates a team, or says something to the user, into a node of the chat. */
export const cardNode: NodeDefinition<CallData> = {
  kind: CARD_KIND,
  target: 'chat',
  match(event) {
    const { id, card, say } = cardCallIn(event)
    if (id && (card ?? say)) return { id, role: 'start' }
    // A result that belongs to no start of ours makes no node.
    const result = event.type === 'tool/result' && resultIn(event)
    return result ? { id: result.id, role: 'update' } : null
  },
  start(_, { event }) {
    const { card, say } = cardCallIn(event)
    return settle({ card, say }, resultIn(event))
  },
  update: ({ state }, { event }) => settle(state, resultIn(event)),
  buildViewNode({ key, id, start, state }) {
    if (!start || !(state?.card ?? state?.said)) return null
    // Just after the row of the call itself, but outside its turn, whose rows later lines fold away when it ends.
    const place = { anchorSeq: start.event.seq + 0.01, location: { kind: 'session' } }
    return { key, id, kind: CARD_KIND, target: 'chat', ...place, visibility: 'visible', data: state }
  },
}
