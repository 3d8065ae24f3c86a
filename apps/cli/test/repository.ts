import { join } from 'node:path'
import { type Generate, LoopHost } from '@agent-team/team-runtime'
import { localShell, openWorkspace } from '@agent-team/team-runtime/node'
import { scratchRepository } from '@agent-team/testkit'
import { onTestFinished, vi } from 'vitest'
import { newWorkspace } from './cli.ts'

const call = (tool: string, args: object) => ({
  calls: [{ id: crypto.randomUUID(), name: `agent_teams_${tool}`, args }],
})

/** A task that ends in this is never handed in. */
export const HANG = ' # hang'

/** A real repository whose teams this process leads. The workspace is its top, or `folder` in it. */
export function newRepository(files: Record<string, string>, folder = '') {
  const repository = scratchRepository(files)
  const workspace = newWorkspace(join(repository.path, folder), process.env.PATH)
  vi.stubEnv('AGENT_TEAM_HOME', workspace.env.AGENT_TEAM_HOME)

  /** One member does each shell command as a task, once the one before has landed. */
  function start(name: string, commands: string[], isolation?: 'shared', terms?: object) {
    const tasks = commands.map((_, at) => ({ subject: `Step ${at + 1}`, dependencies: at > 0 ? [`t${at}`] : [] }))
    const generate: Generate = async ({ who, messages, signal }) => {
      if (!who) return call('create', { name, mode: 'light', members: [{ name: 'ada' }], tasks, ...terms })
      const [, number] = /^Task t(\d+) for/m.exec(messages.at(-1)?.text ?? '') ?? []
      const command = commands[Number(number) - 1]
      if (who.audience === 'captain' || !command) return { text: 'Noted.' }
      await localShell({ captainSessionId: name, command, directory: who.directory ?? '', timeoutMs: 60_000, signal })
      if (command.endsWith(HANG)) await new Promise(() => {})
      const keep = /# keep (.+)/.exec(command)?.slice(1)
      return call('update_task', { task_id: `t${number}`, status: 'completed', output: 'Done.', keep })
    }
    const host = new LoopHost({
      generate,
      run: localShell,
      runtime: (host) => openWorkspace({ workspace: workspace.path, host, isolation }).runtime,
    })
    onTestFinished(() => host.close())
    const rested = host.ask('Go.', name)
    rested.catch(() => {})
    return { host, rested, team: () => host.runtime.teamOf(name) }
  }

  return {
    ...repository,
    ...workspace,
    start,
    /** Resolves to the finished team's id. Its captain stays attached. */
    async finish(...args: Parameters<typeof start>) {
      const { rested, team } = start(...args)
      await rested
      return team()?.id ?? ''
    },
  }
}
