// `/agent-teams`, as a command of DSH's and at the start of a plain message, which is all that headless has.
import { dropMessage } from '../conversation/notices.ts'
import { isHeadless, isSubagent } from '../dsh/capabilities.ts'
import { textOf } from '../dsh/messages.ts'
import type { Agent, CommandResult, Dispose, Message } from '../dsh/types.ts'
import { COMMAND } from '../wire.ts'
import { WORDS } from '../words.ts'
import { commandInput, controlOf } from './parse.ts'
import { type CommandOptions, commandRunner } from './run.ts'

type Options = CommandOptions & { signal: AbortSignal }
type Run = ReturnType<typeof commandRunner>

/** A subagent's first prompt has the user's source too, though a model wrote it. */
const inputIn = (agent: Agent, { source, content }: Message): string | undefined =>
  source.kind === 'user' && !isSubagent(agent) ? commandInput(textOf(content)) : undefined

function register({ ctx, language }: Options, run: Run): void {
  ctx.inject(['commands'], (scope) => {
    let offered: { description: string; withdraw: Dispose } | undefined
    function offer(): void {
      const { description, hint } = WORDS[language.of()]
      if (offered?.description === description) return
      offered?.withdraw()
      const withdraw = scope.commands.register({
        name: COMMAND,
        description,
        input: { hint, images: true, attachments: true },
        handler: ({ agent, rawInput, attachments }) => run(agent, rawInput.trim(), attachments),
      })
      offered = { description, withdraw }
    }
    offer()
    scope.effect(() => language.watch(offer))
  })
}

/** A control is taken out of the inbox as it arrives, so it waits for no turn and reaches no model. */
function takeControls({ ctx, conversations, signal }: Options, run: Run): void {
  const outcomes = new WeakMap<Agent, Promise<CommandResult>>()

  /** Through DSH, the command and its answer show in the conversation. */
  async function execute(agent: Agent, input: string): Promise<CommandResult> {
    const execution = await ctx.get('commands')?.execute(agent, `/${COMMAND} ${input}`, [], signal)
    return execution?.result ?? run(agent, input)
  }

  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    const input = inputIn(agent, message)
    if (input === undefined || (input && !controlOf(input))) return
    if (isHeadless(ctx)) {
      // The empty turn that follows decides the run's exit code.
      agent.inbox.remove(message.id)
      outcomes.set(agent, run(agent, input))
    } else {
      dropMessage(agent, message)
      // It fails only when the plugin or the conversation is gone.
      execute(agent, input).catch(() => {})
    }
  })

  ctx.on(
    'agent/pre-step',
    async ({ agent }, next) => {
      const outcome = outcomes.get(agent)
      if (!outcome) return next()
      outcomes.delete(agent)
      const { kind, text } = await outcome
      process[kind === 'error' ? 'stderr' : 'stdout'].write(`${text}\n`)
      if (kind === 'error') return { kind: 'reject' }
      // A team that is at work keeps the run open.
      const working = conversations.get(agent.id)?.runtime.teamOf(agent.id)?.phase === 'running'
      return working ? next() : { kind: 'enter', messages: [] }
    },
    { prepend: true },
  )
}

export function offerCommand(options: Options): void {
  const run = commandRunner(options)
  register(options, run)
  takeControls(options, run)
  // By `agent/pre-step` the request's tools are already chosen.
  options.ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    if (inputIn(agent, message) !== undefined) options.conversations.activate(agent)
  })
}
