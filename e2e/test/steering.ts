// Ways for a test to make a scripted captain act, and to read what its team was told.

import type { SeatView } from '@agent-team/team-runtime/view'
import {
  type Brief,
  call,
  currentBrief,
  digestsIn,
  FINAL_ANSWER,
  type Gate,
  type ModelRequest,
  type Script,
  type ToolCall,
  type ToolResult,
  type Turn,
  waitFor,
} from '@agent-team/testkit'
import { expect } from 'vitest'
import type { Conversation } from '../harness/dsh.ts'
import { GOAL } from '../harness/plans.ts'

const ORDER = 'Make these calls: '

export const teamCall = (name: string, args?: Record<string, unknown>) => call(`agent_teams_${name}`, args)
export const bash = (command: string) => call('bash', { command, description: 'Run it' })
export const write = (path: string) => call('write', { file_path: path, content: 'text\n' })

/** Matches the result of a call that was refused with these words. */
export const refused = (words: string) => ({ isError: true, text: expect.stringContaining(words) })

export const isAsking = (seat: SeatView | undefined) => seat?.wait?.kind === 'held' && seat.wait.hold === 'question'

/** An `override` that holds back members' replies, or only the chosen ones, until the gate opens. */
export const heldUntil =
  ({ opened }: Gate, chosen: (turn: Turn) => boolean = () => true) =>
  async (turn: Turn): Promise<undefined> => {
    if (turn.role === 'member' && chosen(turn)) await opened
  }

/** A member's brief quotes the user's words, and that is no order. */
const orderIn = ({ fresh }: ModelRequest) =>
  fresh
    .flatMap(({ role, text }) => (role === 'user' ? text.split('\n') : []))
    .find((line) => line.includes(ORDER) && !line.startsWith('> '))

/** Makes the calls that `order` sends, and is otherwise `script`. */
export function obeying(script: Script = () => 'Done.'): Script {
  return (request) => {
    const calls = orderIn(request)?.split(ORDER)[1]
    return calls ? (JSON.parse(calls) as ToolCall[]) : script(request)
  }
}

/** Has the user tell an `obeying` captain to make calls. Returns their results once the captain has seen them. */
export async function order(captain: Conversation, ...calls: ToolCall[]): Promise<ToolResult[]> {
  const before = captain.captainRequests().length
  await captain.prompt(`/agent-teams ${ORDER}${JSON.stringify(calls)}`)
  const next = () =>
    captain
      .captainRequests()
      .slice(before)
      .find((_, index, all) => all.slice(0, index).some(orderIn))
  return (await waitFor(next, { what: "the results of the captain's calls" })).toolResults
}

/** Gives the goal, and waits until the captain has made its team and gone to sleep. */
export async function begin(captain: Conversation): Promise<void> {
  await captain.prompt(GOAL)
  await waitFor(() => captain.captainRequests()[1]?.answeredAt, { what: 'the captain to create its team' })
}

export async function finished(captain: Conversation): Promise<void> {
  await captain.waitForAnswer(FINAL_ANSWER)
  await captain.idle()
}

export async function runToEnd(captain: Conversation): Promise<void> {
  await captain.prompt(GOAL)
  await finished(captain)
}

export const digestsOf = (captain: Conversation): string[] =>
  captain.captainRequests().flatMap(({ fresh }) => digestsIn(fresh))

/** Waits until a captain that answers a digest with words alone has been reminded, once. Returns that digest. */
export async function undecided(captain: Conversation): Promise<string> {
  await waitFor(() => digestsOf(captain)[1], { what: 'the captain to be reminded' })
  await captain.idle()
  const [digest = '', ...later] = digestsOf(captain)
  expect(later).toEqual([expect.stringContaining('This still holds up work')])
  return digest
}

/** The requests of the member with this name. */
export const requestsOf = (captain: Conversation, name: string): ModelRequest[] =>
  captain.memberRequests().filter((request) => currentBrief(request)?.member === name)

/** Each brief that members have been given, once, in order. */
export const briefsOf = (captain: Conversation): Brief[] =>
  captain.memberRequests().flatMap(({ fresh }) => currentBrief({ messages: fresh }) ?? [])

/** Everything that was new to a model in these requests. */
export const newsIn = (requests: ModelRequest[]): string =>
  requests.flatMap(({ fresh }) => fresh.map(({ text }) => text)).join('\n')
