// Programs that tests run are installed into `.cache` on first use.
import { execFile } from 'node:child_process'
import { hash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { withLock } from './lock.ts'

export const REPOSITORY = resolve(import.meta.dirname, '../../..')
export const CACHE = join(REPOSITORY, '.cache')
const MANIFEST_FILES = ['package.json', 'pnpm-workspace.yaml', 'pnpm-lock.yaml']

export type Command = [program: string, ...args: string[]]

const run = promisify(execFile)

export const fingerprint = (...contents: (Buffer | string)[]): string =>
  hash('sha256', Buffer.concat(contents.map((content) => Buffer.from(content)))).slice(0, 16)

/** Fills a directory once, however many processes ask. An interrupted attempt is started again. */
export async function cached(directory: string, fill: (directory: string) => Promise<unknown>): Promise<string> {
  const marker = join(directory, '.complete')
  if (existsSync(marker)) return directory
  await withLock(`${directory}.lock`, async () => {
    if (existsSync(marker)) return
    await rm(directory, { recursive: true, force: true })
    await mkdir(directory, { recursive: true })
    await fill(directory)
    await writeFile(marker, '')
  })
  return directory
}

export async function runInstaller([program, ...args]: Command, cwd: string, env?: NodeJS.ProcessEnv): Promise<void> {
  await run(program, args, { cwd, env }).catch((error: Error & { stdout?: string }) => {
    // pnpm reports its errors on stdout.
    throw new Error(`${error.message}\n${error.stdout ?? ''}`)
  })
}

/** Installs what the lockfile in `manifests` pins, somewhere under `.cache/<name>`, and returns its `node_modules`. */
export async function installPinned(
  name: string,
  manifests: string,
  environmentIn?: (directory: string) => NodeJS.ProcessEnv,
): Promise<string> {
  const contents = await Promise.all(MANIFEST_FILES.map((file) => readFile(join(manifests, file))))
  const directory = await cached(join(CACHE, name, fingerprint(...contents)), async (target) => {
    for (const file of MANIFEST_FILES) await cp(join(manifests, file), join(target, file))
    const pnpm = join(dirname(createRequire(join(REPOSITORY, 'package.json')).resolve('pnpm')), 'bin/pnpm.cjs')
    await runInstaller([process.execPath, pnpm, 'install', '--frozen-lockfile'], target, environmentIn?.(target))
  })
  return join(directory, 'node_modules')
}

/** Waits for an install, and says why if it failed. */
export const whyNotInstalled = (install: Promise<unknown>): Promise<string | undefined> =>
  install.then(
    () => undefined,
    (error: Error) => `the install failed: ${error.message.trim().split('\n').at(-1)}`,
  )
