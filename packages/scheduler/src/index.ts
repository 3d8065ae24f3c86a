export type { Chore } from './chores.ts'
export { criticalPath, type Duration, remainingPaths } from './paths.ts'
export { type Plan, plan } from './plan.ts'
export type { Presence, Situation } from './situation.ts'
