import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { onTestFinished, vi } from 'vitest'

/** Asked before each step that writes, with its name. Returns the code that the step fails with, if it is to. */
export type Faults = (step: string) => string | undefined

/** Simulates a failing disk under the real file system calls. Returns the way to mend it. */
export function breakDisk(faults: Faults): () => void {
  const step = (name: string) => {
    const code = faults(name)
    if (code) throw Object.assign(new Error(`${code}: simulated ${name}`), { code, syscall: name })
  }
  /** The same for a call that ends in a callback, as those of write-file-atomic do. */
  const breakCallback = (call: 'rename' | 'fsync', name: string) => {
    const real = fs[call] as (...args: unknown[]) => void
    return vi.spyOn(fs, call).mockImplementation((...args: unknown[]) => {
      step(name)
      real(...args)
    })
  }
  const { renameSync, rmSync } = fs
  const { open } = fs.promises
  const spies = [
    breakCallback('rename', 'rename'),
    breakCallback('fsync', 'sync'),
    vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
      step('rename')
      renameSync(from, to)
    }),
    vi.spyOn(fs, 'rmSync').mockImplementation((path, options) => {
      step('remove')
      rmSync(path, options)
    }),
    vi.spyOn(fs.promises, 'open').mockImplementation(async (path, flags, mode) => {
      step('open')
      const file = await open(path, flags, mode)
      const sync = file.sync.bind(file)
      const writeInHalves = async (data: string | Uint8Array) => {
        const bytes = Buffer.from(data)
        await file.write(bytes.subarray(0, bytes.length >> 1))
        step('write')
        await file.write(bytes.subarray(bytes.length >> 1))
      }
      return Object.assign(file, {
        writeFile: writeInHalves,
        appendFile: writeInHalves,
        sync: async () => {
          step(flags === 'r' ? 'sync folder' : 'sync')
          await sync()
        },
      })
    }),
  ]
  const mend = () => {
    for (const spy of spies) spy.mockRestore()
    syncBuiltinESMExports()
  }
  syncBuiltinESMExports()
  onTestFinished(mend)
  return mend
}

/** Runs `work` on a disk that fails at step `first`, and for a crash at all later ones. Says whether it got there. */
export async function failingAt(first: number, kind: 'full disk' | 'crash', work: () => Promise<unknown>) {
  let steps = 0
  const mend = breakDisk(() => (steps++ === first || (kind === 'crash' && steps > first) ? 'ENOSPC' : undefined))
  const error: unknown = await work().then(
    () => undefined,
    (fault) => fault,
  )
  mend()
  return { error, reached: steps > first }
}
