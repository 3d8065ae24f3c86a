import { spawnSync } from 'node:child_process'
import { whyNotInstalled } from '../cache.ts'
import { homeWithPlugin, installDsh, PLUGIN_TARBALL } from './install.ts'
import { type DshVersion, RELEASES } from './releases.ts'

/** On Linux a wheel has no sandbox of its own, and runs no shell command without one. */
const lacksSandbox = () =>
  process.platform === 'linux' &&
  spawnSync('bwrap', ['--ro-bind', '/', '/', '--unshare-pid', '--proc', '/proc', 'true']).status !== 0

/** Installs a pinned release if this machine can run it, and otherwise says why not. */
export async function whyUnavailable(version: DshVersion): Promise<string | undefined> {
  const isWheel = RELEASES[version].source === 'wheel'
  if (isWheel && lacksSandbox()) return 'its shell needs bubblewrap (bwrap), which is missing or may not run here'
  const failure = await whyNotInstalled(installDsh({ version, bin: '' }))
  return failure && isWheel ? `it needs Python 3.10 or later with pip, and ${failure}` : failure
}

/** Installs what `startWeb` needs to run the packed plugin with no registry in reach, or says why it could not. */
export const whyNotReadyOffline = (): Promise<string | undefined> =>
  whyNotInstalled(installDsh().then((dsh) => homeWithPlugin(dsh, PLUGIN_TARBALL, 'web')))
