// What a model can read off a request about its team. Nothing here knows the product's code.
import type { Message, ModelRequest } from '../model/request.ts'

export const TOOLS = {
  activate: 'agent_teams_activate',
  create: 'agent_teams_create',
  updateTask: 'agent_teams_update_task',
  reviewTask: 'agent_teams_review_task',
  delete: 'agent_teams_delete',
} as const

/** Ends the result of a call whose `say` the user has been shown. */
export const SAID = 'The user has been shown your line.'

export interface Brief {
  kind: 'task' | 'review'
  taskId: string
  member: string
  subject: string
  /** From the opening line to the end of the message. */
  text: string
  /** The lines quoted from other agents, without their `> `. */
  quoted: string
  /** The messages that followed it. */
  since: Message[]
  /** How many briefs of this kind for this task the session has had, this one included. */
  round: number
}

const OPENING_LINE = /^(Task|Review) (t\d+) for (.+?): (.*)$/m
const BRIEF_BEARERS: string[] = [TOOLS.updateTask, TOOLS.reviewTask, 'agent_teams_claim_task']

function openingOf(message: Message): RegExpExecArray | null {
  const mayBrief = message.role === 'tool' ? BRIEF_BEARERS.includes(message.name) : message.role === 'user'
  return mayBrief ? OPENING_LINE.exec(message.text) : null
}

/** The latest brief in the conversation. */
export function currentBrief({ messages }: Pick<ModelRequest, 'messages'>): Brief | undefined {
  const openings = messages.map(openingOf)
  const position = openings.findLastIndex(Boolean)
  const opening = openings[position]
  if (!opening) return undefined
  const [, word, taskId = '', member = '', subject = ''] = opening
  const text = opening.input.slice(opening.index)
  return {
    kind: word === 'Task' ? 'task' : 'review',
    taskId,
    member,
    subject,
    text,
    quoted: [...text.matchAll(/^> (.*)$/gm)].map(([, line]) => line).join('\n'),
    since: messages.slice(position + 1),
    round: openings.filter((other) => other?.[1] === word && other?.[2] === taskId).length,
  }
}

/** A member is offered a way to end its work, and none to create a team. */
export function isMember({ toolNames }: Pick<ModelRequest, 'toolNames'>): boolean {
  return (
    !toolNames.includes(TOOLS.create) && (toolNames.includes(TOOLS.updateTask) || toolNames.includes(TOOLS.reviewTask))
  )
}

/** Each from its opening line, for a captain's instructions may stand before it in the same message. */
export function digestsIn(messages: Message[]): string[] {
  return messages.flatMap(({ role, text }) => (role === 'user' && /^Team digest.*/ms.exec(text)?.[0]) || [])
}

export const isFinalDigest = (digest: string): boolean => /^(?!> ).*All tasks have ended/m.test(digest)
