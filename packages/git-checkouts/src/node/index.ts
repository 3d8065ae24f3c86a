export { GitCheckouts, type GitCheckoutsOptions } from './git-checkouts.ts'
export { type KeptWorkspace, keptWorkspaces, removeKept } from './strays.ts'
