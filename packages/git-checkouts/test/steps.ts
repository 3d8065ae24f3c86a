import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { nativeFs } from '../src/node/native.ts'

const CHANGES = ['rename', 'link', 'symlink', 'unlink', 'mkdir', 'rmdir', 'writeFile', 'chmod']

/** Calls `before` ahead of each call that changes the disk, with its number from 1. Gives the way to stop. */
export function watchSteps(before: (step: number) => void): () => void {
  let step = 0
  let inside = false
  function announce(): void {
    if (inside) return
    inside = true
    try {
      before(++step)
    } finally {
      inside = false
    }
  }
  const { renameSync, linkSync, unlinkSync } = fs
  const originals = [{ ...fs.promises }, { renameSync, linkSync, unlinkSync }, { swapSync: nativeFs().swapSync }]
  const patch = (module: object, name: string, isAsync: boolean) => {
    const original = Reflect.get(module, name) as (...args: unknown[]) => unknown
    const watched = (...args: unknown[]) => (announce(), original(...args))
    Reflect.set(module, name, isAsync ? async (...args: unknown[]) => watched(...args) : watched)
  }
  for (const name of CHANGES) patch(fs.promises, name, true)
  for (const name of ['renameSync', 'linkSync', 'unlinkSync']) patch(fs, name, false)
  patch(nativeFs(), 'swapSync', false)
  syncBuiltinESMExports()
  return () => {
    for (const name of CHANGES) Reflect.set(fs.promises, name, Reflect.get(originals[0] ?? {}, name))
    Object.assign(fs, originals[1])
    Object.assign(nativeFs(), originals[2])
    syncBuiltinESMExports()
  }
}
