import { existsSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { quoted } from '../shell.ts'
import { LOOPBACK_CHECK } from './namespace.ts'

function shortPath(): string {
  const holdsTool = (folder: string) => ['sh', 'git', 'bwrap'].some((tool) => existsSync(join(folder, tool)))
  const folders = (process.env.PATH ?? '').split(delimiter).filter(holdsTool)
  return [...new Set([dirname(process.execPath), ...folders])].join(delimiter)
}

/** A script that becomes `program`, with only `env`, a PATH and its caller's `AGENT_TEAM_*` variables. */
export function wrapper(program: string, env: Record<string, string>): string {
  const settings = Object.entries(env).map(([name, value]) => quoted(`${name}=${value}`))
  return `#!/bin/sh
PATH=${quoted(shortPath())}
${LOOPBACK_CHECK} || {
  echo "$0 runs only where loopback is the only network interface, as under: npm test -- agents" >&2
  exit 1
}
set -- ${quoted(program)} "$@"
for name in $(awk 'BEGIN { for (name in ENVIRON) if (name ~ /^AGENT_TEAM_[A-Za-z0-9_]*$/) print name }'); do
  eval "set -- \\"$name=\\$$name\\" \\"\\$@\\""
done
exec env -i PATH="$PATH" ${settings.join(' ')} "$@"
`
}
