export { GitCheckouts, type GitCheckoutsOptions } from './git-checkouts.ts'
export { defaultHome } from './layout.ts'
export { type KeptWorkspace, keptWorkspaces, removeKept } from './strays.ts'
