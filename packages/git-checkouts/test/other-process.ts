import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { GitCheckouts } from '../src/node/index.ts'
import { watchSteps } from './steps.ts'

const [workspace = '', home = '', job, ...args] = process.argv.slice(2)
const checkouts = new GitCheckouts({ workspace, home })

if (job === 'die-in-write') {
  const [from = '', to = '', path = ''] = args
  const old = readFileSync(join(workspace, path), 'utf8')
  watchSteps(() => {
    if (readFileSync(join(workspace, path), 'utf8') !== old) process.kill(process.pid, 'SIGKILL')
  })
  await checkouts.inTurn(() => checkouts.write('killed', { from, to }))
} else {
  const [name = ''] = args
  const checkout = { group: name, name }
  for (let round = 0; round < 3; round++)
    await checkouts.inTurn(async () => {
      await checkouts.prepare(checkout, { start: await checkouts.snapshot() })
      const file = join(checkouts.directoryOf(checkout), 'count')
      writeFileSync(file, String(Number(readFileSync(file, 'utf8')) + 1))
      const { blocked } = await checkouts.write(`${name} ${round}`, await checkouts.capture(checkout))
      if (blocked.length > 0) process.exit(1)
    })
}
