import { resolve } from 'node:path'
import { AgentGrants, KNOWN_AGENTS, locate } from '@agent-team/acp-adapter'
import { messageOf } from '@agent-team/team-kernel/internal'
import { type Finding, note, ok, printFindings, problem } from './doctor/finding.ts'
import { commandLine, print } from './terminal.ts'
import { explain, type Place } from './workspace.ts'

export const GRANT_MEANS = "It runs with your rights and under its own settings, outside DSH's sandbox."

/** The agents that are allowed, and the known ones that could be. None of them is started. */
export function findAgents({ workspace }: Pick<Place, 'workspace'>): Finding[] {
  const grants = new AgentGrants()
  const check = (name: string) => {
    try {
      return ok(`The agent ${name} is allowed: ${commandLine(grants.commandOf(name, resolve(workspace)))}`)
    } catch (error) {
      return problem(messageOf(error), `Mend that, or run: agent-team agents revoke ${name}`)
    }
  }
  try {
    const granted = grants.list()
    const found = [...KNOWN_AGENTS].flatMap(([name, command]) => {
      const [program] = (!granted.has(name) && locate(command)) || []
      return program
        ? note(`The agent ${name} is at ${program}, and not allowed.`, `agent-team agents allow ${name}`)
        : []
    })
    return [...[...granted.keys()].map(check), ...found]
  } catch (error) {
    return [problem(explain(error), `No agent is allowed until you mend or delete ${grants.path}.`)]
  }
}

export function listAgents(): void {
  const findings = findAgents({ workspace: '.' })
  const programs = [...KNOWN_AGENTS.values()].map(([program]) => program).join(', ')
  if (findings.length === 0) print(`No agent is allowed, and none of these is on the PATH: ${programs}.`)
  printFindings(findings)
}

export async function allowAgent(name: string, [program, ...args]: string[]): Promise<void> {
  const command = await new AgentGrants().allow(name, program === undefined ? undefined : [program, ...args])
  print(`Teams may now start ${name}: ${commandLine(command)}\n${GRANT_MEANS}`)
}

export async function revokeAgent(name: string): Promise<void> {
  await new AgentGrants().revoke(name)
  print(`Teams may no longer start ${name}. A turn that is under way may end first.`)
}
