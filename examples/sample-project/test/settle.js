import assert from 'node:assert/strict'
import { test } from 'node:test'
import { settle } from '../src/settle.js'

const payments = (owed) => settle(new Map(Object.entries(owed)))

await test('nobody pays when everyone is even', { todo: true }, () => {
  assert.deepEqual(payments({ Ana: 0, Bo: 0 }), [])
})

await test('debtors pay creditors, in order, until everyone is even', { todo: true }, () => {
  assert.deepEqual(payments({ Ana: 500, Bo: -700, Cy: 300, Di: -100 }), [
    { from: 'Bo', to: 'Ana', cents: 500 },
    { from: 'Bo', to: 'Cy', cents: 200 },
    { from: 'Di', to: 'Cy', cents: 100 },
  ])
})
