// What a landing, an undo or a putting back leaves beside a file.
import type { Copy } from '@agent-team/git-checkouts'

/** What common file systems allow one name. */
const NAME_BYTES = 255

export const isSpareCopy = (path: string): boolean => /\.before-(captain|t\d+|undo)-\w+$/.test(path)

/** Names for the files as they were in `tree`, before `what`. One that has to be shortened is numbered, to stay unique. */
export const spareCopies = (paths: string[], what: string, tree: string): Copy[] =>
  paths.map((path, at) => {
    const ending = `.before-${what}-${tree.slice(0, 7)}`
    const start = path.lastIndexOf('/') + 1
    const fitting = (tail: string) =>
      start + new TextEncoder().encodeInto(path.slice(start), new Uint8Array(NAME_BYTES - tail.length)).read
    const tail = fitting(ending) === path.length ? ending : `~${at + 1}${ending}`
    return { path, as: path.slice(0, fitting(tail)) + tail }
  })
