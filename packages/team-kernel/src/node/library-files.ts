import { join } from 'node:path'
import { freeze } from 'immer'
import { DocumentFiles } from './document-files.ts'
import { JsonFile } from './json-file.ts'
import { LOCAL } from './layout.ts'
import { entriesOf, type Merge, mergeLibraries } from './library-merge.ts'

/**
 * The practice library. Its outer file may be committed, so teams only ever read that one: a change to it would block a
 * checkout or a stash. What it gains is taken into the working file.
 */
export class LibraryFiles extends DocumentFiles {
  readonly #taken: JsonFile
  #last: { inputs: unknown[]; merge: Merge } | undefined

  constructor(stateDir: string, name: string) {
    super(stateDir, name)
    this.#taken = new JsonFile(join(stateDir, LOCAL, `${name}.taken`))
  }

  override read(fresh = false): unknown {
    return this.#merge(fresh).content
  }

  /** After a crash between the two writes, the same entries are only taken again. */
  override async update(change: (content: unknown) => unknown): Promise<void> {
    const { content: before, taken } = this.#merge(true)
    const content = change(before)
    if (content === undefined) return
    await this.write(content)
    // The change is stored by then, so it must not be reported as refused.
    if (taken) await this.#taken.write(taken).catch(() => {})
  }

  /** Writes the outer file after all, at the user's wish. What it then holds is no news to the working one. */
  async share(content: unknown): Promise<void> {
    await this.update((working) => working)
    await this.outer.write(content)
    await this.#taken.write(mergeLibraries([], content, undefined).taken ?? {})
  }

  /** A copy of a file that needs repair would need repair too. */
  override bringIn(): Promise<void> {
    return this.update((content) => entriesOf(content) && content)
  }

  #merge(fresh: boolean): Merge {
    const working = this.local.read(fresh)
    if (!this.outer.exists()) return { content: working }
    const inputs = [working, this.outer.read(fresh), this.#taken.read(fresh)] as const
    if (!this.#last?.inputs.every((input, index) => input === inputs[index]))
      this.#last = { inputs: [...inputs], merge: freeze(mergeLibraries(...inputs), true) }
    return this.#last.merge
  }
}
