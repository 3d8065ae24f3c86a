import type { TaskArgs } from '../../src/tools/plan-args.ts'
import { IGNORED, SETUP } from './project.ts'
import type { Scene } from './scene.ts'

export const ROLES = ['engineer', 'researcher', 'qa'] as const
/** Plain folders, so that the checks can tell an overlap without the kernel's help. */
export const FOLDERS = ['src', 'src/api', 'src/ui', 'docs'] as const

export function randomTask(scene: Scene, earlier: string[], members: { name: string; role?: string }[]): TaskArgs {
  const { dice } = scene
  const taker = dice.pick(members)
  return {
    subject: scene.unique('subject'),
    dependencies: earlier.filter(() => dice.chance(1 / (earlier.length + 1))),
    ...dice.pick([{}, {}, {}, {}, { role: taker?.role }, { assignee: taker?.name }, { assignee: 'captain' }]),
    // The captain works in the files that others' work lands in.
    ...(scene.project && dice.maybe(0.1, { assignee: 'captain', role: undefined })),
    ...dice.pick([{}, {}, {}, {}, {}, { risk: 'high' as const }, { milestone: true }]),
    ...dice.pick([{}, { writes: [dice.pick(FOLDERS)] }, { writes: [dice.pick(FOLDERS)] }, { read_only: true }]),
    ...(scene.project && dice.maybe(0.3, { writes: [IGNORED], read_only: undefined })),
    check: dice.maybe(0.2, 'npm test'),
    estimate_level: dice.maybe(0.3, 'S' as const),
  }
}

/** The arguments of `create`. */
export function randomPlan(scene: Scene) {
  const { dice } = scene
  const members = ['ada', 'bo', 'cy', 'di']
    .slice(0, dice.between(1, 4))
    .map((name) => ({ name, role: dice.pick(ROLES) }))
  const keys = ['a', 'b', 'c', 'd', 'e', 'f', 'g'].slice(0, dice.between(1, 7))
  const tasks = keys.map((key, index) => ({ key, ...randomTask(scene, keys.slice(0, index), members) }))
  const gated = tasks.some(({ risk, milestone }) => risk ?? milestone)
  return {
    name: 'simulated',
    goal: 'Do the tasks.',
    mode: dice.pick(['standard', 'governed', gated ? 'standard' : 'light']),
    members: members.map((member) => ({ ...member, ...dice.maybe(0.25, { provider: 'other', model: 'plain' }) })),
    tasks,
    check: dice.maybe(0.6, 'test all'),
    setup: dice.maybe(0.3, SETUP),
    approval: dice.maybe(0.2, true),
    budget_tokens: dice.maybe(0.15, dice.between(300, 3000)),
  }
}
