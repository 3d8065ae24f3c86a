import { spawnSync } from 'node:child_process'
import { installDsh } from './install.ts'
import { type DshVersion, RELEASES } from './releases.ts'

/** On Linux a wheel has no sandbox of its own, and runs no shell command without one. */
const lacksSandbox = () =>
  process.platform === 'linux' &&
  spawnSync('bwrap', ['--ro-bind', '/', '/', '--unshare-pid', '--proc', '/proc', 'true']).status !== 0

/** Installs a pinned release if this machine can run it, and otherwise says why not. */
export async function whyUnavailable(version: DshVersion): Promise<string | undefined> {
  const isWheel = RELEASES[version].source === 'wheel'
  if (isWheel && lacksSandbox()) return 'its shell needs bubblewrap (bwrap), which is missing or may not run here'
  try {
    await installDsh({ version, bin: '' })
    return undefined
  } catch (error) {
    const lastLine = (error as Error).message.trim().split('\n').at(-1)
    return `${isWheel ? 'it needs Python 3.10 or later with pip, and ' : ''}the install failed: ${lastLine}`
  }
}
