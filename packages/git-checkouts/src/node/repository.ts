import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Obstacle } from '../port.ts'
import { messageOf, peekAt, signatureOf } from './disk.ts'
import { type Layout, realPathOf, topOf } from './layout.ts'
import { together } from './pace.ts'
import { type Path, pathIn, textOf } from './paths.ts'
import { type Git, gitWith, NoProgram, recordsOf, runProgram } from './program.ts'

/** The user's repository. Its configuration is read for a few plain values, and never obeyed. */
export interface Repository {
  top: string
  /** Where the workspace lies in `top`. */
  prefix: Path
  gitDir: string
  /** The git folder that all worktrees share. */
  commonDir: string
  hash: 'sha1' | 'sha256'
  config: Map<string, string>
  /** Only for commands that look at no file's contents, and so run no filter. */
  git: Git
  /** False once the repository or its configuration has been replaced. */
  isCurrent(): boolean
}

export class Unfit extends Error {
  readonly obstacle: Obstacle

  constructor(obstacle: Obstacle, message: string) {
    super(message)
    this.obstacle = obstacle
  }
}

export const odd = (detail: string): Unfit => new Unfit({ code: 'odd_repository', detail }, detail)

const OLDEST_GIT = 34

export async function openRepository({ workspace, home }: Layout): Promise<Repository> {
  const top = existsSync(workspace) ? topOf(workspace) : undefined
  await checkVersion()
  if (top === undefined) throw new Unfit({ code: 'no_repository' }, `${workspace} is not in a git repository.`)
  if (top === realPathOf(homedir())) throw odd(`The repository is the whole home folder, ${top}.`)
  if (pathIn(top, home) !== undefined) throw odd(`The folder for checkouts, ${home}, lies in the repository.`)
  if (/[/\\](\.git|node_modules)([/\\]|$)/.test(home))
    throw odd(`The folder for checkouts, ${home}, lies where a project's tools do not look.`)

  const discovering = gitWith(workspace, {})
  const questions = ['--show-toplevel', '--absolute-git-dir', '--git-common-dir', '--show-object-format']
  const [{ output }, settings] = await together([
    discovering(['rev-parse', ...questions]),
    recordsOf(discovering, ['config', '--list', '-z']),
  ]).catch((error: unknown) => {
    throw odd(messageOf(error))
  })
  const [shownTop = '', gitDir = '', common = '', hash] = textOf(output).split('\n')
  if (realPathOf(shownTop) !== top) throw odd(`The repository at ${top} keeps its files elsewhere, in ${shownTop}.`)
  if (hash !== 'sha1' && hash !== 'sha256') throw odd(`Git's description of ${top} could not be read.`)

  const commonDir = resolve(workspace, common)
  const config = new Map(settings.map((setting) => keyAndValue(textOf(setting))))
  const hooks = [...config.keys()].filter((key) => /^hook\..+\.command$/.test(key))
  const hooksOff = hooks.map((key) => key.replace(/command$/, 'enabled=false'))
  const signature = () => `${topOf(workspace)} ${signatureOf(peekAt(join(commonDir, 'config')))}`
  const opened = signature()
  return {
    top,
    prefix: pathIn(top, workspace) ?? '',
    gitDir,
    commonDir,
    hash,
    config,
    git: gitWith(top, { GIT_DIR: gitDir, GIT_WORK_TREE: top, GIT_OPTIONAL_LOCKS: '0' }, hooksOff),
    isCurrent: () => signature() === opened,
  }
}

function keyAndValue(setting: string): [string, string] {
  const end = setting.indexOf('\n')
  return end < 0 ? [setting, 'true'] : [setting.slice(0, end), setting.slice(end + 1)]
}

async function checkVersion(): Promise<void> {
  const { output } = await runProgram('git', ['--version']).catch((error: unknown) => {
    throw error instanceof NoProgram ? new Unfit({ code: 'no_git' }, 'Git is not installed.') : error
  })
  const [, major = 0, minor = 0] = /(\d+)\.(\d+)/.exec(output)?.map(Number) ?? []
  if (major < 2 || (major === 2 && minor < OLDEST_GIT))
    throw odd(`Git ${major}.${minor} is installed, and checkouts need 2.${OLDEST_GIT} or later.`)
}

export const isOn = ({ config }: Repository, key: string, otherwise = false): boolean =>
  config.has(key) ? !/^(false|no|off|0|)$/i.test(config.get(key) ?? '') : otherwise

/** The user's own list of ignored files or of attributes, which applies to all their repositories. */
export function personalFile({ config, top }: Repository, kind: 'ignore' | 'attributes'): string {
  const named = config.get(kind === 'ignore' ? 'core.excludesfile' : 'core.attributesfile')
  if (named !== undefined) return resolve(top, named.replace(/^~(?=\/)/, homedir()))
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', kind)
}

export const identityOf = ({ config }: Repository): { name: string; email: string } => ({
  name: config.get('user.name') || 'Agent Team',
  email: config.get('user.email') || 'agent-team@localhost',
})

/** Nothing before the first commit. */
export async function headOf({ git }: Repository): Promise<string | undefined> {
  const { output } = await git(['rev-parse', '--verify', '--quiet', 'HEAD^{commit}'], { accept: (code) => code === 1 })
  return output.trim() || undefined
}
