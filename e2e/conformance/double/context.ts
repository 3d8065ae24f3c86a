// Plugins' contexts: services, events, and registrations that end with their owner.
export type Dispose = () => unknown
type Listener = (...args: unknown[]) => unknown

/** A plugin or an agent. What is registered through an agent's context is the agent's, whoever did it. */
export class Owner {
  readonly agent: object | undefined
  readonly #undo: Dispose[] = []
  #ended = false

  constructor(agent?: object) {
    this.agent = agent
  }

  keep(undo: Dispose): Dispose {
    if (this.#ended) throw new Error('This context has been disposed.')
    this.#undo.push(undo)
    return undo
  }

  async end(): Promise<void> {
    this.#ended = true
    await Promise.all(this.#undo.reverse().map(async (undo) => undo()))
  }
}

/** The suite fails a test during which this was printed. */
export function complain(what: unknown): void {
  console.error('double:', what)
}

export const coded = (code: string, message: string): Error => Object.assign(new Error(message), { code })

/** Things that are registered for all agents or for one, by name. An agent's own hide the common ones. */
export class Registry<T> {
  readonly #entries = new Set<{ agent: object | undefined; name: string; value: T }>()

  add(owner: Owner, name: string, value: T): Dispose {
    if (this.of(owner.agent).has(name)) throw new Error(`"${name}" is already registered.`)
    const entry = { agent: owner.agent, name, value }
    this.#entries.add(entry)
    return owner.keep(() => this.#entries.delete(entry))
  }

  /** One agent's own, or without an agent the common ones. */
  of(agent?: object): Map<string, T> {
    return new Map([...this.#entries].filter((each) => each.agent === agent).map(({ name, value }) => [name, value]))
  }

  seenBy(agent?: object): Map<string, T> {
    return new Map([...this.of(), ...this.of(agent)])
  }
}

const hooks: Record<string, { agent: object | undefined; callback: Listener }[]> = {}

export const listenersOf = (event: string, agent?: object): Listener[] =>
  (hooks[event] ?? []).filter((hook) => !hook.agent || hook.agent === agent).map(({ callback }) => callback)

export function emit(event: string, agent: object | undefined, ...args: unknown[]): void {
  for (const listener of listenersOf(event, agent)) (async () => listener(...args))().catch(complain)
}

export function waterfall<T>(event: string, agent: object, args: unknown[], base: T): Promise<T> {
  const waiting = listenersOf(event, agent)
  const next = async (): Promise<T> => {
    const listener = waiting.shift()
    return listener ? (listener(...args, next) as T) : base
  }
  return next()
}

/** A method of a service finds its caller in `this.owner`. */
export interface Called {
  owner: Owner
}

export const services = new Map<string, object>()

export function contextOf(owner: Owner, injected: string[]) {
  const get = (name: string): unknown => {
    const service = services.get(name)
    return (
      service &&
      new Proxy(service, { get: (target, key): unknown => (key === 'owner' ? owner : Reflect.get(target, key)) })
    )
  }
  const context = {
    get,
    events: { _hooks: hooks },
    effect: (start: () => Dispose) => owner.keep(start()),
    inject(names: string[], use: (ctx: object) => void) {
      if (names.every((name) => services.has(name)))
        queueMicrotask(() => use(contextOf(owner, [...injected, ...names])))
    },
    on(event: string, callback: Listener, options?: { prepend?: boolean }): Dispose {
      emit('internal/listener', undefined, event, callback)
      const hook = { agent: owner.agent, callback }
      hooks[event] = options?.prepend ? [hook, ...(hooks[event] ?? [])] : [...(hooks[event] ?? []), hook]
      return owner.keep(() => {
        hooks[event] = hooks[event]?.filter((each) => each !== hook) ?? []
      })
    },
  }
  return new Proxy(context, {
    get(target, key: string): unknown {
      if (key in target) return target[key as keyof typeof target]
      if (injected.includes(key)) return get(key)
      throw new Error(`cannot get property "${key}" without inject`)
    },
  })
}
