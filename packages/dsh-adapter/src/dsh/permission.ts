// DSH gives a subagent its parent's permission once, as it is created. These keep the two the same.
import type { Agent, Context, SandboxMode, SandboxPolicy } from './types.ts'

const NARROWEST_FIRST: (SandboxMode | undefined)[] = ['read-only', 'workspace-write', 'danger-full-access']

/** From 0.2.1: full access, with a model's review of each call. Its sandbox mode alone would drop that review. */
const REVIEWED = 'auto'

function permissionOf(ctx: Context, { session }: Agent) {
  const presets = ctx.get('permissionPresets')
  return {
    mode: ctx.get('sandboxPolicy')?.resolve({ session }).mode,
    preset: presets?.registerAuto ? presets.current(session) : undefined,
  }
}

export const isReadOnly = (ctx: Context, agent: Agent): boolean => permissionOf(ctx, agent).mode === 'read-only'

export const hasSandbox = (ctx: Context, agent: Agent): boolean =>
  ctx.get('shell')?.sandboxMode !== undefined && permissionOf(ctx, agent).mode !== undefined

/** A child that may not edit is held to reading, whatever its parent may do. */
function wantedFor(ctx: Context, parent: Agent, child: Agent, mayEdit: boolean): ReturnType<typeof permissionOf> {
  const parents = permissionOf(ctx, parent)
  return mayEdit ? parents : { mode: parents.mode && 'read-only', preset: permissionOf(ctx, child).preset }
}

/** An agent's sandbox, rooted elsewhere, for a command that is no tool call. Nothing would review that, so it stays confined. */
export function policyFor(ctx: Context, agent: Agent, workspaceRoot: string): SandboxPolicy | undefined {
  const { mode, preset } = permissionOf(ctx, agent)
  return (
    mode && { mode: preset === REVIEWED && mode === 'danger-full-access' ? 'workspace-write' : mode, workspaceRoot }
  )
}

/** How the permission that the child should have compares with the one it has, if they differ. */
export function permissionChange(
  ctx: Context,
  parent: Agent,
  child: Agent,
  mayEdit = true,
): 'narrower' | 'other' | undefined {
  const [wanted, held] = [wantedFor(ctx, parent, child, mayEdit), permissionOf(ctx, child)]
  if (NARROWEST_FIRST.indexOf(wanted.mode) < NARROWEST_FIRST.indexOf(held.mode)) return 'narrower'
  const sameReview = (wanted.preset === REVIEWED) === (held.preset === REVIEWED)
  return wanted.mode === held.mode && sameReview ? undefined : 'other'
}

/** Writes the events that DSH's own delegation writes. DSH refuses a new mode while the child has a terminal open. */
export function copyPermission(ctx: Context, parent: Agent, child: Agent, mayEdit = true): void {
  const [{ mode, preset }, held] = [wantedFor(ctx, parent, child, mayEdit), permissionOf(ctx, child)]
  if (mayEdit && preset && [preset, held.preset].includes(REVIEWED))
    child.session.append('permission/preset', { preset })
  if (mode && mode !== held.mode) child.session.append('sandbox/mode', { mode, source: 'delegation' })
}
