export interface Tokens {
  system: number
  tools: number
  /** With any system prompt that a later one has replaced. */
  messages: number
  total: number
  /** What a prefix cache would miss if it held only the previous request of the same session. */
  uncached: number
}

export interface Prompt {
  /** The system prompt that the request starts with, and the one in force, which may be among the messages. */
  opening: string
  system: string
  tools: string
  messages: string[]
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0)

/** Counts o200k tokens. Each distinct text is tokenized once, so that a long history does not slow its answer. */
export async function createTokenMeter() {
  const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base')
  const counts = new Map<string, number>()
  const previous = new Map<string, string[]>()

  function count(text: string): number {
    const known = counts.get(text) ?? countTokens(text, { disallowedSpecial: new Set() })
    counts.set(text, known)
    return known
  }

  function measure(sessionId: string, { opening, system, tools, messages }: Prompt): Tokens {
    const parts = [opening, tools, ...messages]
    const before = previous.get(sessionId) ?? []
    previous.set(sessionId, parts)
    const sizes = parts.map(count)
    const firstChange = parts.findIndex((part, index) => part !== before[index])
    return {
      system: count(system),
      tools: count(tools),
      messages: sum(sizes) - count(system) - count(tools),
      total: sum(sizes),
      uncached: firstChange < 0 ? 0 : sum(sizes.slice(firstChange)),
    }
  }

  return { count, measure }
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
