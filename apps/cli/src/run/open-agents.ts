// Joins a workspace's runtime to the user's agents, and their questions to the terminal.
import { resolve } from 'node:path'
import { type AcpHost, type AskUser, GrantedAgents } from '@agent-team/acp-adapter'
import type { Host, TeamRuntime } from '@agent-team/team-runtime'
import { openWorkspace, realPath } from '@agent-team/team-runtime/node'
import { checkoutsOf, type Place, reportError, stateDirOf } from '../workspace.ts'
import { consentQuestion, permissionQuestion, type UsersTerms } from './decisions.ts'
import type { Progress } from './progress.ts'
import { isYes, type Questions } from './questions.ts'
import { approvalNote } from './words.ts'

export interface AgentsOptions extends Place, UsersTerms {
  /** The captain's, and that of every member that names no other. */
  agent: string
  /** Runs checks and the setup command. */
  shell: Host['run']
  progress: Progress
  /** Absent where nobody can answer. */
  questions: Questions | undefined
  /** Aborts on Ctrl-C. */
  signal: AbortSignal
}

export interface OpenAgents {
  runtime: TeamRuntime
  host: AcpHost
  /** Ends every agent. */
  close(): Promise<void>
}

export async function openAgents(options: AgentsOptions): Promise<OpenAgents> {
  const { agent, shell, progress, questions, yes, check, setup, signal } = options
  const workspace = realPath(resolve(options.workspace))
  const checkouts = checkoutsOf({ ...options, workspace })

  const askUser: AskUser = async (sessionId, what, withdrawn) => {
    const who = runtime.whoIs(sessionId)
    if (!questions) {
      progress.event({ type: 'refused', name: who?.name ?? 'captain', what })
      return undefined
    }
    // Until there is a team, only the terminal can answer.
    return who
      ? runtime.askPermission(sessionId, what, withdrawn)
      : isYes(await questions.ask(permissionQuestion('The captain', what), withdrawn))
  }
  const agents: GrantedAgents = new GrantedAgents({
    workspace,
    checkouts,
    runtime: () => runtime,
    run: shell,
    askUser,
    show: (text) => progress.event({ type: 'said', text }),
    // Where nobody can be asked, the captain must not hear that the user refused.
    confirm:
      questions &&
      (async (refusal, withdrawn) =>
        isYes(await questions.ask(consentQuestion(refusal), AbortSignal.any([withdrawn, signal])))),
    approvalNote: approvalNote(yes),
  })
  const host = agents.host(agent)
  // A plan that is to get the user's commands must wait for them, whoever approves it.
  const waits = !yes || (check ?? setup) !== undefined
  const { runtime, ready } = openWorkspace({
    workspace,
    stateDir: stateDirOf(options),
    checkouts,
    host,
    agents,
    settings: () => (waits ? { planApproval: 'always' } : {}),
    onError: reportError,
  })
  await ready
  return { runtime, host, close: () => runtime.close().then(() => agents.close()) }
}
