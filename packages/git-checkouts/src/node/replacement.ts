import { renameSync } from 'node:fs'
import { chmod, chown, open, symlink, unlink, writeFile } from 'node:fs/promises'
import type { Change } from '../port.ts'
import { detourTo, pruneAbove, statOf, uniqueName, unless, walk } from './disk.ts'
import { modeLimits } from './modes.ts'
import { bytesOf } from './objects.ts'
import { breathe, inParallel } from './pace.ts'
import { foldersOf, onDisk, type Path, textOf } from './paths.ts'
import { isOn } from './repository.ts'
import type { Store } from './store.ts'
import { type Delta, type Entry, LINK, PROGRAM } from './trees.ts'
import { exchange, holds, makeFolders, moveToFreePlace, removeIfHollow } from './user-files.ts'

interface Step extends Delta {
  file: Buffer
  /** The new file, until it is in place. */
  staged: Buffer
  /** The user's file, once it is out of the way. */
  aside: Buffer
  /** The new file, once it has been taken back. */
  withdrawn: Buffer
}

/** A crash just before an exchange leaves the new file where the old one was to go. */
async function clearUnusedLink({ staged, aside }: Step): Promise<void> {
  const waiting = statOf(aside) && statOf(staged)
  if (waiting && waiting.ino === statOf(aside)?.ino) await unlink(aside)
}

/**
 * The steps of one change to the user's files. No file of theirs is overwritten or deleted where it is: it is moved
 * aside and looked at there, and the new one takes only a free place. How far each step has got shows in the stage, so
 * either direction can be taken up after a crash.
 */
export class Replacement {
  readonly #store: Store
  readonly #root: string
  readonly #steps: Step[]
  readonly #change: Change
  #limits: Promise<Map<Path, number>> | undefined

  constructor(store: Store, root: string, stage: string, change: Change, deltas: Delta[]) {
    this.#change = change
    this.#store = store
    this.#root = root
    // Deletions come first, to make room where a file and a folder change places.
    const ordered = [...deltas.filter(({ after }) => !after), ...deltas.filter(({ after }) => after)]
    this.#steps = ordered.map((delta, index) => ({
      ...delta,
      get file() {
        return onDisk(root, delta.path)
      },
      get staged() {
        return onDisk(stage, `${index}.new`)
      },
      get aside() {
        return onDisk(stage, `${index}.old`)
      },
      get withdrawn() {
        return onDisk(stage, `${index}.back`)
      },
    }))
  }

  /** Before any step: the files that are not as the change expects. */
  async blocked(): Promise<Path[]> {
    const fold = (path: Path) => (isOn(this.#store.repository, 'core.ignorecase') ? path.toLowerCase() : path)
    const going = new Set(this.#steps.filter(({ after }) => !after).map(({ path }) => fold(path)))
    const isClear = async ({ path, before, file }: Step) => {
      const detour = detourTo(this.#root, path)
      if (detour !== undefined) return !before && going.has(fold(detour))
      if (before) return this.#holds(file, before)
      // `walk` takes what it may not look at for absent, and `statOf` does not.
      let isFree = true
      if (statOf(file))
        await walk(this.#root, path, (inner, kind) => {
          isFree &&= kind.isDirectory() || going.has(fold(inner))
        })
      return isFree
    }
    return this.#failing(isClear)
  }

  /** Writes the new files to the stage, and through to the disk. */
  async stage(): Promise<void> {
    const limits = await this.#modeLimits()
    const blobs = await this.#store.objects.read(this.#steps.flatMap(({ after }) => after?.id ?? []))
    await inParallel(this.#steps, async ({ path, before, after, file, staged }) => {
      if (!after) return
      const blob = blobs.get(after.id)
      if (after.mode === LINK) return symlink(bytesOf(blob), staged)
      const handle = await open(staged, 'wx', (after.mode === PROGRAM ? 0o777 : 0o666) & (limits.get(path) ?? 0o777))
      try {
        await writeFile(handle, blob?.data ?? [])
        await handle.sync()
      } finally {
        await handle.close()
      }
      const old = before && statOf(file)
      if (old?.isFile()) {
        const mode = old.mode & 0o777
        const turned = after.mode === PROGRAM ? mode | ((mode & 0o444) >> 2) : mode & 0o666
        await chmod(staged, after.mode === before?.mode ? mode : turned).catch(unless('EPERM', 'ENOTSUP'))
        await chown(staged, old.uid, old.gid).catch(unless('EPERM', 'EINVAL', 'ENOTSUP'))
      }
      // A snapshot is data in a folder that others can write, and a crash can leave one cut short.
      if (!(await this.#holds(staged, after))) throw new Error(`The stored file ${after.id} is damaged.`)
    })
  }

  /** The folders that the change will make. */
  newFolders(): Path[] {
    const folders = new Set(this.#steps.flatMap(({ path, after }) => (after ? foldersOf(path) : [])))
    return [...folders].filter((folder) => !statOf(onDisk(this.#root, folder))?.isDirectory())
  }

  /**
   * Takes the steps that are left. Gives the files that the user has changed meanwhile, after which `revert` is due.
   */
  async apply({ resumed = false } = {}): Promise<Path[]> {
    for (const step of this.#steps) {
      if (!(await this.#take(step, resumed))) return [step.path]
      await breathe()
    }
    const edited = await this.#failing(({ before, aside }) => !before || this.#holds(aside, before))
    if (edited.length === 0) for (const { path, after } of this.#steps) if (!after) await pruneAbove(this.#root, path)
    return edited
  }

  async #take(step: Step, resumed: boolean): Promise<boolean> {
    const { path, before, after, file, staged, aside } = step
    await clearUnusedLink(step)
    if (before && !statOf(aside)) {
      if (resumed && !(await this.#holds(file, before))) return false
      if (detourTo(this.#root, path) !== undefined || statOf(file)?.isDirectory() !== false) return false
      if (after && exchange(staged, file, aside)) return true
      renameSync(file, aside)
      // With nothing awaited in between, the file is missing for no more than an instant.
      if (after) return moveToFreePlace(staged, file)
    }
    if (!after || !statOf(staged)) return true
    if (!(await makeFolders(this.#root, path, await this.#modeLimits()))) return false
    await removeIfHollow(this.#root, path)
    return (await moveToFreePlace(staged, file)) || (resumed && this.#holds(file, after))
  }

  /** Takes back the steps taken. Gives those that it cannot, because the user has edited their new file. */
  async revert(newFolders: Path[]): Promise<Delta[]> {
    const edited: Delta[] = []
    for (const step of this.#steps.toReversed()) {
      await clearUnusedLink(step)
      await this.#withdraw(step)
      if (!(await this.#restore(step)) && step.after && !statOf(step.staged)) edited.push(step)
      await breathe()
    }
    for (const folder of newFolders)
      if (detourTo(this.#root, folder) === undefined) await removeIfHollow(this.#root, folder)
    return edited
  }

  async #withdraw({ path, before, after, file, staged, aside, withdrawn }: Step): Promise<void> {
    if (!after || (before && !statOf(aside))) return
    if (!statOf(withdrawn) && detourTo(this.#root, path) === undefined && (await this.#holds(file, after))) {
      // While it is still staged, an equal file is ours only if a crash came between linking and unlinking it.
      const waiting = statOf(staged)
      if (!waiting || waiting.isSymbolicLink() || waiting.ino === statOf(file)?.ino) renameSync(file, withdrawn)
    }
    if (!statOf(withdrawn) || (await this.#holds(withdrawn, after))) return
    if (!(await this.#putBack(withdrawn, path))) await this.#keepBeside(withdrawn, path)
  }

  /** False if the old file's place is taken. */
  async #restore({ path, before, after, file, staged, aside }: Step): Promise<boolean> {
    if (!before || !statOf(aside) || statOf(file)?.ino === statOf(aside)?.ino) return true
    if (await this.#putBack(aside, path)) return true
    // A user who has edited the new file has gone on from the old one, and does not miss it.
    const isSuperseded = (after && !statOf(staged)) || (await this.#holds(file, before))
    if (!isSuperseded || !(await this.#holds(aside, before))) await this.#keepBeside(aside, path)
    return false
  }

  async #putBack(source: Buffer, path: Path): Promise<boolean> {
    if (!(await makeFolders(this.#root, path))) return false
    await removeIfHollow(this.#root, path)
    return moveToFreePlace(source, onDisk(this.#root, path))
  }

  /** For a file of the user's whose place they have given to another. */
  async #keepBeside(source: Buffer, path: Path): Promise<void> {
    const name = `${detourTo(this.#root, path) ?? path}.yours-${uniqueName().slice(0, 6)}`
    if (!(await this.#putBack(source, name))) throw new Error(`${textOf(name)} is in the way.`)
  }

  async #failing(test: (step: Step) => Promise<boolean> | boolean): Promise<Path[]> {
    const failing: Path[] = []
    await inParallel(this.#steps, async (step) => (await test(step)) || failing.push(step.path))
    return failing.sort()
  }

  #modeLimits(): Promise<Map<Path, number>> {
    return (this.#limits ??= modeLimits(this.#store, this.#root, this.#change, this.#steps))
  }

  #holds(file: Buffer, entry: Entry): Promise<boolean> {
    return holds(this.#store.repository, file, entry)
  }
}
