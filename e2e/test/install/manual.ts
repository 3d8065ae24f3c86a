import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { REPOSITORY } from '@agent-team/testkit'

/** The fenced blocks of docs/install.md in order, by the names under which the tests run them. */
const NAMES = [
  'tarball',
  'job',
  'commandLine',
  'upgrade',
  'reinstall',
  'remove',
  'clone',
  'gitUrl',
  'localPath',
  'pnpmAdd',
  'patchRow',
  'libraries',
  'allPackages',
] as const

const blocks = [...readFileSync(join(REPOSITORY, 'docs/install.md'), 'utf8').matchAll(/^```\w+\n(.*?)^```$/gms)]
if (blocks.length !== NAMES.length) {
  throw new Error(`docs/install.md has ${blocks.length} blocks, and the tests know ${NAMES.length}. Each must be run.`)
}

/** A block as it stands in the manual, with each `<placeholder>` filled in. */
export function manual(name: (typeof NAMES)[number], values: Record<string, string> = {}): string {
  const text = blocks[NAMES.indexOf(name)]?.[1] ?? ''
  return text.replaceAll(/<(\w+)>/g, (placeholder, key: string) => {
    const value = values[key]
    if (value === undefined) throw new Error(`The block "${name}" needs a value for ${placeholder}.`)
    return value
  })
}
