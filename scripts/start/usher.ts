import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type PatchRow, waitFor } from '@agent-team/testkit'
import type { UsherFiles } from './usher/plugin.ts'

/** Leads browsers to one conversation, and tells when the first has come. DSH must be started with its `patch`. */
export function createUsher(folder: string) {
  const config: UsherFiles = { session: join(folder, 'usher-session'), arrival: join(folder, 'usher-arrival') }
  const leadTo = (sessionId: string) => writeFileSync(config.session, sessionId)
  leadTo('')
  const patch: PatchRow[] = [
    { insert: [{ id: 'sample-usher', name: import.meta.resolve('./usher/plugin.ts'), config }] },
  ]
  const arrival = () => waitFor(() => existsSync(config.arrival), { timeoutMs: Infinity, intervalMs: 100 })
  return { patch, leadTo, arrival }
}
