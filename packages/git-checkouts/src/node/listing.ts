// Asks the user's own repository which files it ignores, for what must answer without writing a snapshot.
import { ALWAYS_IGNORED } from './kinds.ts'
import type { Path } from './paths.ts'
import { recordsOf } from './program.ts'
import type { Store } from './store.ts'
import { ruleFor } from './work-tree.ts'

export const exclusionsOf = ({ excluded }: Store) => [
  '--exclude-standard',
  ...[...ALWAYS_IGNORED, ...excluded.map(ruleFor)].map((rule) => `--exclude=${Buffer.from(rule, 'latin1').toString()}`),
]

/** Files and whole folders. */
export async function listIgnored(store: Store): Promise<Path[]> {
  const listing = ['ls-files', '-z', '--others', '--ignored', '--directory', ...exclusionsOf(store)]
  return (await recordsOf(store.repository.git, listing)).map((path) => path.replace(/\/$/, ''))
}
