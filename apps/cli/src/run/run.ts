import { flagNotes, type TeamRuntime } from '@agent-team/team-runtime'
import { localShell } from '@agent-team/team-runtime/node'
import { newRunCaptain, runAgent } from '../leaders.ts'
import { serveUi } from '../ui/serve.ts'
import { explain, optionsFor, type Place, reportError } from '../workspace.ts'
import { openAgents } from './open-agents.ts'
import { earlierShortfall, shortfall } from './outcome.ts'
import { requireGrant, requireRepository, requireSandbox, teamToResume } from './preflight.ts'
import { Progress } from './progress.ts'
import { Questions } from './questions.ts'
import { stopSignal } from './stop-signal.ts'
import { summaryOf } from './summary.ts'
import { TeamRun } from './team-run.ts'

export interface RunOptions extends Place {
  agent?: string
  template?: string
  check?: string
  setup?: string
  resume?: string | true
  yes?: boolean
  sandbox: boolean
  json?: boolean
}

async function endOf(teamRun: TeamRun, runtime: TeamRuntime, options: RunOptions, signal: AbortSignal) {
  const { team } = teamRun.watch
  if (!team) {
    const text = signal.aborted ? 'Stopped before there was a plan.' : 'The captain made no team, so nothing was done.'
    return { ok: false, text }
  }
  const where = optionsFor(options)
  const missing =
    shortfall(team, options.check, where + (options.sandbox ? '' : ' --no-sandbox')) ??
    earlierShortfall(teamRun.watch.earlierTeams(), where)
  const change = team.landing.landed > 0 ? await runtime.changes.files(team.id, {}).catch(reportError) : undefined
  const reviewed = runtime.store
    .read(team.id)
    .tasks.flatMap(({ id, status, reviews }) =>
      status === 'completed' && reviews.at(-1)?.verdict === 'pass' ? id : [],
    )
  const flags = flagNotes(runtime.store.read(team.id), 'en')
  return {
    ok: !missing,
    text: summaryOf({ team, change: change ?? undefined, reviewed, flags, missing, where }),
    team,
  }
}

async function lead(goal: string | undefined, options: RunOptions, progress: Progress, questions?: Questions) {
  const { resume, template } = options
  const earlier = resume === undefined ? undefined : await teamToResume(options, resume === true ? undefined : resume)
  const agent = (earlier ? runAgent(earlier.captainSessionId) : options.agent) ?? ''
  await requireRepository(options)
  const shell = options.sandbox ? requireSandbox(options) : localShell
  await requireGrant(agent, options, questions)
  const captain = earlier?.captainSessionId ?? newRunCaptain(agent)
  const signal = stopSignal()
  const setting = { ...options, agent, captain, shell, progress, questions, signal }
  const agents = await openAgents(setting)
  const teamRun = new TeamRun(agents, setting)
  const ui = await serveUi(agents.runtime)
  try {
    progress.event({ type: 'panel', url: earlier ? ui.urlOf(earlier.id) : ui.url })
    if (earlier) await teamRun.resume(goal)
    else if (template) await teamRun.useTemplate(template, goal ?? '')
    else teamRun.plan(goal ?? '')
    await teamRun.follow()
  } finally {
    questions?.close()
    await Promise.all([teamRun.close(), ui.close()])
  }
  const end = await endOf(teamRun, agents.runtime, options, signal)
  progress.event({ type: 'end', ...end })
  if (!end.ok) process.exitCode = signal.aborted ? Number(signal.reason) : 1
}

export async function run(goal: string | undefined, options: RunOptions, canAsk: boolean): Promise<void> {
  const progress = new Progress(options.json ?? false, canAsk)
  const questions = canAsk ? new Questions((open) => progress.hold(open)) : undefined
  try {
    await lead(goal, options, progress, questions)
  } catch (error) {
    questions?.close()
    progress.fail(explain(error))
    throw error
  }
}
