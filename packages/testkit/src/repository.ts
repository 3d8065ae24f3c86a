import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { devNull } from 'node:os'
import { dirname, join } from 'node:path'
import { guardedDir } from './cleanup.ts'

/** Makes a folder a git repository with its files in one commit, whatever the user's git is set to. Returns git in it. */
export function initRepository(path: string): (...args: string[]) => string {
  // In a git hook, the caller's would point at another repository.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))
  const env = { ...Object.fromEntries(inherited), GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' }
  const git = (...args: string[]) => execFileSync('git', args, { cwd: path, env, encoding: 'utf8' })
  git('init', '--quiet', '--initial-branch=main')
  git('add', '.')
  git('-c', 'user.name=User', '-c', 'user.email=user@example.invalid', 'commit', '--allow-empty', '-qm', 'Start')
  return git
}

/** A git repository with `files` in its one commit, in a place where DSH's sandbox protects it. */
export function scratchRepository(files: Record<string, string>) {
  const path = guardedDir('repository')

  function write(file: string, content: string): void {
    mkdirSync(dirname(join(path, file)), { recursive: true })
    writeFileSync(join(path, file), content)
  }
  /** Nothing for a file that is not there. */
  const read = (file: string) => (existsSync(join(path, file)) ? readFileSync(join(path, file), 'utf8') : undefined)

  for (const [file, content] of Object.entries(files)) write(file, content)
  return { path, git: initRepository(path), write, read }
}
