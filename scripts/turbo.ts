import { globSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { outputOf, ROOT, type RunOptions, succeeds } from './workspace.ts'

const CACHE = join(ROOT, '.cache/turbo')
/** `turbo.json` hashes this, so that a result counts only for the Node and the system that gave it. */
const PLATFORM = { AGENT_TEAM_PLATFORM: `${process.version} ${process.platform} ${process.arch}` }

function hashesOf(args: string[], env: RunOptions['env']): string[] {
  const plan = JSON.parse(outputOf('turbo', ['run', '--dry=json', ...args], env)) as { tasks: { hash: string }[] }
  return plan.tasks.map(({ hash }) => hash)
}

/** Runs `turbo run`, and says whether it succeeded. */
export async function turbo(args: string[], options: RunOptions = {}): Promise<boolean> {
  const env = { ...PLATFORM, ...options.env }
  const before = hashesOf(args, env)
  const succeeded = await succeeds('turbo', ['run', ...args], { ...options, env })
  // turbo files a result under the inputs that it saw at the start, even if they were edited while the task ran.
  const after = hashesOf(args, env)
  const outdated = before.filter((hash) => !after.includes(hash))
  for (const file of globSync(
    outdated.map((hash) => `${hash}*`),
    { cwd: CACHE },
  ))
    rmSync(join(CACHE, file), { force: true })
  return succeeded
}
