import { createRequire } from 'node:module'
import type * as Library from 'fs-native-extensions'

let library: typeof Library | undefined

/** Loaded on first use, because it has no binary for some systems and an import would stop the program there. */
export const nativeFs = (): typeof Library =>
  (library ??= createRequire(import.meta.url)('fs-native-extensions') as typeof Library)
