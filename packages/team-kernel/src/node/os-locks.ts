import { createRequire } from 'node:module'
import type * as Library from 'fs-native-extensions'
import { messageOf, TeamError } from '../errors.ts'

let library: typeof Library | undefined

/**
 * The operating system's file locks. The library is loaded on first use, because it has no binary for some systems and
 * an import would then stop the whole program from starting. Throws `unsupported` there.
 */
export function osLocks(): Pick<typeof Library, 'tryLock' | 'unlock'> {
  try {
    library ??= createRequire(import.meta.url)('fs-native-extensions') as typeof Library
    return library
  } catch (error) {
    throw new TeamError(
      'unsupported',
      `Teams need file locks, and fs-native-extensions did not load on ${process.platform}-${process.arch}: ` +
        `${messageOf(error).split('\n', 1)[0]}. It has no binary for Linux with musl, such as Alpine: use a system with ` +
        'glibc, such as Debian. On any other system, install again.',
    )
  }
}

/** Why no team can be stored on this system, with the remedy. */
export function whyNoLocks(): string | undefined {
  try {
    osLocks()
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}
