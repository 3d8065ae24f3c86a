// A sandbox is rooted where its conversation was opened, and every line of DSH opens a subagent's where its parent's is.
// The `cwd` that 0.2.1 takes moves the child's shell alone. So the directory is set as DSH hands the child to `agents.create`.
import type { Context, Dispose } from './types.ts'
import { wrapMethod } from './wrap-method.ts'

type Agents = Context['agents']

export const canPlaceChildren = (agents: Agents): boolean =>
  typeof agents.create === 'function' && Object.isExtensible(agents)

/** Opens chosen subagents in directories of their own. DSH's service is its own again whenever none is starting. */
export class Placement {
  readonly #agents: Agents
  readonly #directories = new Map<string, string>()
  #restore: Dispose | undefined

  constructor(agents: Agents) {
    this.#agents = agents
  }

  async during(childId: string, directory: string, start: () => Promise<void>): Promise<void> {
    this.#restore ??= this.#intercept()
    this.#directories.set(childId, directory)
    try {
      await start()
    } finally {
      this.#directories.delete(childId)
      if (this.#directories.size === 0) {
        this.#restore?.()
        this.#restore = undefined
      }
    }
  }

  #intercept(): Dispose {
    const directories = this.#directories
    return wrapMethod(
      this.#agents,
      'create',
      (original) =>
        // DSH tells who owns the new agent by `this`.
        function (this: Agents, spec) {
          const cwd = directories.get(spec.sessionId)
          return original?.call(this, cwd ? { ...spec, meta: { ...spec.meta, cwd } } : spec)
        },
    )
  }
}
