import type { Reason } from '@agent-team/team-kernel'
import { forModel, type Locale, messageOf, type Refusal } from '@agent-team/team-kernel/internal'

export const reasonText = (reason: Reason | Refusal, _locale: Locale): string => forModel(reason)
export const errorText = (error: unknown, _locale: Locale): string => messageOf(error)
