import { constants } from 'node:os'
import { newRunCaptain, runAgent } from '../leaders.ts'
import { serveUi } from '../ui/serve.ts'
import { explain, type Place } from '../workspace.ts'
import { earlierShortfall, shortfall } from './outcome.ts'
import { requireGrant, requireRepository, teamToResume } from './preflight.ts'
import { Progress } from './progress.ts'
import { Questions } from './questions.ts'
import { TeamRun } from './team-run.ts'

export interface RunOptions extends Place {
  agent?: string
  template?: string
  check?: string
  setup?: string
  resume?: string | true
  yes?: boolean
  json?: boolean
}

/** The first signal pauses the team. A second ends this process, and the agents go with it. */
function stopSignal(): AbortSignal {
  const stop = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(name, () => {
      const code = 128 + constants.signals[name]
      if (stop.signal.aborted) process.exit(code)
      stop.abort(code)
    })
  // As in `| head -1`. Nothing more can be shown, and that must not pass for success.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', () => stop.abort(128 + constants.signals.SIGPIPE))
  return stop.signal
}

async function lead(goal: string | undefined, options: RunOptions, progress: Progress, questions?: Questions) {
  const { resume, template } = options
  const earlier = resume === undefined ? undefined : await teamToResume(options, resume === true ? undefined : resume)
  const agent = (earlier ? runAgent(earlier.captainSessionId) : options.agent) ?? ''
  await requireRepository(options)
  await requireGrant(agent, options, questions)
  const captain = earlier?.captainSessionId ?? newRunCaptain(agent)
  const signal = stopSignal()
  const teamRun = new TeamRun({ ...options, agent, captain, progress, questions, signal })
  await teamRun.ready
  const ui = await serveUi(teamRun.runtime)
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
  const { team, runtime } = teamRun
  const noTeam = signal.aborted ? 'Stopped before there was a plan.' : 'The captain made no team, so nothing was done.'
  const missing = team ? (shortfall(team, options.check) ?? earlierShortfall(teamRun.earlierTeams())) : noTeam
  const text = [team && runtime.describe(team.id), missing].filter(Boolean).join('\n\n')
  progress.event({ type: 'end', ok: !missing, text, team })
  if (missing) process.exitCode = signal.aborted ? Number(signal.reason) : 1
}

export async function run(goal: string | undefined, options: RunOptions, canAsk: boolean): Promise<void> {
  const progress = new Progress(options.json ?? false)
  const questions = canAsk ? new Questions((open) => progress.hold(open)) : undefined
  try {
    await lead(goal, options, progress, questions)
  } catch (error) {
    questions?.close()
    progress.fail(explain(error))
    throw error
  }
}
