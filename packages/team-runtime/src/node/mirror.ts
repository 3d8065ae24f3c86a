// The ways in which a path or an environment leads into the user's tree, and where each is to lead in a checkout.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, isAbsolute, join, relative, resolve } from 'node:path'
import { topOf } from '@agent-team/git-checkouts/node'
import type { Mirror, Move } from '../landing/paths.ts'
import { editableRoots } from './editable.ts'
import { placeIn, realPath } from './real-paths.ts'

/** Through these, an environment that the user has activated would run the code of their own tree. */
const SEARCH_PATHS = ['PATH', 'VIRTUAL_ENV', 'CONDA_PREFIX', 'PYTHONPATH', 'NODE_PATH']

const HOME = /^(~|\$HOME|\$\{HOME\})/
const STARTS = /(?<![\w.~})-])(?:(?:~|\$HOME|\$\{HOME\})(?="?\/)|\/(?=[^\s/]))/g
const ENDS = /(?<!\\)[\s"'`;&|<>():,/]|\.(?!\w)|$/g
const LONGEST = 300
/** A folder's name may have so many spaces or signs in it. */
const BREAKS = 6

type Counterpart = (path: string) => string | undefined

/**
 * Gives the place in a checkout of each real path in the user's tree, and nothing for other paths. `directory` is the
 * checkout's copy of the workspace, which may be a subfolder of the repository.
 */
export function counterparts(workspace: string, directory: string): Counterpart {
  const found = topOf(workspace)
  const top = found && dirname(found) !== found ? found : workspace
  const copy = resolve(directory, relative(workspace, top))
  return (path) => {
    const place = placeIn(copy, path) === undefined ? placeIn(top, path) : undefined
    return place === undefined ? undefined : join(copy, place)
  }
}

/** The shortest start of `text` that is a path into the user's tree. */
function moveAt(text: string, inCheckout: Counterpart): Move[] {
  let breaks = 0
  for (const { index, 0: sign } of text.matchAll(ENDS)) {
    const spelling = text.slice(0, index)
    const path = spelling.replace(HOME, homedir).replace(/\\([ ()'&])|["']/g, '$1')
    const exists = index === 0 || existsSync(path)
    const own = index > 0 && exists && inCheckout(realPath(path))
    if (own) return [[spelling, own]]
    breaks = sign === '/' ? 0 : breaks + 1
    if (sign === '\n' || (sign === '/' && !exists) || breaks > BREAKS) break
  }
  return []
}

export function mirrorOf(workspace: string, environment: NodeJS.ProcessEnv = process.env): Mirror {
  const counterpartsIn = (directory: string) => counterparts(realPath(workspace), directory)
  return {
    moves(text, directory) {
      const inCheckout = counterpartsIn(directory)
      return [...text.matchAll(STARTS)].flatMap(({ index }) => moveAt(text.slice(index, index + LONGEST), inCheckout))
    },

    environment(command, directory) {
      const inCheckout = counterpartsIn(directory)
      const moved = (entry: string) => (isAbsolute(entry) ? inCheckout(realPath(entry)) : undefined)
      const editable = new Set(editableRoots(command, environment).flatMap((root) => moved(root) ?? []))
      const changed: Record<string, string> = {}
      for (const name of SEARCH_PATHS) {
        const entries = environment[name] ? environment[name].split(delimiter) : []
        const first = name === 'PYTHONPATH' ? editable : []
        const value = [...first, ...entries.map((entry) => moved(entry) ?? entry)].join(delimiter)
        if (value && value !== environment[name]) changed[name] = value
      }
      return changed
    },
  }
}
