import { randomUUID } from 'node:crypto'
import type { Locale } from '@agent-team/team-kernel/internal'
import { WORDS } from '../words.ts'
import { ownSource } from './lines.ts'
import type { Agent, Block, Message, Session } from './types.ts'

const SUMMARY_CHARS = 120

type Reader = { agent: Agent; locale: Locale }

export const textBlocks = (text: string): Block[] => [{ type: 'text', text }]

export const textOf = (content: readonly Block[]): string =>
  content.flatMap((block) => (block.type === 'text' ? (block.text ?? '') : [])).join('')

/** rc.8 keeps it with the last request, and later lines among the messages. */
export const lastSystemPrompt = (session: Session): string =>
  session.requestHeader()?.system ??
  textOf(session.deriveMessages?.().findLast(({ role }) => role === 'system')?.content ?? [])

const message = (text: string, source: Message['source'], attached: readonly Block[]): Message => ({
  id: randomUUID(),
  role: 'user',
  content: [...attached, ...textBlocks(text)],
  source,
})

export const userMessage = (text: string, attached: readonly Block[]): Message =>
  message(text, { kind: 'user' }, attached)

/** The page shows it folded, under a line in the reader's language. */
export function teamMessage({ agent, locale }: Reader, text: string, attached: readonly Block[] = []): Message {
  const summary = WORDS[locale].folded(text).slice(0, SUMMARY_CHARS).toWellFormed()
  return message(text, { ...ownSource(agent.session), form: 'notice', summary }, attached)
}

/** A wake only starts a turn, and is taken out before any model sees it. */
export const wakeText = (sessionId: string): string => `Checking for team work (${sessionId}).`

export const wakeMessage = (reader: Reader): Message => teamMessage(reader, wakeText(reader.agent.id))

/** Goes by the text: the host gives a child's first prompt the user's source, and later lines add words around it. */
export const isWake = (agent: Agent, { content }: Message): boolean => textOf(content).includes(wakeText(agent.id))

/** Background that the host keeps ready for the next request, and that is no reason to make one. */
export const isBackground = ({ source }: Message): boolean =>
  ['instructions', 'catalog', 'snapshot'].includes(source.form ?? '')

/** The child whose going idle this message announces to its parent. */
export const settledChild = ({ source }: Message): string | undefined =>
  source.kind === 'subagent-settled' ? source.senderSessionId : undefined
