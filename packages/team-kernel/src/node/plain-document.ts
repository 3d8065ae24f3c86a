import { join } from 'node:path'
import type { SharedDocument } from '../store/store.ts'
import { JsonFile } from './json-file.ts'
import { Locks } from './locks.ts'

/** A JSON file that processes share outside any workspace, where it needs no hiding from git. */
export function plainDocument(folder: string, name: string): SharedDocument {
  const [file, locks] = [new JsonFile(join(folder, name)), new Locks(folder)]
  return {
    read: () => file.read(false),
    update: (change) =>
      locks.hold(name, async () => {
        const content = change(file.read(true))
        if (content !== undefined) await file.write(content)
      }),
  }
}
