// What a page is shown. Views hold timestamps, never elapsed times, so that an unchanged team gives an unchanged view;
// and they hold reasons as data, which the page words in its reader's language.

export type { Cost, Price, Reason, Route, ToolClass, Usage, Wait } from '@agent-team/team-kernel'
export type { CheckRun, Level, Move, Pause, Refusal, Retro, Span } from '@agent-team/team-kernel/internal'
export type { ModelInfo } from '../host.ts'
export type { UserAction } from '../user-actions.ts'
export type * from './change-types.ts'
export type * from './client-types.ts'
export type * from './practice-types.ts'
export type { Roled } from './roled.ts'
export type * from './settings-types.ts'
export type * from './team-types.ts'
