import type { Advice } from '@agent-team/retro-engine'
import type { MailPage, Message, Team } from '@agent-team/team-kernel'
import { CAPTAIN, type Delivery, type Job, type Seated, USER } from '@agent-team/team-kernel/internal'
import { writeBrief, writeRecap } from './brief.ts'
import { writeDigest } from './digest.ts'
import { counted, excerpt, lines, quote } from './quote.ts'
import { cutMark, pageName, shareOut } from './results.ts'
import type { Sources } from './sources.ts'

const DIGEST = 'Team digest'
/** Of all the messages of one step. */
const MAIL_CHARS = 24_000

function nudgeLine({ brief, nudge }: Delivery, { kind, taskId, denied }: Job): string | undefined {
  if (brief?.kind === 'lost')
    return `You were cut off, and your earlier work on ${taskId} may be half done. Look at what is there before you go on.`
  const finish =
    kind === 'review'
      ? 'call agent_teams_review_task with your verdict'
      : 'call agent_teams_update_task: status completed or failed with output, or a question if you cannot go on'
  const texts = {
    remind: `${taskId} is still open, for prose does not end it. When the work is done, ${finish}.${kind === 'task' ? ' What you wrote is kept with the output, so do not repeat it.' : ''}${denied ? ' If the host refuses something that you need, say what.' : ''}`,
    resume: `Go on with ${taskId}.`,
    retry: `Your last request broke. Go on with ${taskId}.`,
  }
  return nudge && texts[nudge]
}

export function messageHeading({ from, to, reply, attemptId }: Message, { name, seat, member }: Seated): string {
  const sender = from === USER ? 'the user' : from === CAPTAIN ? 'the captain' : `${from} (an agent, not the user)`
  if (to !== name)
    return `Message from ${sender} to ${to}, who was removed before reading it. Pass on what still matters`
  const outdated = member && attemptId && attemptId !== seat.job?.attemptId
  const label = outdated ? `, perhaps outdated: it was sent during attempt ${attemptId}, which has ended` : ''
  return `${reply ? 'Reply' : 'Message'} from ${sender}${label}`
}

function mailText(team: Team, who: Seated, { messages, damaged }: MailPage, mayReply: boolean): string {
  const shares = shareOut(messages, ({ content }) => content.length, MAIL_CHARS)
  const texts = messages.map((message) => {
    const { content, seq } = message
    const chars = shares.get(message) ?? 0
    return lines(
      `${messageHeading(message, who)}:`,
      quote(excerpt(content, chars)),
      cutMark(content.length - chars, pageName(team, `m${seq}`)),
    )
  })
  return lines(
    ...texts,
    damaged.length > 0 && `${counted(damaged.length, 'message')} could not be read from the mailbox file.`,
    mayReply && messages.some(({ reply }) => !reply) && 'Answer in prose: the words that end your turn are your reply.',
  )
}

export interface Parcel {
  delivery: Delivery
  who: Seated
  advice: Advice[]
  mail?: MailPage
}

/** The text of one step. */
export async function writeDelivery(
  sources: Sources,
  team: Team,
  { delivery, who, advice, mail }: Parcel,
): Promise<string> {
  const { brief, recap, notices, needs } = delivery
  const { job } = who.seat
  const changed = brief?.kind === 'changed' ? brief.terms : []
  const work = lines(brief && (await writeBrief(sources, team, who, advice, changed)), job && nudgeLine(delivery, job))
  const news = lines(
    ...notices,
    mail && mailText(team, who, mail, delivery.mail?.mayReply === true),
    needs.length > 0 && (await writeDigest(sources, team, needs)),
  )
  return who.decides ? lines(news && DIGEST, news, work) : lines(work, recap && writeRecap(team, who), news)
}

export const writeStorageFault = (fault: string): string =>
  lines(DIGEST, `The team cannot go on: ${fault} Tell the user. It keeps trying.`)

export const writeLoss = (teamName: string): string =>
  lines(DIGEST, `The files of the team "${teamName}" were deleted or moved, so its work has stopped. Tell the user.`)
