// One file's diff, by the names of its two contents. No path is given to git, so none can lead anywhere else.
import type { Sides } from '../port.ts'
import { type Decoded, LINE_CHARS, type Reader } from '../unified.ts'
import type { Objects } from './objects.ts'
import { readable } from './paths.ts'
import { checkNames } from './trees.ts'

/** A character has up to four bytes. */
const KEPT_BYTES = 4 * LINE_CHARS + 8

export async function readDiff<T>(objects: Objects, { before, after }: Sides, reader: Reader<T>): Promise<T> {
  const ids = await Promise.all([before, after].map(async (side) => side?.id ?? objects.write('blob', Buffer.alloc(0))))
  checkNames(...ids)
  let line = ''
  const decode = (): Decoded => {
    const cut = line.length >= KEPT_BYTES
    return { ...readable(line.slice(1), cut), ...(cut && { cut }) }
  }
  function read(chunk: Buffer): void {
    for (let at = 0; at < chunk.length; ) {
      const feed = chunk.indexOf(10, at)
      const end = feed < 0 ? chunk.length : feed
      line += chunk.toString('latin1', at, Math.min(end, at + KEPT_BYTES - line.length))
      if (feed < 0) return
      reader.take(line.charAt(0), decode)
      line = ''
      at = feed + 1
    }
  }
  await objects.git(['diff', '--no-ext-diff', '--no-textconv', '--no-color', '--unified=3', ...ids, '--'], { read })
  return reader.result()
}
