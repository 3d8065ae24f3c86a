// What was typed into the settings and is not saved, by row. It outlasts the page and a reload of the tab.
import { createJSONStorage, persist } from 'zustand/middleware'
import { createStore } from 'zustand/vanilla'

type Unsaved = Record<string, string[] | undefined>

const store = createStore<Unsaved>()(
  persist(() => ({}), { name: 'agent-team-web:unsaved-settings', storage: createJSONStorage(() => sessionStorage) }),
)

export const unsavedTexts = (row: string): string[] | undefined => store.getState()[row]

export const keepUnsaved = (row: string, texts: string[] | undefined): void => void store.setState({ [row]: texts })
