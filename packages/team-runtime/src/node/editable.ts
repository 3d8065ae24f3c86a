// What Python environments import from outside themselves. Their files are only read: nothing of theirs runs here.
import { readdirSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, isAbsolute, join, sep } from 'node:path'

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

function textOf(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    return ''
  }
}

const within = (folder: string, name = /./) =>
  namesIn(folder).flatMap((each) => (name.test(each) ? join(folder, each) : []))

/** The environments that a command may use: activated, on the search path, behind a shim, or named by it. */
function prefixesFor(command: string, { PATH = '', VIRTUAL_ENV, CONDA_PREFIX }: NodeJS.ProcessEnv): string[] {
  const named = command.match(/(?:~|\$HOME)?\/[^\s"';&|]+\/bin(?=\/)/g) ?? []
  const folders = [...named.map((path) => path.replace(/^(~|\$HOME)/, homedir)), ...PATH.split(delimiter)]
  const prefixes = folders.filter(isAbsolute).flatMap((folder) => {
    const prefix = dirname(folder)
    if (basename(folder) === 'shims') return within(join(prefix, 'versions'))
    return /\b(conda|mamba|micromamba)\b/.test(command) ? [prefix, ...within(join(prefix, 'envs'))] : prefix
  })
  return [...new Set([VIRTUAL_ENV ?? [], CONDA_PREFIX ?? [], prefixes, join(homedir(), '.local')].flat())]
}

const sitesOf = (prefix: string) => [
  ...within(join(prefix, 'lib'), /^(python|pypy)\d/).flatMap((folder) => within(folder, /^(site|dist)-packages$/)),
  join(prefix, 'Lib', 'site-packages'),
]

/** A finder maps the names of modules to their files. One that also renames a folder has no search path. */
function rootsInFinder(text: string): string[] {
  return [...text.matchAll(/'([\w.]+)'[:,] '([^']+)'/g)].flatMap(([, name = '', path = '']) => {
    const module = path.replaceAll('\\\\', '\\').replace(/([/\\]__init__)?\.py$/, '')
    const ending = sep + name.replaceAll('.', sep)
    return module.endsWith(ending) ? module.slice(0, -ending.length) : []
  })
}

/** The folders that editable installs add to Python's search path. */
export function editableRoots(command: string, environment: NodeJS.ProcessEnv): string[] {
  return prefixesFor(command, environment)
    .flatMap(sitesOf)
    .flatMap((site) => within(site, /\.(pth|egg-link)$|^_+editable_.*\.py$/))
    .flatMap((file) => (file.endsWith('.py') ? rootsInFinder(textOf(file)) : textOf(file).split(/\s*\n/)))
    .filter(isAbsolute)
}
