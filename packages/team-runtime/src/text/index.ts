// What a person reads, in English and Chinese. It imports only types from outside this folder, so a page can bundle it.
export { LANDING_WORDS } from './landing.ts'
export { moveText, toolsText } from './members.ts'
export { money } from './money.ts'
export { type Naming, seatName, spaced } from './naming.ts'
export { errorText, reasonText } from './reasons.ts'
export { countText, leftOutText } from './usage.ts'
export { visible, visibleRequest } from './visible.ts'
export { clockTime, dateTime, ownCause, waitParts, waitText } from './waits.ts'
export { STATUS_IN_CHINESE } from './zh.ts'

/** The last line of a tool's result, if the captain's `say` is to be shown. A page that has only the log goes by it. */
export const SAID = 'The user has been shown your line.'
