import type { ToolClass } from '@agent-team/team-kernel'
import type { Locale, Move } from '@agent-team/team-kernel/internal'
import { CATALOGUES, type Naming, seatName, spaced, taskName } from './naming.ts'
import { reasonText } from './reasons.ts'

export function moveText({ member, from, to, cause, taskId }: Move, locale: Locale, naming: Naming = {}): string {
  const words = CATALOGUES[locale]
  const seat = seatName(member, locale, naming)
  if (!cause) return words.movedBack(seat, to)
  const move = spaced(words.moved(seat, from, to, taskId && taskName(taskId, naming)), locale)
  return `${move}${words.colon}${reasonText(cause, locale, naming)}`
}

export function toolsText(tools: readonly ToolClass[], locale: Locale): string {
  const words = CATALOGUES[locale]
  const limit = words.toolsOnly(tools.map((each) => words.toolClasses[each]).join(words.comma))
  return tools.includes('execute') && !tools.includes('network') ? limit + words.shellIsOnline : limit
}
