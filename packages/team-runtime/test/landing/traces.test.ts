import { expect, test } from 'vitest'
import { withoutTrace } from '../../src/landing/traces.ts'

const LINE = 'if (options.trim) string = string.slice(start, length)'

test.for([
  ['renamed in part', ['if (options.trim) text = text.slice(start, length)'], false],
  ['parted by a formatter', ['if (options.trim)', 'string = string', '.slice(', 'start,', 'length)'], false],
  ['gone, though each word is somewhere', ['start()', 'options = trim', 'if (length)', 'slice(string)'], true],
] as const)('a line that is %s', ([, written, isLost]) => {
  expect(withoutTrace([LINE], [...written])).toEqual(isLost ? [LINE] : [])
})
