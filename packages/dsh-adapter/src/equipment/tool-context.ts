import type { ToolContext } from '@agent-team/team-runtime'
import { reasonText } from '@agent-team/team-runtime/text'
import { commandInput } from '../command/parse.ts'
import type { Conversation } from '../conversation/conversation.ts'
import { isHeadless, isSubagent } from '../dsh/capabilities.ts'
import { textOf } from '../dsh/messages.ts'
import { askUser } from '../dsh/questions.ts'
import { runCheck } from '../dsh/shell.ts'
import type { Context, Message, ToolRun } from '../dsh/types.ts'
import { attachmentLine, userMessagesIn } from '../dsh/user-messages.ts'
import { WORDS } from '../words.ts'

function requestOf(ctx: Context, { id, content }: Message): { id: string; text: string } {
  const typed = textOf(content)
  const lines = [commandInput(typed) ?? typed, ...content.map((block) => attachmentLine(ctx, block))]
  return { id, text: lines.filter(Boolean).join('\n') }
}

/** What the runtime may know of a team tool's call, and do within it. */
export function toolContext(ctx: Context, conversation: Conversation, run: ToolRun): ToolContext {
  const { agent, turn } = conversation
  const context: ToolContext = {
    prose: turn?.prose || undefined,
    // A program need not print what a call returns.
    deferBrief: run.parent !== undefined,
    siblings: turn?.response.beside(run),
    runCheck: (command, timeoutMs) => runCheck(ctx.tools, run, command, timeoutMs, WORDS[conversation.locale]),
  }
  if (isSubagent(agent)) return context
  context.userMessages = () => userMessagesIn(agent).map((message) => requestOf(ctx, message))
  if (isHeadless(ctx)) return context
  context.confirm = (refusal, withdrawn) => {
    const { locale } = conversation
    return askUser(ctx, agent, AbortSignal.any([run.signal, withdrawn]), {
      ...WORDS[locale].confirm,
      question: reasonText(refusal, locale),
    })
  }
  return context
}
