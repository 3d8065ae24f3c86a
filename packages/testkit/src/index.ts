export { whyAgentsUnavailable } from './agents/install.ts'
export { hasOnlyLoopback, withOnlyLoopback } from './agents/namespace.ts'
export { agentPrograms } from './agents/programs.ts'
export { CACHE, cached, REPOSITORY, runInstaller } from './cache.ts'
export { launchChromium } from './chromium.ts'
export { guardedDir, scratchDir } from './cleanup.ts'
export { openConversation } from './conversation-page.ts'
export { whyNotReadyOffline, whyUnavailable } from './dsh/availability.ts'
export { tokensWithoutPlugin } from './dsh/baseline.ts'
export type { CommandResult, Session, SessionEvent } from './dsh/client.ts'
export { playHeadless, runHeadless, startHeadless } from './dsh/headless.ts'
export { installDsh, PLUGIN_TARBALL } from './dsh/install.ts'
export { type DshOptions, type DshProcess, environmentFor } from './dsh/launch.ts'
export { chosenVersion, DSH_VERSIONS, type DshVersion, NPM_VERSION, type PatchRow } from './dsh/releases.ts'
export { loginHeaders, rpc, signIn } from './dsh/rpc.ts'
export { type DshWeb, startWeb } from './dsh/web.ts'
export { withLock } from './lock.ts'
export { call, type Fault, type Gate, gate, type Reply, type ReplyLike, type ToolCall } from './model/reply.ts'
export type { Message, ModelRequest, ToolResult } from './model/request.ts'
export { type ModelServer, type Script, startModel } from './model/server.ts'
export { fixedTokensOf, type Tokens, totalTokens } from './model/tokens.ts'
export { descendantsOf, livingProcesses } from './processes.ts'
export { shownIn } from './relay/page.ts'
export { relayScript } from './relay/relay.ts'
export { initRepository, scratchRepository } from './repository.ts'
export { quoted } from './shell.ts'
export { type LongJobOptions, longJob } from './team/long-job.ts'
export { type Brief, currentBrief, digestsIn, isFinalDigest, isMember } from './team/protocol.ts'
export { type ReferenceJobOptions, referenceJob } from './team/reference-job.ts'
export {
  FINAL_ANSWER,
  type Plan,
  type PlannedTask,
  type TeamModelOptions,
  type Turn,
  teamModel,
} from './team/team-model.ts'
export { waitFor } from './wait-for.ts'
