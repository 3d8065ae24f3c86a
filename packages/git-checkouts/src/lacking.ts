import type { CommitOutcome } from './port.ts'

/** Those of a change's `needs` that have been left out of the branch. */
export const lacking = (results: CommitOutcome['results'], needs: number[] = []): number[] =>
  needs.filter((at) => results[at]?.conflicts ?? results[at]?.lacks)
