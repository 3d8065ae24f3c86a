import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { deflate, inflateSync } from 'node:zlib'
import { statOf, unless, writeWhole } from './disk.ts'
import { breathe } from './pace.ts'
import type { Git } from './program.ts'

type ObjectType = 'blob' | 'tree' | 'commit'

const MAX_DIRECT_READS = 200
const MAX_DIRECT_BYTES = 256_000

export interface GitObject {
  /** In pieces, because joining those of a large file would hold the event loop. */
  data: Buffer[]
}

/**
 * A folder of git objects. Small ones are read and written directly, which takes a fraction of the time of starting
 * git.
 */
export class Objects {
  readonly folder: string
  readonly hash: string
  readonly git: Git

  constructor(folder: string, hash: string, git: Git) {
    this.folder = folder
    this.hash = hash
    this.git = git
  }

  idOf(type: ObjectType, data: Buffer): string {
    return createHash(this.hash).update(`${type} ${data.length}\0`).update(data).digest('hex')
  }

  async write(type: ObjectType, data: Buffer): Promise<string> {
    const id = this.idOf(type, data)
    const folder = join(this.folder, id.slice(0, 2))
    const file = join(folder, id.slice(2))
    if (statOf(file)?.size) return id
    if (!statOf(folder)) await mkdir(folder).catch(unless('EEXIST'))
    const whole = Buffer.concat([Buffer.from(`${type} ${data.length}\0`), data])
    await writeWhole(file, await promisify(deflate)(whole, { level: 1 }))
    return id
  }

  /** Those of `ids` that are not here. */
  async lacking(ids: string[]): Promise<string[]> {
    const notLoose = ids.filter((id) => !statOf(join(this.folder, id.slice(0, 2), id.slice(2))))
    if (notLoose.length === 0) return []
    const { output } = await this.git(['cat-file', '--batch-check'], { input: `${notLoose.join('\n')}\n` })
    return output.match(/^\w+(?= missing$)/gm) ?? []
  }

  async read(ids: Iterable<string>): Promise<Map<string, GitObject>> {
    const found = new Map<string, GitObject>()
    const names: string[] = []
    for (const id of new Set(ids)) {
      const object = found.size + names.length < MAX_DIRECT_READS ? this.#readLoose(id) : undefined
      if (object) found.set(id, object)
      else names.push(id)
      await breathe()
    }
    if (names.length === 0) return found
    let header = ''
    let current: GitObject | undefined
    let left = 0
    function read(chunk: Buffer): void {
      for (let at = 0; at < chunk.length; ) {
        if (current) {
          // A line feed follows the contents.
          const taken = Math.min(left, chunk.length - at)
          left -= taken
          current.data.push(chunk.subarray(at, at + taken - (left === 0 ? 1 : 0)))
          at += taken
          if (left === 0) current = undefined
          continue
        }
        const end = chunk.indexOf(10, at)
        header += chunk.toString('latin1', at, end < 0 ? chunk.length : end)
        if (end < 0) return
        const [id = '', , size] = header.split(' ')
        header = ''
        at = end + 1
        if (size === undefined) continue
        found.set(id, (current = { data: [] }))
        left = Number(size) + 1
      }
    }
    await this.git(['cat-file', '--batch', '--buffer'], { input: `${names.join('\n')}\n`, read })
    const lost = names.find((id) => !found.has(id))
    if (lost) throw new Error(`The snapshots of this workspace lack the object ${lost}.`)
    return found
  }

  #readLoose(id: string): GitObject | undefined {
    const file = join(this.folder, id.slice(0, 2), id.slice(2))
    try {
      const stats = statOf(file)
      if (!stats?.isFile() || stats.size > MAX_DIRECT_BYTES) return undefined
      const whole = inflateSync(readFileSync(file), { maxOutputLength: MAX_DIRECT_BYTES })
      return { data: [whole.subarray(whole.indexOf(0) + 1)] }
    } catch {
      // Git reads a larger one, and says what is wrong with a damaged one.
      return undefined
    }
  }
}

export const bytesOf = (object: GitObject | undefined): Buffer => Buffer.concat(object?.data ?? [])

export function commitOf(tree: string, parent: string | undefined, seconds: number, message: string): Buffer {
  const by = `Agent Team <agent-team@localhost> ${seconds} +0000`
  const parents = parent ? `parent ${parent}\n` : ''
  return Buffer.from(`tree ${tree}\n${parents}author ${by}\ncommitter ${by}\n\n${message}\n`)
}
