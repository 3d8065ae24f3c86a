import assert from 'node:assert/strict'
import { test } from 'node:test'
import { split } from '../src/split.js'

await test('an even bill gives equal shares', () => {
  assert.deepEqual(split(900, 3), [300, 300, 300])
})

await test('the first shares take the cents that are left over', { todo: true }, () => {
  assert.deepEqual(split(1000, 3), [334, 333, 333])
  assert.deepEqual(split(1001, 3), [334, 334, 333])
})
