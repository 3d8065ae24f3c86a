// A series of jobs in one workspace, done by a scripted member that repeats a mistake unless it is shown the remedy.
import { readFileSync } from 'node:fs'
import { MemoryStore } from '@agent-team/team-kernel'
import { TeamRuntime } from '@agent-team/team-runtime'
import { SimulatedClock, SimulatedHost, type SimulatedModel } from '@agent-team/team-runtime/testing'

interface Work {
  subject: string
  description: string
  writes?: string[]
  /** The files that its member changes. */
  touches: string[]
  /** Without `mistake` it is an ordinary failure, which no lesson mends. */
  failure?: { command: string; output: string; mistake?: string }
  /** A lesson about the code, which it leaves with no failure. */
  teaches?: string
  /** The lessons that would help it. */
  fits: string[]
}

export interface Series {
  lessons: Record<string, string>
  jobs: { goal: string; tasks: Work[] }[]
}

export interface Outcome {
  work: Work
  /** The lessons that the library held when it began, and those that its member was shown. */
  known: string[]
  shown: string[]
  failedSteps: number
}

/** With no help, a member finds the remedy after this many failed steps. */
const TRIES = 3

export const readSeries = (name: string): Series =>
  JSON.parse(readFileSync(new URL(`../series/${name}`, import.meta.url), 'utf8')) as Series

export async function playSeries({ lessons, jobs }: Series): Promise<Outcome[]> {
  const lessonsIn = (text: string) => Object.keys(lessons).filter((id) => text.includes(lessons[id] as string))
  const outcomes = new Map<Work, Outcome & { edits: number }>()
  let tasks: Work[] = []

  const model: SimulatedModel = ({ brief, news, who }) => {
    const work = who?.audience === 'member' && brief && tasks[Number(brief.taskId.slice(1)) - 1]
    if (!work) return { prose: 'Done.' }
    const known = () =>
      lessonsIn(
        runtime.learning
          .practices()
          .map(({ text }) => text)
          .join('\n'),
      )
    const outcome = outcomes.get(work) ?? { work, known: known(), shown: [], failedSteps: 0, edits: 0 }
    outcomes.set(work, outcome)
    outcome.shown = [...new Set([...outcome.shown, ...lessonsIn(news)])]
    const file = work.touches[outcome.edits++]
    if (file) return { work: { file } }
    const { command, output, mistake } = work.failure ?? {}
    const isTold = mistake !== undefined && outcome.shown.includes(mistake)
    if (output && !isTold && outcome.failedSteps < (mistake ? TRIES : 1)) {
      outcome.failedSteps++
      return { work: { command, error: output } }
    }
    const retro_note = lessons[work.teaches ?? (isTold ? '' : (mistake ?? ''))]
    return {
      calls: [
        { tool: 'update_task', args: { task_id: brief.taskId, status: 'completed', output: 'Done.', retro_note } },
      ],
    }
  }

  const clock = new SimulatedClock()
  const host = new SimulatedHost({ clock, model })
  const runtime = new TeamRuntime({ store: new MemoryStore(), host, clock, limits: { freshStart: 'always' } })
  host.runtime = runtime
  for (const [index, job] of jobs.entries()) {
    tasks = job.tasks
    const { teamId = '' } = await runtime.call(`captain ${index}`, 'agent_teams_create', {
      name: `Job ${index + 1}`,
      goal: job.goal,
      mode: 'light',
      members: [{ name: 'ada' }],
      tasks: tasks.map(({ subject, description, writes }) => ({ subject, description, writes })),
    })
    await clock.runOut()
    if (runtime.store.read(teamId).tasks.some(({ status }) => status !== 'completed'))
      throw new Error('A job did not finish.')
  }
  await runtime.close()
  return [...outcomes.values()]
}
