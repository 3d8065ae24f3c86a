import { findTask } from '@agent-team/team-kernel'
import { messageOf } from '@agent-team/team-kernel/internal'
import type { ShellRequest, ShellResult, ToolContext } from '@agent-team/team-runtime'
import { reasonText } from '@agent-team/team-runtime/text'
import type { Conversation } from '../conversation/conversation.ts'
import { usersWords } from '../conversation/users-words.ts'
import { isHeadless, isSubagent, parentOf } from '../dsh/capabilities.ts'
import { askUser } from '../dsh/questions.ts'
import { runCommand } from '../dsh/run.ts'
import type { Context, ToolRun } from '../dsh/types.ts'
import { WORDS } from '../words.ts'

/** A check that cannot be started counts as failed, so that a member does not try it without end. */
async function runCheck(
  ctx: Context,
  { agent, root, locale }: Conversation,
  request: Pick<ShellRequest, 'command' | 'timeoutMs' | 'signal'>,
): Promise<ShellResult> {
  try {
    return await runCommand(ctx, parentOf(ctx, agent) ?? agent, { ...request, directory: root }, WORDS[locale])
  } catch (error) {
    request.signal.throwIfAborted()
    return { exitCode: 1, output: WORDS[locale].checkNotRun(messageOf(error)) }
  }
}

/** What the runtime may know of a team tool's call, and do within it. */
export function toolContext(ctx: Context, conversation: Conversation, run: ToolRun): ToolContext {
  const { agent, turn } = conversation
  const context: ToolContext = {
    prose: turn?.prose || undefined,
    // A program need not print what a call returns.
    deferBrief: run.parent !== undefined,
    siblings: turn?.response.beside(run),
    runCheck: (command, timeoutMs) => runCheck(ctx, conversation, { command, timeoutMs, signal: run.signal }),
  }
  if (isSubagent(agent)) return context
  context.showsSaid = true
  context.userMessages = () => usersWords(ctx, agent)
  if (isHeadless(ctx) || !ctx.get('userQuestions')) return context
  context.confirm = (refusal, withdrawn) => {
    const { locale, identity, runtime } = conversation
    const task = (id: string) => identity && findTask(runtime.store.read(identity.teamId), id)?.subject
    return askUser(ctx, agent, AbortSignal.any([run.signal, withdrawn]), {
      ...WORDS[locale].confirm,
      question: reasonText(refusal, locale, { task }),
    })
  }
  return context
}
