/** A folder as some text spells it, and the path that is to take its place. */
export type Move = [from: string, to: string]

/** Knows the ways into the user's tree on this machine, and where each leads in a checkout's `directory`. */
export interface Mirror {
  /** The spellings in this text: through a link, from the home folder, or of the repository around the workspace. */
  moves(text: string, directory: string): Move[]
  /** The variables that keep a command from running the code of the user's tree. */
  environment(command: string, directory: string): Record<string, string>
}

const literal = (text: string) => text.replace(/[^\w/]/g, (sign) => (sign < '\x7f' ? `\\${sign}` : sign))
const spaced = (path: string) => path.replaceAll(' ', '\\ ')

function replace(text: string, moves: Move[], write: (move: Move, found: string, at: number) => string): string {
  const useful = moves.filter(([from, to]) => from !== to && (from.length > 1 || from === '~'))
  const known = new Map(useful.flatMap((move) => [[spaced(move[0]), move] as const, [move[0], move] as const]))
  if (known.size === 0) return text
  const spellings = [...known.keys()].sort((a, b) => b.length - a.length).map(literal)
  const path = new RegExp(`(?<![\\w.~})-])(?:${spellings.join('|')})(?![\\w-]|\\.\\w)`, 'g')
  return text.replace(path, (found, at: number) => write(known.get(found) as Move, found, at))
}

const movesIn = (text: string, from?: string, to?: string, mirror?: Mirror): Move[] =>
  from && to && from !== to ? [[from, to], ...(mirror?.moves(text, to) ?? [])] : []

/** Has every absolute path in or at the folder `from` name the same place in `to`, also where spaces are escaped. */
export function movePaths(text: string, from: string | undefined, to: string | undefined, mirror?: Mirror): string {
  const write = ([, path]: Move, found: string) =>
    (found.includes('\\ ') ? spaced(path) : path) + (found.split('"').length % 2 === 0 ? '"' : '')
  return replace(text, movesIn(text, from, to, mirror), write)
}

/** The quote that is open at the end of this shell text. A substitution starts afresh. */
function openQuote(text: string): string {
  const outer: string[] = []
  let quote = ''
  for (let at = 0; at < text.length; at++) {
    const sign = text[at]
    if (sign === quote) quote = ''
    else if (quote === "'") continue
    else if (sign === '\\') at++
    else if (sign === '(' && (!quote || text[at - 1] === '$')) {
      outer.push(quote)
      quote = ''
    } else if (!quote && sign === ')') quote = outer.pop() ?? ''
    else if (!quote && (sign === '"' || sign === "'")) quote = sign
  }
  return quote
}

/** A spelling such as `"$HOME"/app` opens or closes quotes, which what takes its place must do too. */
function quoteChange(text: string, at: number, found: string): string {
  const [before, after] = [openQuote(text.slice(0, at)), openQuote(text.slice(0, at) + found)]
  return before === after ? '' : before + after
}

function quoted(path: string, quote: string): string {
  if (quote === "'") return path.replaceAll("'", "'\\''")
  const escaped = path.replace(/["$`]/g, '\\$&')
  return quote ? escaped : /[\s"'$`&;|<>()*?[\]{}#!]/.test(path) ? `"${escaped}"` : path
}

/** The same for a shell command, in which the new path may need quotes that the old one did not. */
export function moveCommand(command: string, from: string | undefined, to: string, mirror?: Mirror): string {
  const write = ([, path]: Move, found: string, at: number) =>
    quoted(path, openQuote(command.slice(0, at))) + quoteChange(command, at, found)
  return replace(command, movesIn(command, from, to, mirror), write)
}
