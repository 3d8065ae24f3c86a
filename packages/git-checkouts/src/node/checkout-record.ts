import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import { peekAt, readJson, statIn, unless, writeWhole } from './disk.ts'
import type { Kind } from './kinds.ts'
import type { Place } from './layout.ts'
import type { Commits } from './member-repository.ts'
import type { OwnLink } from './own-links.ts'
import { type Path, pathIn } from './paths.ts'

/** An ignored file or folder that a checkout is meant to have. */
export interface Provided {
  path: Path
  kind: Kind
  /** The signature of the user's, when it was copied. Empty if the setup or a saved install made it. */
  source: string
  copiedAt: number
  /** Its own signature when the checkout was handed over. */
  signature: string
  /** Whether the checkout's setup made or changed it. */
  setUp?: boolean
}

/** What a checkout was last prepared with. */
export interface CheckoutRecord {
  start: string
  files: string
  /** The whole repository's tree that holds `files`. */
  tree: string
  /** The links that the checkout has with other targets than `tree`. */
  links?: OwnLink[]
  commits: Commits
  /** The paths that `start` has and `files` has not, and the ignored files that it is to be without. */
  removed: Path[]
  layers: string[]
  provided: Provided[]
  stamp: string
  /** By the file system's clock. */
  preparedAt: number
  /** Folders in which the member has made a repository. */
  nested: Path[]
  /** What the last capture saved, and the signatures that those packages had. */
  saved?: { layer: string; signatures: [Path, string][] }
}

const READY = 'record.json'
/** The record's name while a `prepare` is under way, so that a checkout that it leaves half made counts as gone. */
const BUSY = 'last-record.json'

export const readRecord = ({ own }: Place): CheckoutRecord | undefined => readJson<CheckoutRecord>(join(own, READY))

export const writeRecord = ({ own }: Place, record: CheckoutRecord): Promise<void> =>
  writeWhole(join(own, READY), JSON.stringify(record))

/** Makes the checkout count as gone until its record is written again. */
export async function takeRecord({ own }: Place): Promise<CheckoutRecord | undefined> {
  await rename(join(own, READY), join(own, BUSY)).catch(unless('ENOENT'))
  return readJson<CheckoutRecord>(join(own, BUSY))
}

export const isReady = ({ own, top, directory }: Place): boolean =>
  peekAt(join(own, READY)) !== undefined &&
  peekAt(top)?.isDirectory() === true &&
  statIn(top, pathIn(top, directory) ?? '')?.isDirectory() === true
