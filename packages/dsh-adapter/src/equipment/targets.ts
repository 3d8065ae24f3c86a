// The paths that a tool call is aimed at, as far as its arguments tell.
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { entryAt, realPath } from '@agent-team/team-runtime/node'
import { patchedPaths, pathOf, textArgument } from '../dsh/file-tools.ts'
import { SHELLS } from '../dsh/shell.ts'
import type { ToolCall } from '../dsh/types.ts'

const MAX_PATH = 1024
/** A run of quoted and plain parts, which the shell joins. */
const WORD = /(?:"[^"\n]*"|'[^'\n]*'|\\ |[^\s'"`<>|;&()])+/g
const MOVES = /^(cd|pushd|set-location)$/i

export interface Target {
  /** Absolute, with links followed. */
  path: string
  /** It is a bare name, an option's value or has a wildcard, as when a folder is left out of a search. */
  loose: boolean
}

const unquoted = (word: string): string =>
  word
    .replace(/["']/g, '')
    .replaceAll('\\ ', ' ')
    .replace(/(?<=^|[=:])(~|\$HOME|\$\{HOME\})(?=\/|$)/g, homedir)

/** A quoted word may be a script, and any word an assignment or a list. */
const piecesOf = (word: string): Target[] =>
  [...new Set([word, ...word.split(/[\s<>|;&(),`]+/)])].flatMap((part) =>
    [...new Set([part, ...part.split(/=|:(?!\/\/|\\)/)])]
      .filter((piece) => piece !== '' && piece.length <= MAX_PATH)
      .map((path) => ({ path, loose: /[*=]/.test(part) })),
  )

function commandTargets(command: string, start: string): Target[] {
  const targets: Target[] = []
  let seen = new Set<string>()
  let base = start
  let moving = false
  for (const word of command.match(WORD) ?? []) {
    if (moving && !word.startsWith('-')) {
      base = resolve(base, unquoted(word))
      targets.push({ path: base, loose: false })
      seen = new Set()
      moving = false
      continue
    }
    moving ||= MOVES.test(word)
    if (seen.has(word)) continue
    seen.add(word)
    for (const { path, loose } of piecesOf(unquoted(word))) {
      const isBare = !/[/\\]/.test(path)
      // A bare name is mostly no path at all. It matters if it is a link, or follows a `cd`.
      if (!isBare || entryAt(resolve(base, path))) targets.push({ path: resolve(base, path), loose: loose || isBare })
    }
  }
  return targets
}

export function targetsOf(call: ToolCall, directory: string): Target[] {
  const base = resolve(directory, pathOf(call) ?? '.')
  const named = call.name === 'glob' ? [textArgument(call, 'pattern') ?? ''] : patchedPaths(call)
  return [
    ...[base, ...named].map((path) => ({ path: resolve(base, path), loose: false })),
    ...(SHELLS.includes(call.name) ? commandTargets(textArgument(call, 'command') ?? '', base) : []),
  ].map(({ path, loose }) => ({ path: realPath(path), loose }))
}
