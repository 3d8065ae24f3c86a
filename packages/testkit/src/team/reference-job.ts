import { call } from '../model/reply.ts'
import type { ModelRequest } from '../model/request.ts'
import { currentBrief, isMember, TOOLS } from './protocol.ts'
import { FINAL_ANSWER, type Plan, type TeamModelOptions, teamModel } from './team-model.ts'

export interface ReferenceJobOptions extends Partial<Pick<TeamModelOptions, 'archive' | 'review' | 'override'>> {
  members?: number
  layers?: number
  /** Tasks in a layer. */
  width?: number
  /** The time that each model request takes. */
  stepMs?: number
  /** One task in each layer, a different one each time, takes three times as long over its work step. */
  uneven?: boolean
  mode?: 'light' | 'standard' | 'governed'
  /** Gives the last layer `risk: 'high'`, so that it is reviewed. */
  gated?: boolean
  /** The fewest requests: it starts with `/agent-teams`, the plan has `say`, and nothing is archived. */
  direct?: boolean
}

const NAMES = ['ada', 'ben', 'cleo', 'dev', 'eve', 'finn', 'gus', 'hana']
const subjectOf = (key: string) => `Write part ${key}`
const keyOf = (subject: string) => subject.slice(subjectOf('').length)
const resultOf = (key: string) => `Part ${key} is in parts/${key}.txt.`

/**
 * The job that the project's figures are measured on. By default 4 members do 12 unassigned tasks in three layers,
 * and each task after the first layer depends on two of the layer before. A task's work is one file write.
 */
export function referenceJob(options: ReferenceJobOptions = {}) {
  const { members = 4, layers = 3, width = 4, stepMs = 200, uneven = false, gated = false, direct = false } = options
  const { mode = gated ? 'standard' : 'light', archive = !direct } = options
  const keyAt = (layer: number, column: number) => `p${layer + 1}-${(column % width) + 1}`
  const parts = Array.from({ length: layers * width }, (_, index) => {
    const [layer, column] = [Math.floor(index / width), index % width]
    return {
      key: keyAt(layer, column),
      dependencies: layer === 0 ? [] : [...new Set([keyAt(layer - 1, column), keyAt(layer - 1, column + 1)])],
      workMs: uneven && column === layer % width ? 3 * stepMs : stepMs,
      risky: gated && layer === layers - 1,
    }
  })
  const partByKey = new Map(parts.map((part) => [part.key, part]))

  const plan: Plan = {
    name: 'reference',
    goal: 'Write every part of the report.',
    mode,
    ...(direct && { say: 'The team is at work.' }),
    members: Array.from({ length: members }, (_, index) => ({
      name: NAMES[index] ?? `member${index + 1}`,
      role: 'engineer',
    })),
    tasks: parts.map(({ key, dependencies, risky }) => ({
      key,
      subject: subjectOf(key),
      description: `Write parts/${key}.txt.`,
      ...(dependencies.length > 0 && { dependencies }),
      ...(risky && { risk: 'high' }),
    })),
  }

  const team = teamModel({
    plan,
    archive,
    review: options.review,
    work({ kind, subject }) {
      const key = keyOf(subject)
      const write = call('write', { file_path: `parts/${key}.txt`, content: `${key}\n` })
      return kind === 'task' ? [{ calls: [write], delayMs: partByKey.get(key)?.workMs }] : []
    },
    output: ({ subject }) => resultOf(keyOf(subject)),
    async override(turn) {
      const reply = { ...turn.reply, delayMs: turn.reply.delayMs ?? stepMs }
      return (await options.override?.({ ...turn, reply })) ?? reply
    },
  })

  const earliestEnd = new Map<string, number>()
  for (const { key, dependencies, workMs } of parts) {
    earliestEnd.set(key, Math.max(0, ...dependencies.map((other) => earliestEnd.get(other) ?? 0)) + workMs + stepMs)
  }
  const allWorkMs = parts.reduce((total, { workMs }) => total + workMs + stepMs, 0)

  /** The job's figures, from the model server's log alone. */
  function measure(requests: ModelRequest[]) {
    const ofMembers = requests.filter(isMember)
    const briefs = ofMembers.flatMap((request) => currentBrief(request) ?? []).filter(({ kind }) => kind === 'task')
    const quotedByKey = new Map(briefs.map(({ subject, quoted }) => [keyOf(subject), quoted]))
    const dependents = parts.filter(({ dependencies }) => dependencies.length > 0)
    const informed = dependents.filter(({ key, dependencies }) =>
      dependencies.every((other) => quotedByKey.get(key)?.includes(resultOf(other))),
    )
    const completions = ofMembers.filter(({ reply }) => reply?.calls?.some(({ name }) => name === TOOLS.updateTask))
    const lastCompletion = completions.reduce((latest, { answeredAt = 0 }) => Math.max(latest, answeredAt), 0)
    return {
      requests: requests.length,
      captainRequests: requests.length - ofMembers.length,
      memberRequests: ofMembers.length,
      handoffs: dependents.length,
      handoffsCarried: informed.length,
      /** From the first member's request to the answer that completes the last task. */
      workMs: lastCompletion - (ofMembers[0]?.receivedAt ?? 0),
    }
  }

  return {
    prompt: `${direct ? '/agent-teams Write' : 'Use a team of agents to write'} the parts of the report.`,
    plan,
    script: team,
    /** The captain's last words. */
    answer: FINAL_ANSWER,
    /** What the job leaves in the workspace. */
    files: parts.map(({ key }) => `parts/${key}.txt`),
    /** No schedule beats the longest path, or the work shared evenly. Reviews are not counted. */
    floorMs: Math.max(...earliestEnd.values(), allWorkMs / members),
    measure,
  }
}
