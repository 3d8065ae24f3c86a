import {
  type Member,
  needsOf,
  ownerOf,
  type Task,
  type Team,
  teamCost,
  teamUsage,
  type Usage,
  type Wait,
  whyWaiting,
} from '@agent-team/team-kernel'
import {
  activeMembers,
  allTokens,
  awaitsApproval,
  awaitsFinalChecks,
  budgetSpent,
  failedFinalCheck,
  forModel,
  isFinished,
  modelKey,
  openPermissions,
  unmeteredSeats,
} from '@agent-team/team-kernel/internal'
import { leftOutText, money, visibleRequest } from '../text/index.ts'
import { timeLeft } from '../view/time-left.ts'
import { needLine, tally } from './digest.ts'
import { duration, excerpt, inline, lines, section, some } from './quote.ts'
import { byInterest, replacementOf } from './results.ts'
import type { Sources } from './sources.ts'

const PAGE_TASKS = 25
const SHOWN_NEEDS = 5
const NEED_CHARS = 700

function waitText(wait: Wait): string {
  switch (wait.kind) {
    case 'staged':
      return 'awaits approval'
    case 'paused':
      return 'paused'
    case 'blocked':
      return `held up by ${wait.by}, which did not complete`
    case 'rejected':
      return `rejected ${wait.times} times; needs a decision`
    case 'nobody':
      return 'no member that can work fits it'
    case 'no_reviewer':
      return 'no commissar can review it'
    case 'held':
      return {
        question: `${wait.member} awaits an answer`,
        stalled: `${wait.member} stopped without finishing`,
        stopped: `${wait.member} was stopped`,
        check: 'its check keeps failing',
      }[wait.hold]
    case 'dependencies':
      return `waits for ${some(wait.on, 5)}`
    case 'scope':
      return `waits for ${wait.by}, which writes the same files`
    case 'returned':
      return 'keeps failing to land; needs a decision'
    case 'preparing':
      return `the checkout of ${wait.member} is being made ready`
    case 'landing':
      return {
        check: 'being checked before its review',
        land: 'being checked and written to the workspace',
        parked: "waits for other work, as the team's check fails with and without it",
      }[wait.step]
    case 'retry':
      return `to be retried after: ${inline(forModel(wait.cause), 80)}`
    case 'review':
      return `with ${wait.reviewer}`
    case 'queued':
      return `waits for ${wait.member ?? 'a free member'}`
    case 'down':
      return `${wait.member} cannot run`
    case 'permission':
      return `${wait.member} awaits the user's permission`
    case 'silent':
      return `${wait.member} shows no sign of life`
    default:
      return ''
  }
}

export function taskLine({ limits }: Sources, team: Team, task: Task): string {
  const wait = whyWaiting(team, task, limits)
  const heir = replacementOf(team, task)
  const facts = [
    task.status,
    ownerOf(task) ?? task.assignee,
    task.reviewRequired && 'gated',
    wait && waitText(wait),
    heir && `replaced by ${heir}`,
  ]
  return `${task.id} ${inline(task.subject, 70)} [${facts.filter(Boolean).join('; ')}]`
}

export const taskTerms = (task: Task): string =>
  lines(
    section('Description', task.description),
    section('Acceptance', task.acceptance),
    task.writes?.length && `Writes: ${some(task.writes, 20)}`,
    task.readOnly && 'Read-only.',
    section('Check', task.check),
  )

/** What only the process knows. */
export interface Live {
  toolOf(sessionId: string): string | undefined
  storageFault?: string
}

function memberLine(live: Live, member: Member): string {
  const { id, name, role, agent, job, health, turn, route, explicitRoute, fallback, tools } = member
  const tool = turn && live.toolOf(id)
  const [request] = openPermissions(member)
  const facts = [
    job
      ? `${job.kind === 'review' ? 'reviews' : 'holds'} ${job.taskId}`
      : turn
        ? 'answering'
        : health.kind === 'ok' && 'idle',
    health.kind !== 'ok' && `${health.kind}: ${inline(forModel(health.cause), 60)}`,
    member.unapproved && 'awaits approval',
    request
      ? `awaits a permission that only the user can give, for ${JSON.stringify(inline(visibleRequest(request.what), 120))}`
      : tool
        ? `running ${inline(tool, 30)}`
        : turn?.silent && 'no output from its model',
    job?.denied && `blocked: ${inline(job.denied, 80)}`,
    agent && `on the agent ${agent}`,
    fallback ? `on the fallback ${modelKey(fallback)}` : explicitRoute && route && `on ${modelKey(route)}`,
    tools && `tools: ${tools.join(' ')}`,
  ]
  return `${name}${role && role !== name ? ` (${role})` : ''}: ${facts.filter(Boolean).join(', ')}`
}

function standing(team: Team): string {
  if (team.phase !== 'running' || !isFinished(team)) return team.phase
  return awaitsFinalChecks(team)
    ? 'running its final checks'
    : failedFinalCheck(team)
      ? 'failing a final check'
      : 'finished'
}

export const headline = (team: Team): string =>
  `Team "${team.name}" is ${standing(team)} (${team.mode}): ${tally(team)}.`

export function tokensText(usage: Usage, unmetered: boolean): string {
  if (unmetered && allTokens(usage) === 0) return 'unknown'
  return `${unmetered ? 'at least ' : ''}${usage.fresh} fresh, ${usage.cached} cached, ${usage.output} output`
}

/** The part that changes by itself as time passes. */
export function figures(sources: Sources, team: Team): string {
  const [usage, unmetered] = [teamUsage(team), unmeteredSeats(team)]
  const budget = team.budget && `; ${budgetSpent(team)} of a budget of ${team.budget.tokens}`
  const cost = teamCost(team)
  const limit =
    cost && team.moneyBudget && ` of a budget of ${money({ ...team.moneyBudget, currency: cost.currency }, 'en')}`
  const forecast = timeLeft(sources, team, sources.clock.now())
  const basis = forecast?.calibrated ? '' : ', going by only a few finished tasks'
  return lines(
    `Tokens: ${tokensText(usage, unmetered.length > 0)}${budget ?? ''}.`,
    cost && `Cost: ${money(cost, 'en')}${limit ?? ''}.`,
    unmetered.length > 0 && allTokens(usage) > 0 && leftOutText(unmetered, 'en'),
    forecast && `Forecast: ${duration(forecast.lowMs)} to ${duration(forecast.highMs)} more${basis}.`,
  )
}

const outline = (sources: Sources, live: Live, team: Team) =>
  lines(
    headline(team),
    team.phase !== 'staged' && awaitsApproval(team) && "Changes await the user's approval.",
    section('Goal', excerpt(team.goal, 600)),
    section('Check', team.check && excerpt(team.check, 300)),
    `Members: ${
      activeMembers(team)
        .map((member) => memberLine(live, member))
        .join('; ') || 'none'
    }`,
    live.storageFault,
    ...sources.learning.problems().slice(0, 2),
  )

export const statusPages = (team: Team): number => Math.max(1, Math.ceil(team.tasks.length / PAGE_TASKS))

/** For an agent. Its size does not grow with the team's. */
export function writeStatus(sources: Sources, live: Live, team: Team, page: number, forCaptain: boolean): string {
  const needs = needsOf(team, sources.limits).filter(
    ({ kind, forUser }) => !forUser && kind !== 'finished' && kind !== 'silent',
  )
  const matters = forCaptain && page === 1 ? needs.slice(0, SHOWN_NEEDS) : []
  const tasks = byInterest(team.tasks).slice((page - 1) * PAGE_TASKS, page * PAGE_TASKS)
  return lines(
    page === 1 && outline(sources, live, team),
    ...matters.map((need) => excerpt(needLine(team, need, sources.clock.now()), NEED_CHARS)),
    ...tasks.map((task) => taskLine(sources, team, task)),
    statusPages(team) > 1 && `Page ${page} of ${statusPages(team)}.`,
  )
}
