import { cp, mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { CACHE, cached, fingerprint, runInstaller } from '../cache.ts'
import { guardedDir } from '../cleanup.ts'
import { installAgents } from './install.ts'
import { withOnlyLoopback } from './namespace.ts'
import { type AgentSettings, codexSettings, opencodeSettings } from './settings.ts'
import { wrapper } from './wrapper.ts'

const OPENCODE_DATABASE = '.local/share/opencode/opencode.db'

async function setUp(script: string, program: string, HOME: string, { files, env }: AgentSettings): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(HOME, path)), { recursive: true })
    await writeFile(join(HOME, path), content)
  }
  await writeFile(script, wrapper(program, { HOME, ...env }), { mode: 0o755 })
}

/** When several opencodes race to create their database, some die of it. So each home gets a copy, made once. */
function opencodeDatabase(program: string, settings: AgentSettings): Promise<string> {
  return cached(join(CACHE, 'agents', `database-${fingerprint(program)}`), async (target) => {
    const home = guardedDir('agent-home')
    const script = join(home, 'opencode')
    await setUp(script, program, home, settings)
    // It starts, finds its input at an end, and exits.
    await runInstaller(withOnlyLoopback(['sh', '-c', '"$0" acp < /dev/null', script]), home)
    await cp(join(home, OPENCODE_DATABASE), join(target, OPENCODE_DATABASE))
  })
}

/**
 * A scratch folder with `opencode` and `codex-acp`, to put on a PATH. Each becomes the real agent, set to the scripted
 * model. All processes from one folder share a scratch home, so a later one can load an earlier one's session.
 */
export async function agentPrograms(modelUrl: string): Promise<{ bin: string }> {
  const { opencode, codex } = await installAgents()
  // Codex's sandbox lets every command write the temporary directory, so its settings must not be there.
  const [bin, home] = [guardedDir('bin'), guardedDir('agent-home')]
  const settings = opencodeSettings(modelUrl)
  await cp(join(await opencodeDatabase(opencode, settings), OPENCODE_DATABASE), join(home, OPENCODE_DATABASE))
  await setUp(join(bin, 'opencode'), opencode, home, settings)
  await setUp(join(bin, 'codex-acp'), codex, home, codexSettings(modelUrl))
  return { bin }
}
