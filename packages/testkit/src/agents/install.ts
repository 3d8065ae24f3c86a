import { join, resolve } from 'node:path'
import { installPinned, whyNotInstalled } from '../cache.ts'
import { canNestNamespaces } from './namespace.ts'

const MANIFESTS = resolve(import.meta.dirname, '../../agents')

/** The paths of the real programs, which are installed on first use. Run them only through `agentPrograms`. */
export async function installAgents(): Promise<{ opencode: string; codex: string }> {
  const modules = await installPinned('agents', MANIFESTS)
  return {
    opencode: join(modules, 'opencode-linux-x64/bin/opencode'),
    codex: join(modules, '@zed-industries/codex-acp-linux-x64/bin/codex-acp'),
  }
}

/** Installs opencode and Codex if this machine can run them, and otherwise says why not. */
export async function whyAgentsUnavailable(): Promise<string | undefined> {
  if (process.platform !== 'linux' || process.arch !== 'x64') return 'the agents are pinned only for Linux on x64'
  if (!canNestNamespaces())
    return 'it needs bubblewrap (bwrap), which is missing or may not make a network namespace here'
  return whyNotInstalled(installAgents())
}
