import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { discard, makeFolder, storageError } from './disk.ts'
import { shieldFromGit } from './git-shield.ts'
import { JsonFile } from './json-file.ts'
import { LOCAL } from './layout.ts'

/**
 * Where a shared document is kept: in `_local/`, or until it is first written there, in the state folder itself.
 * Whoever changes it holds its lock.
 */
export class DocumentFiles {
  protected readonly local: JsonFile
  protected readonly outer: JsonFile
  readonly #stateDir: string

  constructor(stateDir: string, name: string) {
    this.#stateDir = stateDir
    this.local = new JsonFile(join(stateDir, LOCAL, name))
    this.outer = new JsonFile(join(stateDir, name))
  }

  read(fresh = false): unknown {
    const outer = this.isLeftBehind() ? this.outer.read(fresh) : undefined
    // Another process may have brought it in just then.
    return outer === undefined ? this.local.read(fresh) : outer
  }

  async update(change: (content: unknown) => unknown): Promise<void> {
    const content = change(this.read(true))
    if (content === undefined) return
    await this.write(content)
    discard(this.outer.path)
  }

  isLeftBehind(): boolean {
    return this.outer.exists() && !this.local.exists()
  }

  bringIn(): Promise<void> {
    return this.update((content) => content)
  }

  protected async write(content: unknown): Promise<void> {
    const folder = join(this.#stateDir, LOCAL)
    try {
      // A link may come with a cloned repository, and is never written through.
      if (lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) discard(folder)
      await makeFolder(folder)
    } catch (error) {
      throw storageError('write', folder, error)
    }
    shieldFromGit(this.#stateDir)
    await this.local.write(content)
  }
}
