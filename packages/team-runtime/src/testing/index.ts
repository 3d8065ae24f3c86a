export { MemoryCheckouts } from '@agent-team/git-checkouts'
export { type HostCheck, hostChecks } from '../conformance/checks.ts'
export type { CheckedHost, CheckModel, CheckReply, CheckRequest, StartHost } from '../conformance/trial.ts'
export { workOf } from '../landing/seat-trees.ts'
export { SimulatedClock, settled } from './clock.ts'
export {
  diligentModel,
  type Entry,
  type SimulatedModel,
  type SimulatedReply,
  type SimulatedRequest,
} from './model.ts'
export { type HostedRuntime, SimulatedHost, type SimulatedHostOptions } from './simulated-host.ts'
