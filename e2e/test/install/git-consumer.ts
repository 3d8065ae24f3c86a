// The same as consumer.ts, in the git repository ./project, where the member has a checkout.
import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Generate, LoopHost } from '@agent-team/team-runtime'
import { localShell, openWorkspace } from '@agent-team/team-runtime/node'

const plan = { name: 'Greeting', members: [{ name: 'ada' }], tasks: [{ subject: 'Greet' }], check: 'test -f hello.txt' }
const call = (tool: string, args: object) => ({ calls: [{ id: tool, name: `agent_teams_${tool}`, args }] })

const scriptedModel: Generate = async ({ who, messages }) => {
  if (!who) return call('create', plan)
  if (who.audience === 'captain') return { text: messages.at(-1)?.text }
  writeFileSync(resolve(who.directory ?? '', 'hello.txt'), 'Hello, world.\n')
  return call('update_task', { task_id: 't1', status: 'completed', output: 'Written.' })
}

const host = new LoopHost({
  generate: scriptedModel,
  run: localShell,
  runtime: (host) => openWorkspace({ workspace: resolve('project'), host }).runtime,
})
console.log(await host.ask('Have a team greet the world.'))
await host.close()
