import { expect, test } from 'vitest'
import { usersWords } from '../src/conversation/users-words.ts'
import { textBlocks } from '../src/dsh/messages.ts'
import type { Agent, Context } from '../src/dsh/types.ts'

const questions = [
  { id: 'db', question: 'Which database?', options: [{ label: 'B', description: 'SQLite' }] },
  { id: 'port', question: 'Which port?' },
]
const answers = [
  { id: 'db', selected: ['B'], custom: 'in memory' },
  { id: 'port', selected: [] },
]
const ANSWERED = 'The captain asked: Which database?\nThe user answered: B (SQLite); in memory'

const message = (id: string, kind: string, text: string) => ({
  type: 'user/message',
  data: { id, source: { kind }, content: textBlocks(text) },
})
const result = (text: string) => ({
  type: 'tool/result',
  data: { message: { source: { callId: 'same' }, content: textBlocks(text) } },
})
const exchange = (name: string, text: string) => [
  { type: 'tool/call', data: { callId: 'same', name, arguments: JSON.stringify({ questions }) } },
  result(text),
]
const wordsIn = (...events: object[]) =>
  usersWords({} as Context, { session: { events } } as unknown as Agent).map(({ text }) => text)

test('answers come in order among the messages, each once, whatever ids the calls have', () => {
  expect(
    wordsIn(
      message('1', 'user', '/agent-teams Store it.'),
      ...exchange('ask_user_question', JSON.stringify({ answers })),
      result(JSON.stringify({ answers })),
      ...exchange('exit_plan_mode', 'Error: The user chose to keep planning; their feedback: No ORM.'),
      message('2', 'user-question-reply', JSON.stringify({ questions, answers })),
    ),
  ).toEqual(['Store it.', ANSWERED, "The user sent the captain's plan back: No ORM.", ANSWERED])
})

test("a dismissed question, another tool's result and a plugin's message are not the user's words", () => {
  expect(
    wordsIn(
      ...exchange('ask_user_question', 'Error: cancelled'),
      ...exchange('bash', JSON.stringify({ answers })),
      message('1', 'plugin', 'A digest.'),
    ),
  ).toEqual([])
})
