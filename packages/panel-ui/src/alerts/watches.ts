import { createJSONStorage, persist } from 'zustand/middleware'
import { createStore } from 'zustand/vanilla'

const MOST_WATCHED = 10

/** A team that was at work while this tab showed it, and what the tab's title says for it. */
export interface Watch {
  teamId: string
  sessionId: string
  mark?: string
}

/** Without `watch`, the team is watched no longer. */
export type Change = (teamId: string, watch: Omit<Watch, 'teamId'> | undefined) => void

/** They outlast a reload, which DSH does by itself when it restarts. */
export const createWatches = () =>
  createStore<{ watches: Watch[]; onChange: Change }>()(
    persist(
      (set) => ({
        watches: [],
        onChange: (teamId, watch) =>
          set(({ watches }) => {
            const known = watches.find((each) => each.teamId === teamId)
            const others = watches.filter((each) => each !== known)
            return { watches: watch ? [...others, { ...known, ...watch, teamId }].slice(-MOST_WATCHED) : others }
          }),
      }),
      { name: 'agent-team-web:watches', storage: createJSONStorage(() => sessionStorage) },
    ),
  )
