import type { Agent, Context } from './types.ts'

export interface Confirmation {
  header: string
  question: string
  yes: string
  no: string
}

/**
 * Asks through DSH's question prompt, which only a person answers: its approval prompt is subject to a policy. The
 * answer is no if nobody can be asked, and if the prompt is dismissed, interrupted or answered in other words.
 */
export async function askUser(ctx: Context, agent: Agent, signal: AbortSignal, words: Confirmation): Promise<boolean> {
  const { header, question, yes, no } = words
  const questions = [{ id: 'agent-teams-confirm', header, question, options: [{ label: yes }, { label: no }] }]
  const reply = await ctx
    .get('userQuestions')
    ?.ask({ questions, agent, signal })
    .catch(() => undefined)
  const [answer] = reply?.answers ?? []
  return answer?.selected.length === 1 && answer.selected[0] === yes && !answer.custom
}
