import { findTask, type Team, TeamError } from '@agent-team/team-kernel'
import { findSeat, requireTask } from '@agent-team/team-kernel/internal'
import { z } from 'zod'
import { movePaths } from '../landing/paths.ts'
import { messageHeading } from '../words/delivery.ts'
import { lines } from '../words/quote.ts'
import { REQUEST, wholeRequest } from '../words/requests.ts'
import { figures, headline, statusPages, writeStatus } from '../words/status.ts'
import { requirePage, writePage, writeTaskPage } from '../words/task-page.ts'
import type { Call } from './call.ts'
import { earlierTeams } from './earlier-teams.ts'
import { text } from './plan-args.ts'
import { runCommands } from './run-commands.ts'
import { query, type Reply, tool } from './tool.ts'

export const sendMessage = tool(
  'send_message',
  'Write to a member or to "captain". It arrives at their next step.',
  z.strictObject({ to: z.string(), content: z.string() }),
  async ({ to, content }, call) => {
    const { audience } = call.who
    const { team, events } = await runCommands(call, { type: 'send_message', to, content })
    const waits = team.pause && to !== 'captain' && 'while the team is paused'
    const next = waits ? ` It waits ${waits}.` : audience === 'captain' && ' End your turn; any reply will wake you.'
    return { text: `Sent.${next || ''}`, events }
  },
  { adds: () => true },
)

export function statusOf({ parts }: Call, team: Team, page: number, forCaptain: boolean): string {
  const toolOf = (sessionId: string) => parts.liveTurns.turnOf(sessionId)?.doing?.tool
  return writeStatus(
    parts,
    { toolOf, storageFault: parts.drivers.find(team.id)?.faults.lasting },
    team,
    page,
    forCaptain,
  )
}

/** A task, the user's request, or one of the caller's own messages, as a cut mark names them. */
async function detail({ parts, team, who }: Call, id: string, page: number): Promise<string> {
  const name = findTask(team, id) ? '' : id.replace(/_+$/, '')
  if (name === REQUEST)
    return writePage('What the user wrote', await wholeRequest(parts, team), page) || 'Nothing is kept.'
  const [seq, seat] = [Number(/^m(\d+)$/.exec(name)?.[1]), findSeat(team, who.name)]
  if (!seq || !seat) return writeTaskPage(parts, team, requireTask(team, id), page)
  const mail = seq <= seat.seat.mail.stored ? await parts.board.mail(team, seat.key, seq - 1, seq) : undefined
  const message = mail?.messages[0]
  if (!message) throw new TeamError('not_found', `You have no message ${id}.`)
  return writePage(messageHeading(message, seat), message.content, page)
}

/** The last overview that each conversation was given in its present turn. */
const lastOverview = new WeakMap<object, string>()

function overview(call: Call, page: number | undefined): string {
  const { parts, sessionId, team, who } = call
  requirePage(page ?? 1, statusPages(team))
  const status = statusOf(call, team, page ?? 1, who.audience === 'captain')
  const turn = parts.liveTurns.turnOf(sessionId)
  const repeats = page === undefined && turn && lastOverview.get(turn) === status
  if (turn) lastOverview.set(turn, status)
  // What is about to be committed counts too, such as a sleep of the machine that has only just ended.
  const latest = () => parts.drivers.find(team.id)?.rehearse().team ?? team
  if (!repeats) return lines(status, (page ?? 1) === 1 && figures(parts, latest()))
  const rest = who.audience === 'captain' ? ' End your turn: a digest will wake you.' : ''
  return `${headline(team)} Nothing has changed since you asked (page 1 repeats it).${rest}`
}

const statusArgs = z.strictObject({ task_id: text(), page: z.number().optional() })
const ABOUT_STATUS = 'The team in brief, or with task_id one task and its whole output.'

async function ownStatus({ task_id: taskId, page }: z.infer<typeof statusArgs>, call: Call): Promise<Reply> {
  const { parts, identity } = call
  const words = taskId ? await detail(call, taskId, page ?? 1) : overview(call, page)
  return { text: movePaths(words, parts.directory, identity?.directory, parts.mirror) }
}

export const status = query('status', ABOUT_STATUS, statusArgs, ownStatus)

export const captainsStatus = query(
  'status',
  ABOUT_STATUS,
  statusArgs.extend({ team: text('An earlier team’s id, or "recent"') }),
  async ({ team, ...args }, call) => {
    const { identity } = call
    if (team ? team === identity?.teamId : identity || args.task_id) return ownStatus(args, call)
    return { text: await earlierTeams(call, team, args.task_id, args.page) }
  },
)
