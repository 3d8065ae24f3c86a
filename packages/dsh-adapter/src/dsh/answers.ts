// What the user has answered in DSH's question prompt.
import { z } from 'zod'
import { type LoggedCall, type LoggedResult, objectIn } from '../tool-events.ts'

const ASK = 'ask_user_question'
export const ASKING_TOOLS = [ASK, 'exit_plan_mode']

const option = z.object({ label: z.string(), description: z.string().optional() })
const exchange = z.object({
  questions: z.array(z.object({ id: z.string(), question: z.string(), options: z.array(option).catch([]) })),
  answers: z.array(z.object({ id: z.string(), selected: z.array(z.string()), custom: z.string().optional() })),
})

/** Each question that has an answer, and that answer. A label such as "Option B" means little without its description. */
export function answersText(questionsAndAnswers: object): string {
  const { questions = [], answers = [] } = exchange.safeParse(questionsAndAnswers).data ?? {}
  const pairs = answers.flatMap(({ id, selected, custom }) => {
    const asked = questions.find((each) => each.id === id)
    const chosen = selected.map((label) => {
      const description = asked?.options.find((each) => each.label === label)?.description
      return description ? `${label} (${description})` : label
    })
    const answer = [...chosen, custom].filter(Boolean).join('; ')
    return asked && answer ? `The captain asked: ${asked.question}\nThe user answered: ${answer}` : []
  })
  return pairs.join('\n')
}

/** Empty if the user gave none. A plan that they send back fails its call, with their words in the error. */
export function answersTo({ name, args }: LoggedCall, { text }: LoggedResult): string {
  if (name === ASK) return answersText({ questions: args.questions, answers: objectIn(text).answers })
  const feedback = /their feedback: (.+)/s.exec(text)?.[1]
  return feedback ? `The user sent the captain's plan back: ${feedback}` : ''
}
