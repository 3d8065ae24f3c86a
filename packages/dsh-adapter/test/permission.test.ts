import { expect, test } from 'vitest'
import { copyPermission, permissionChange } from '../src/dsh/permission.ts'
import type { Agent, Context } from '../src/dsh/types.ts'

interface State {
  mode: string
  preset: string
}

/** As on 0.2.1, where `auto` is full access with a review of each call. */
const services = {
  sandboxPolicy: { resolve: ({ session }: { session: State }) => session },
  permissionPresets: { registerAuto() {}, current: (session: State) => session.preset },
}
const ctx = { get: (name: keyof typeof services) => services[name] } as unknown as Context

function agentUnder(preset: string) {
  const session = {
    preset,
    mode: preset === 'auto' ? 'danger-full-access' : preset,
    append: (_: string, data: object): unknown => Object.assign(session, data),
  }
  return { session } as unknown as Agent
}

test.for([
  ['workspace-write', 'auto', 'other'],
  ['danger-full-access', 'auto', 'other'],
  ['auto', 'danger-full-access', 'other'],
  ['auto', 'read-only', 'narrower'],
] as const)('from %s to %s, the review of calls goes with the mode', ([before, after, change]) => {
  const [captain, member] = [agentUnder(after), agentUnder(before)]
  expect(permissionChange(ctx, captain, member)).toBe(change)
  copyPermission(ctx, captain, member)
  expect(member.session).toMatchObject({ preset: after })
  expect(permissionChange(ctx, captain, member)).toBeUndefined()
})
