export type { Checkouts } from '@agent-team/git-checkouts'
export { DEFAULT_ESTIMATES, type Estimates } from '@agent-team/retro-engine'
export * from './host.ts'
export { movePaths } from './landing/paths.ts'
export { LoopHost, type LoopHostOptions } from './loop-host/loop-host.ts'
export type * from './loop-host/types.ts'
export { ROLES } from './roles.ts'
export { type RuntimeOptions, systemClock, TeamRuntime } from './runtime.ts'
export {
  applySettingsChange,
  overlaySettings,
  settingsChangeSchema,
  settingsView,
  type TeamSettings,
  teamSettingsSchema,
} from './settings.ts'
export { builtInTemplates, type Template, type TemplateSource } from './templates/index.ts'
export { toolsFor } from './tools/catalog.ts'
export type { ToolResult, ToolSpec } from './tools/tool.ts'
export { type UserAction, userActionSchema } from './user-actions.ts'
export { flagNotes } from './view/flag-notes.ts'
export { isAllDone } from './view/progress.ts'
export { Views } from './view/views.ts'
export { CAPTAIN_PROTOCOL, memberInstructions, readOnlyRefusal, toolLimit } from './words/protocol.ts'
export { inline, quote } from './words/quote.ts'
