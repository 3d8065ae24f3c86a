// Run in a process of its own, so that nothing is read, compiled or loaded yet. Prints its timings as JSON.
import { setTimeout as sleep } from 'node:timers/promises'
import { timed } from './figures.ts'
import { readSeries } from './series.ts'
import { Workspace } from './workspace.ts'

const workspace = new Workspace(process.argv[2])
const { runtime } = workspace
if (process.argv[3] === 'started') {
  await runtime.catchUp()
  // A captain takes longer than this to plan.
  await sleep(1000)
}
const works = readSeries('tuning-java.json').jobs.flatMap(({ tasks }) => tasks)
const tasks = works.map(({ subject, description, writes }) => ({ subject, description, writes }))
const plan = { name: 'First', mode: 'light', members: [{ name: 'ada' }], tasks }
const { teamId = '' } = await runtime.call('captain', 'agent_teams_create', plan)
const id = workspace.team(teamId).members[0]?.id ?? ''
const step = () => timed(() => runtime.beforeStep(id, { turn: 'one', input: 'other' }))

const first = await step()
const { command = '', output = '' } = works.findLast(({ failure }) => failure?.mistake)?.failure ?? {}
runtime.activity(id, { kind: 'tool_failed', command, output })
const remedy = await step()
runtime.activity(id, { kind: 'tool_done', read: works[0]?.touches[0] })
const read = await step()
const next = await timed(await workspace.next(teamId))
await runtime.close()
console.log(
  JSON.stringify({
    "A process's first brief": first,
    'Then the first step after a failure': remedy,
    'A step after a file is read': read,
    'A finishing call, with the next brief': next,
  }),
)
