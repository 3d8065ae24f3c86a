import { existsSync } from 'node:fs'
import { basename, dirname, isAbsolute, join } from 'node:path'
import { defaultHome } from '@agent-team/git-checkouts/node'
import { type SharedDocument, TeamError } from '@agent-team/team-kernel'
import { refusal } from '@agent-team/team-kernel/internal'
import { plainDocument } from '@agent-team/team-kernel/node'
import { HostError } from '@agent-team/team-runtime'
import { placeIn, realPath } from '@agent-team/team-runtime/node'
import { z } from 'zod'
import type { Command } from './agent-process.ts'
import { agentError } from './faults.ts'
import { locate } from './locate.ts'

/** The command that has each of these speak the Agent Client Protocol. */
export const KNOWN_AGENTS: ReadonlyMap<string, Command> = new Map<string, Command>([
  ['opencode', ['opencode', 'acp']],
  ['codex', ['codex-acp']],
  ['claude', ['claude-agent-acp']],
  ['qwen', ['qwen', '--acp']],
  ['gemini', ['gemini', '--acp']],
])

const FILE = 'agents.json'
const NAME = /^[a-z\d][a-z\d_-]{0,39}$/
const fileSchema = z.looseObject({
  agents: z
    .record(z.string().regex(NAME), z.looseObject({ command: z.tuple([z.string().refine(isAbsolute)], z.string()) }))
    .default({}),
})
type Content = z.infer<typeof fileSchema>

/** The agents that the user lets teams start. They run outside any sandbox of the host's, so no model may add to these. */
export class AgentGrants {
  readonly path: string
  readonly #document: SharedDocument

  constructor(home: string = defaultHome()) {
    this.path = join(home, FILE)
    this.#document = plainDocument(home, FILE)
  }

  /** Throws `damaged`. */
  list(): Map<string, Command> {
    const { agents } = this.#parse(this.#document.read())
    return new Map(Object.entries(agents).map(([name, { command }]) => [name, command]))
  }

  /** Resolves to the command as it is kept. A known name needs none. */
  async allow(name: string, given = KNOWN_AGENTS.get(name)): Promise<Command> {
    if (!NAME.test(name)) throw new TeamError('invalid', "An agent's name is up to 40 small letters, digits, - and _.")
    if (!given) {
      const known = [...KNOWN_AGENTS.keys()].join(', ')
      throw new TeamError(
        'invalid',
        `${name} is none of ${known}. Give its command too: agent-team agents allow ${name} -- <command>`,
      )
    }
    const command = locate(given)
    if (!command)
      throw new TeamError('not_found', `The program ${given[0]} was not found. Install it, and put it on the PATH.`)
    await this.#change((agents) => ({ ...agents, [name]: { command } }))
    return command
  }

  async revoke(name: string): Promise<void> {
    if (!this.list().has(name)) throw new TeamError('not_found', `No agent ${JSON.stringify(name)} is allowed.`)
    await this.#change((agents) => Object.fromEntries(Object.entries(agents).filter(([other]) => other !== name)))
  }

  /** For a team in that workspace. Throws a `HostError` that says why not. */
  commandOf(agent: string, workspace: string): Command {
    const command = this.list().get(agent)
    if (!command) throw agentError('fatal', { code: 'agent_not_granted', agent })
    const [program] = command
    if (!existsSync(program)) throw agentError('fatal', { code: 'agent_missing', agent, detail: program })
    const places = [this.path, program].flatMap((path) => [
      join(realPath(dirname(path)), basename(path)),
      realPath(path),
    ])
    const exposed = places.find((path) => placeIn(realPath(workspace), path) !== undefined)
    if (!exposed) return command
    const message = `The agent ${agent} is not started, for ${exposed} is in the workspace, where a model could change it. Move it out, or work in a folder that does not hold it.`
    throw new HostError({ kind: 'fatal', message })
  }

  #change(change: (agents: Content['agents']) => Content['agents']): Promise<void> {
    return this.#document.update((stored) => {
      const content = this.#parse(stored)
      return { ...content, agents: change(content.agents) }
    })
  }

  #parse(content: unknown): Content {
    const { data, error } = fileSchema.safeParse(content ?? {})
    if (data) return data
    throw refusal({ code: 'damaged', path: this.path, detail: ['$', ...(error.issues[0]?.path ?? [])].join('.') })
  }
}
