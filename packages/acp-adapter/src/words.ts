import { CAPTAIN_PROTOCOL, type Identity, memberInstructions } from '@agent-team/team-runtime'

const ONLY_PLAN = 'Here a team does all the work, however small: you can hold no task, and must change no files.'

const FIND_TOOLS = 'The agent_teams_ tools are on the MCP server "team". Start no subagents of your own.'

/** The protocol has no system prompt, so these open a conversation's first message. */
export const instructionsFor = (who: Identity | undefined): string =>
  `${who && who.audience !== 'captain' ? memberInstructions(who) : `${CAPTAIN_PROTOCOL}\n${ONLY_PLAN}`}\n${FIND_TOOLS}`

export const LOST_CONVERSATION =
  'You lead a team, and your earlier conversation is lost. agent_teams_status shows the team.'

export const END_TURN = 'End your turn now, with no further tool call.'

export const GO_ON = 'Go on.'

export const refused = (what: string, cause: string): string =>
  `This was not allowed, for ${cause}: ${what}\nDo without it and do not work around the refusal, or say that you need it.`

export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n')
