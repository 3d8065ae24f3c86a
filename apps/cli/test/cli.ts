import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Board, type Plan } from '@agent-team/team-kernel'
import { FileStore } from '@agent-team/team-kernel/node'
import { scratchDir } from '@agent-team/testkit'
import spawn, { type SubprocessError } from 'nano-spawn'

export const MAIN = join(import.meta.dirname, '../src/main.ts')

/** Halves the start of each process, which strips the types of every library. */
const FAST_START = { NODE_COMPILE_CACHE: join(import.meta.dirname, '../../../.cache/node') }

export function newWorkspace(path = scratchDir('workspace'), PATH = '') {
  const stateDir = join(path, '.agent-team-web')
  const store = new FileStore(stateDir)
  const board = new Board(store)
  const env = { ...FAST_START, DSH_HOME: join(path, 'dsh-home'), AGENT_TEAM_HOME: scratchDir('checkouts'), PATH }
  return {
    path,
    stateDir,
    store,
    board,
    env,
    home: env.DSH_HOME,
    /** A team as another harness would make it. */
    create: (plan: Partial<Plan> = {}) =>
      board.create(crypto.randomUUID(), {
        name: 'Audit',
        mode: 'light',
        members: [{ name: 'ada' }],
        tasks: [{ subject: 'Read the logs' }],
        ...plan,
      }),
    run: async (...args: string[]) => {
      const {
        stdout,
        stderr,
        exitCode = 0,
      }: { stdout: string; stderr: string; exitCode?: number } = await spawn(process.execPath, [MAIN, ...args], {
        cwd: path,
        env,
      }).catch((error: SubprocessError) => error)
      return { stdout, stderr, exitCode }
    },
  }
}
export type Workspace = ReturnType<typeof newWorkspace>

/** Every path under a folder, with its time and content. */
export const snapshotOf = (folder: string) =>
  ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })].map((name) => {
    const stats = statSync(join(folder, name))
    return [name, stats.mtimeMs, stats.isFile() && readFileSync(join(folder, name), 'utf8')]
  })
