import { cpus, totalmem } from 'node:os'
import { agents } from './agents.ts'
import { archives, finished } from './archives.ts'
import { boards, memory } from './boards.ts'
import { checkouts } from './checkouts.ts'
import { fixedTokens, jobs, lines, updates } from './dsh.ts'
import { landing } from './landing.ts'
import { learning } from './learning.ts'
import { long } from './long.ts'
import { panel } from './panel.ts'
import { schedules } from './schedules.ts'
import { writes } from './writes.ts'

const SECTIONS = {
  jobs,
  landing,
  lines,
  tokens: fixedTokens,
  long,
  learning,
  updates,
  agents,
  panel,
  boards,
  writes,
  archives,
  finished,
  memory,
  schedules,
  checkouts,
}

const asked = process.argv.slice(2)
if (asked.some((name) => !Object.hasOwn(SECTIONS, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(SECTIONS).join('] [')}]`)
  process.exit(2)
}
console.log(`${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`)
for (const [name, section] of Object.entries(SECTIONS)) {
  if (asked.length > 0 && !asked.includes(name)) continue
  console.log(`\n## ${name}\n`)
  await section()
}
