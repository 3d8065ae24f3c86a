import { MemoryCheckouts, type SimulatedReply, type SimulatedRequest } from '../../src/testing/index.ts'
import { finish, Scene, type SceneOptions } from '../team/scene.ts'

export type Files = Map<string, string>
/** What a member does to its files for a task. `attempt` counts from 1. */
export type Edit = (files: Files, attempt: number) => unknown

export const LINES = 'a\nb\nc\nd\n'

export const setLine = (files: Files, path: string, index: number, text: string): Files =>
  files.set(path, (files.get(path) ?? '').split('\n').with(index, text).join('\n'))

interface Options extends Omit<SceneOptions, 'checkouts'> {
  files?: Record<string, string>
  /** By task id. */
  edits?: Record<string, Edit>
  /** How long a task's edit takes. */
  workMs?: Record<string, number>
  /** By command: whether it passes on these files. */
  checks?: Record<string, (files: Files) => unknown>
  checkMs?: number
}

/** A scene in a repository. A member edits in one request and hands in with the next. */
export class Repository extends Scene {
  readonly checkouts: MemoryCheckouts
  /** Each command that the host ran. */
  readonly ran: { command: string; directory: string }[]

  constructor({
    files = { 'a.txt': LINES },
    edits = {},
    workMs = {},
    checks = {},
    checkMs = 100,
    ...options
  }: Options) {
    const checkouts = new MemoryCheckouts(files)
    const ran: Repository['ran'] = []
    const check = (command: string, directory: string) => {
      ran.push({ command, directory })
      const passes = checks[command]?.(checkouts.filesIn(directory) as Files) ?? !(command in checks)
      return {
        exitCode: passes ? 0 : 1,
        output: passes ? 'all is well' : `\x1b[31m${command}\x1b[0m fails in ${directory}/a.txt`,
        ms: checkMs,
      }
    }
    const work = ({ brief, news, who }: SimulatedRequest): SimulatedReply | undefined => {
      const edit = brief?.kind === 'task' && edits[brief.taskId]
      if (!edit) return undefined
      if (news === 'Worked.') return finish(brief.taskId)
      if (!news.includes(`Task ${brief.taskId} for`)) return undefined
      const effect = () =>
        edit(checkouts.filesIn(who?.directory ?? '') as Files, this.task(brief.taskId).attempts.length)
      return { work: { effect, ms: workMs[brief.taskId] } }
    }
    super({
      ...options,
      checkouts,
      host: { check, capabilities: { directory: true }, ...options.host },
      model: (request) => options.model?.(request) || work(request),
    })
    this.checkouts = checkouts
    this.ran = ran
  }

  static async run(plan: object, options: Options): Promise<Repository> {
    const repository = new Repository(options)
    await repository.create(plan)
    await repository.runOut()
    return repository
  }

  /** The user's files. */
  get files(): Record<string, string> {
    return Object.fromEntries(this.checkouts.tree)
  }

  outcomes(id: string): (string | undefined)[] {
    return this.task(id).attempts.map(({ outcome }) => outcome)
  }

  /** The latest brief of a task or its review. */
  brief(name: string, id: string): string {
    return this.requests(name).findLast(({ brief }) => brief?.taskId === id)?.brief?.text ?? ''
  }
}
