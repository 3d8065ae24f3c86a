import type { AgentSource } from '@agent-team/team-runtime'
import { AgentGrants } from './grants.ts'
import { AcpHost, type AcpHostOptions } from './host.ts'

export type GrantedAgentsOptions = Omit<AcpHostOptions, 'agent' | 'command'> & { grants?: AgentGrants }

/** A runtime's `agents`: a host for each agent that the user has granted, as the grants are at each use. */
export class GrantedAgents implements AgentSource {
  readonly #options: GrantedAgentsOptions
  readonly #grants: AgentGrants
  readonly #hosts = new Map<string, AcpHost>()

  constructor(options: GrantedAgentsOptions) {
    this.#options = options
    this.#grants = options.grants ?? new AgentGrants()
  }

  /** While the file is damaged nothing is granted. */
  names(): string[] {
    try {
      return [...this.#grants.list().keys()]
    } catch {
      return []
    }
  }

  /** For any name. The turns of one that is not granted fail with that cause. */
  host(agent: string): AcpHost {
    const command = () => this.#grants.commandOf(agent, this.#options.workspace)
    const host = this.#hosts.get(agent) ?? new AcpHost({ ...this.#options, agent, command })
    this.#hosts.set(agent, host)
    return host
  }

  async close(): Promise<void> {
    await Promise.all([...this.#hosts.values()].map((host) => host.close()))
  }
}
