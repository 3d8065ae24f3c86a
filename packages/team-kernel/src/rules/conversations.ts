// A member has many conversations. These rules say which it takes a job in, and know them all by their ids.
import type { Limits } from '../limits.ts'
import type { Member, Task, Team } from '../schema/index.ts'
import { findTask } from './tasks.ts'

const FRESH = 'fresh'

/** A later conversation's id is the first one's with a suffix, so that no list of them has to be kept. */
const SUFFIX_MARK = '--'
export const stemOf = (sessionId: string): string => sessionId.split(SUFFIX_MARK)[0] || sessionId
export const laterId = (sessionId: string, unique: string): string =>
  stemOf(sessionId) + SUFFIX_MARK + unique.slice(-12)

/** Each of its conversations has one of these stems. */
export const stemsOf = ({ id, formerIds = [] }: Member): string[] => [...new Set([id, ...formerIds].map(stemOf))]

export const memberIn = ({ members }: Team, sessionId: string): Member | undefined =>
  members.find(({ id }) => id === sessionId) ?? members.find((member) => stemsOf(member).includes(stemOf(sessionId)))

/** Where the task was worked on or reviewed, the latest last. */
export const conversationsOf = ({ attempts, reviews }: Task): string[] =>
  [...attempts, ...reviews].flatMap(({ sessionId }) => sessionId ?? [])

/** What a cached token is taken to cost against a fresh one, where no price says. */
export const USUAL_CACHE_RATE = 0.1
/** The least that a fresh start is taken to cost, in tokens: it takes time, and the model must find its way again. */
const START_COST = 400
/** How much of what a task has read is taken to be needed by one that builds on it alone. */
const BUILT_ON_SHARE = 0.5

type Context = NonNullable<Member['context']>

/** The files that the member's conversation has seen and that the task names. */
export function filesInCommon({ context }: Member, task: Task): Set<string> {
  const terms = [task.subject, task.description, task.acceptance, ...(task.writes ?? [])].join('\n')
  return new Set(context?.files.filter((path) => terms.includes(path)))
}

/** The share of the conversation's reading that this task would do again in a fresh one. */
function neededShare(team: Team, member: Member, { files, jobs }: Context, task: Task): number {
  const named = filesInCommon(member, task).size / Math.max(1, files.length)
  const isFromHere = (id: string) => findTask(team, id)?.attempts.at(-1)?.sessionId === member.id
  const buildsOn = task.dependencies.length > 0 && task.dependencies.every(isFromHere)
  return Math.max(named, buildsOn ? BUILT_ON_SHARE / jobs : 0)
}

/** Both sides are in fresh tokens, and leave out what the job costs either way. */
function isCheaperFresh(team: Team, member: Member, context: Context, task: Task): boolean {
  const { opening, missed, requests, jobs, carryRate } = context
  const history = (member.contextTokens ?? 0) - opening
  const carrying = (tokens: number) => tokens * carryRate * (requests / jobs)
  const needed = history * neededShare(team, member, context, task)
  // Its very first request found the cache empty, and says nothing of what a later start would miss.
  const starting = Math.max(START_COST, member.formerIds ? missed * (1 - carryRate) : 0)
  return starting + needed + carrying(needed) < carrying(history)
}

/** `FRESH`, the id of a conversation to go back to, or nothing if it is to go on where it is. */
export function conversationFor(team: Team, member: Member, task: Task, limits: Limits): string | undefined {
  const { id, started, context, contextTokens = 0, parked = [], instructed, mail } = member
  const fresh = started ? FRESH : undefined
  if (limits.freshStart === 'always') return fresh
  const earlier = conversationsOf(task).findLast((each) => each === id || parked.some((other) => other.id === each))
  if (earlier === id) return undefined
  const overgrown = contextTokens >= limits.rotateAtTokens
  // What it was told may hold for later work too, and what it is asked may be about earlier work.
  if (!overgrown && (instructed || mail.stored > mail.read)) return undefined
  if (earlier) return earlier
  return overgrown || (limits.freshStart === 'auto' && context && isCheaperFresh(team, member, context, task))
    ? fresh
    : undefined
}
