import type { Edit } from '../edit.ts'
import { conversationsOf, laterId, stemOf, USUAL_CACHE_RATE } from '../rules/conversations.ts'
import { seated } from '../rules/seats.ts'
import { isOpen } from '../rules/tasks.ts'
import type { Member, Price, Usage } from '../schema/index.ts'
import { briefAgain, undeliver } from './seat.ts'

const KEPT_FILES = 60

function leave(edit: Edit, member: Member): void {
  const { id, started, formerIds = [], mail } = member
  if (started) member.formerIds = [...formerIds.filter((other) => stemOf(other) !== stemOf(id)), id]
  if (mail.read === mail.stored) delete member.instructed
  for (const field of ['turn', 'contextTokens', 'context', 'introduced'] as const) delete member[field]
  Object.assign(member, { id: laterId(id, edit.newId()), started: false })
  undeliver(edit, seated(member))
  briefAgain(member)
}

/** Its conversations are of no more use, and the member goes on under the same name in a new one. */
export function rotate(edit: Edit, member: Member): void {
  delete member.parked
  leave(edit, member)
}

/** Goes to the conversation that was chosen for its job. One with a task that may come back is kept for that. */
export function changeConversation(edit: Edit, member: Member): void {
  const { id, started, contextTokens, context, parked = [], job } = member
  const wanted = parked.find((each) => each.id === job?.moveTo)
  delete job?.moveTo
  const mayResume = new Set(edit.snapshot().tasks.filter(isOpen).flatMap(conversationsOf))
  const all = started ? [...parked, { id, contextTokens, context }] : parked
  member.parked = all.filter((each) => each.id !== wanted?.id && mayResume.has(each.id))
  leave(edit, member)
  if (wanted) Object.assign(member, wanted, { started: true })
}

/** Takes the measure of the conversation from one of its requests. */
export function measure(member: Member, { fresh, cached, output }: Usage, price: Price | undefined): void {
  const before = member.contextTokens
  const cacheRate = price?.input ? Math.min(1, price.cachedInput / price.input) : USUAL_CACHE_RATE
  member.contextTokens = fresh + cached + output
  member.context ??= { opening: fresh + cached, missed: fresh, requests: 0, jobs: 1, carryRate: cacheRate, files: [] }
  member.context.requests++
  // A provider that caches nothing charges for the history in full.
  if (before) member.context.carryRate = cached > 0 ? cacheRate : 1
}

export function noteFile({ context }: Member, path: string): void {
  if (context && context.files.push(path.normalize('NFC')) > KEPT_FILES) context.files.shift()
}
