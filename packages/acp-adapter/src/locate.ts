import { delimiter, isAbsolute, resolve } from 'node:path'
import which from 'which'
import type { Command } from './agent-process.ts'

/** With its program's whole path, if that is there. A relative entry of the PATH would lead into the workspace. */
export function locate([program, ...args]: Command): Command | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute)
  const found = which.sync(program, { path: folders.join(delimiter) || '/', nothrow: true })
  return found ? [resolve(found), ...args] : undefined
}
