import { call } from '../model/reply.ts'
import { startModel } from '../model/server.ts'
import { fixedTokensOf } from '../model/tokens.ts'
import { waitFor } from '../wait-for.ts'
import { startWeb } from './web.ts'

/** The fixed tokens of a conversation and of a subagent in DSH alone, against which the plugin's are measured. */
export async function tokensWithoutPlugin(): Promise<{ conversation: number; subagent: number }> {
  const delegate = call('subagent', { description: 'Look', prompt: 'Look around.' })
  const model = await startModel(({ messages, lastUserText }) =>
    lastUserText === 'Delegate.' && !messages.some(({ role }) => role === 'tool') ? delegate : 'Done.',
  )
  const web = await startWeb({ model })
  try {
    const session = await web.newSession()
    await session.prompt('Delegate.')
    const child = await waitFor(() => model.requests.find(({ sessionId }) => sessionId !== session.id))
    return { conversation: fixedTokensOf(model.requests[0]), subagent: fixedTokensOf(child) }
  } finally {
    await web.stop()
    await model.close()
  }
}
