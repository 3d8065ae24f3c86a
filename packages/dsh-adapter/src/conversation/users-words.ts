// All that the user has told a captain, as text for its members' briefs.
import { commandInput } from '../command/parse.ts'
import { ASKING_TOOLS, answersText, answersTo } from '../dsh/answers.ts'
import { textOf } from '../dsh/messages.ts'
import type { Agent, Context, Message } from '../dsh/types.ts'
import { attachmentLine, logOf } from '../dsh/user-messages.ts'
import { callIn, type LoggedCall, objectIn, resultIn } from '../tool-events.ts'

/** Empty for a message that does not come from the user. */
function wordsIn(ctx: Context, { source, content }: Message): string {
  const text = textOf(content)
  switch (source.kind) {
    case 'user':
      return [commandInput(text) ?? text, ...content.map((block) => attachmentLine(ctx, block))]
        .filter(Boolean)
        .join('\n')
    // From 0.2.1, an answer that came after its call had stopped waiting.
    case 'user-question-reply':
      return answersText(objectIn(text))
    case 'skill-invocation':
      return `The user invoked this skill:\n${text}`
    case 'session-reference':
      return `The user referred to other conversations. This is background, and not their words:\n${text}`
    default:
      return ''
  }
}

/** Their messages, their answers, and the skills and conversations that they named. Oldest first. */
export function usersWords(ctx: Context, agent: Agent): { id: string; text: string }[] {
  const asked = new Map<string, LoggedCall>()
  const words = new Map<string, string>()
  for (const [place, event] of logOf(agent).entries()) {
    if (event.type === 'user/message' && !words.has(event.data.id)) words.set(event.data.id, wordsIn(ctx, event.data))
    const call = callIn(event, ASKING_TOOLS)
    if (call) asked.set(call.id, call)
    const result = asked.size > 0 ? resultIn(event) : undefined
    const answered = result && asked.get(result.id)
    if (!answered) continue
    asked.delete(result.id)
    // Some providers give each response's calls the same ids.
    words.set(`${result.id}@${place}`, answersTo(answered, result))
  }
  return [...words].flatMap(([id, text]) => (text ? { id, text } : []))
}
