export interface Tokens {
  system: number
  tools: number
  /** With any system prompt that a later one has replaced. */
  messages: number
  total: number
  /** What a cache would miss that holds every earlier request to the same model, and matches whole messages. */
  uncached: number
}

export interface Prompt {
  /** The system prompt that the request starts with, and the one in force, which may be among the messages. */
  opening: string
  system: string
  tools: string
  messages: string[]
}

/** By the next part of a request, what has followed that. */
type Prefixes = Map<string, Prefixes>

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0)

/** Counts o200k tokens. Each distinct text is tokenized once, so that a long history does not slow its answer. */
export async function createTokenMeter() {
  const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base')
  const counts = new Map<string, number>()
  const cache: Prefixes = new Map()

  function count(text: string): number {
    const known = counts.get(text) ?? countTokens(text, { disallowedSpecial: new Set() })
    counts.set(text, known)
    return known
  }

  function measure(model: string, { opening, system, tools, messages }: Prompt): Tokens {
    const parts = [opening, tools, ...messages]
    const sizes = parts.map(count)
    let firstChange = -1
    let prefixes = cache
    for (const [index, part] of [model, ...parts].entries()) {
      const longer: Prefixes = prefixes.get(part) ?? new Map()
      if (firstChange < 0 && !prefixes.has(part)) firstChange = Math.max(0, index - 1)
      prefixes.set(part, longer)
      prefixes = longer
    }
    return {
      system: count(system),
      tools: count(tools),
      messages: sum(sizes) - count(system) - count(tools),
      total: sum(sizes),
      uncached: firstChange < 0 ? 0 : sum(sizes.slice(firstChange)),
    }
  }

  return { count, measure, forget: () => cache.clear() }
}

export function totalTokens(requests: readonly { tokens: Tokens }[]): Tokens {
  const of = (field: keyof Tokens) => sum(requests.map(({ tokens }) => tokens[field]))
  return {
    system: of('system'),
    tools: of('tools'),
    messages: of('messages'),
    total: of('total'),
    uncached: of('uncached'),
  }
}

/** What each request of a conversation carries, whatever has been said: the system prompt and the tools. */
export const fixedTokensOf = (request: { tokens: Tokens } | undefined): number =>
  request ? request.tokens.system + request.tokens.tools : NaN
