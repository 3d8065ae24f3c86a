// A DSH plugin for tests. In a workspace with the file `prompt-in-gap`, it sends that file's text as the user's prompt
// at the worst moment: just after a subagent's notice, which is taken back, has tried to wake the idle captain.
import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '@agent-team/dsh-adapter'

export function apply(ctx: Context): void {
  ctx.on('agent/inbox/inserted', ({ agent, message }) => {
    const file = join(agent.session.header.cwd ?? '', 'prompt-in-gap')
    if (message.source.kind !== 'subagent-settled' || agent.status !== 'idle' || !existsSync(file)) return
    const text = readFileSync(file, 'utf8')
    rmSync(file)
    // By the next microtask DSH has acted on that wake.
    queueMicrotask(() =>
      agent.followup({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } }),
    )
  })
}
