import { peekAt } from './disk.ts'
import { each } from './pace.ts'
import { onDisk, type Path } from './paths.ts'
import { Unfit } from './repository.ts'

export const MAX_FILES = 100_000
const MAX_BYTES = 2e9
export const MAX_IGNORED_BYTES = 10e9

const tooLarge = (limit: string) =>
  new Unfit({ code: 'large_workspace', limit }, `The workspace is past the limit for checkouts, which is ${limit}.`)

export const tooManyFiles = (): Unfit => tooLarge(`${MAX_FILES.toLocaleString('en')} files`)
export const tooMuchIgnored = (): Unfit => tooLarge(`${MAX_IGNORED_BYTES / 1e9} GB of ignored files`)

/** Rejects if these files are too much for a snapshot. */
export async function checkSize(root: string, paths: Path[]): Promise<void> {
  if (paths.length > MAX_FILES) throw tooManyFiles()
  let bytes = 0
  await each(paths, (path) => {
    bytes += peekAt(onDisk(root, path))?.size ?? 0
    if (bytes > MAX_BYTES) throw tooLarge(`${MAX_BYTES / 1e9} GB`)
  })
}
