import { expect, test } from 'vitest'
import { patchedPaths } from '../src/dsh/file-tools.ts'
import type { ToolCall } from '../src/dsh/types.ts'

test.for(['\n', '\r\n'])('every file of a patch is found, and none in its content (%j)', (lineEnd) => {
  const input = [
    '*** Begin Patch',
    '*** Add File: new file.txt',
    '+*** Delete File: quoted.txt',
    '*** Update File: old.txt',
    '*** Move to: moved.txt',
    '*** Delete File: gone.txt',
    '*** End Patch',
  ].join(lineEnd)
  const call = { name: 'apply_patch', arguments: { input } } as ToolCall
  expect(patchedPaths(call)).toEqual(['new file.txt', 'old.txt', 'moved.txt', 'gone.txt'])
})
