export { GitCheckouts, type GitCheckoutsOptions } from './git-checkouts.ts'
export { defaultHome, topOf } from './layout.ts'
export { type KeptWorkspace, keptWorkspaces, removeKept } from './strays.ts'
