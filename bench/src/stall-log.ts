// Loaded into DSH before its own code. It notes each time that the event loop was held: from when, and for how long.
import { appendFileSync } from 'node:fs'

const TICK_MS = 2
const NOTED_MS = 10
const now = () => performance.timeOrigin + performance.now()
const { STALL_LOG = '' } = process.env

// The programs that DSH starts are not the host.
delete process.env.NODE_OPTIONS
let last = now()
setInterval(() => {
  const gap = now() - last
  if (gap > NOTED_MS) appendFileSync(STALL_LOG, `${last} ${gap}\n`)
  last = now()
}, TICK_MS).unref()
