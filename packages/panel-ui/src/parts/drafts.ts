import { useContext } from 'react'
import { createStore, useStore } from 'zustand'
import { ScopeContext, type Tab } from '../panel/scope.ts'

/** What a form is for. */
export interface Topic {
  /** Names the very question, result or line within the team. A draft returns only to a form with the same id. */
  id: string
  /** Tells the user what the text was for, once its form has gone. By default the form's label. */
  title?: string
  /** The task on whose page it is then shown as well. */
  taskId?: string
  /** Who would get it as a message. By default the captain. */
  to?: string
  /** It would make no sense as a message. The user is led back to its form, on this tab. */
  tab?: Tab
}

export interface Draft extends Topic {
  title: string
  teamId: string
  /** The values of the fields that the user has changed, by name. */
  fields: Record<string, string[]>
  /** All that was typed. */
  text: string
}

/** Each draft is stored apart, so that two pages cannot write over each other's. */
const PREFIX = 'agent-team-web:draft:'

export const draftKey = (teamId: string, id: string): string => `${PREFIX}${teamId}:${id}`

const isText = (value: unknown) => typeof value === 'string'

function parse(stored: string | null): Draft | undefined {
  try {
    const draft = JSON.parse(stored ?? '') as Draft
    const texts = [draft.id, draft.title, draft.teamId, draft.text, draft.to ?? '']
    return texts.every(isText) && Object.values(draft.fields).every((all) => all.every(isText)) ? draft : undefined
  } catch {
    return undefined
  }
}

interface Drafts {
  drafts: Record<string, Draft | undefined>
  /** How many forms stand for each key. */
  holders: Record<string, number>
  /** Its form went away while the user was in it. */
  interrupted?: string
}

function open() {
  const store = createStore<Drafts>(() => ({ drafts: {}, holders: {} }))
  const read = (key: string | null) => {
    if (key?.startsWith(PREFIX))
      store.setState(({ drafts }) => ({ drafts: { ...drafts, [key]: parse(localStorage.getItem(key)) } }))
  }
  try {
    Object.keys(localStorage).forEach(read)
    addEventListener('storage', ({ key }) => read(key))
  } catch {
    // Without storage, drafts last as long as the page.
  }
  return store
}

let opened: ReturnType<typeof open> | undefined
const store = () => (opened ??= open())

export const useDrafts = <T>(pick: (state: Drafts) => T): T => useStore(store(), pick)

/** Empty outside a team's page. */
export const useDraftTeam = (): string => useContext(ScopeContext)?.teamId ?? ''

/** Without a draft, forgets the one that was kept. */
export function keepDraft(key: string, draft?: Draft): void {
  store().setState(({ drafts }) => ({ drafts: { ...drafts, [key]: draft }, interrupted: undefined }))
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft))
    else localStorage.removeItem(key)
  } catch {
    // Storage is full or forbidden, and the page still has the draft.
  }
}

/** Until the returned function is called, the draft has a form, and is not listed as unsent. */
export function holdDraft(key: string): () => void {
  const add = (step: number) =>
    store().setState(({ holders }) => ({ holders: { ...holders, [key]: (holders[key] ?? 0) + step } }))
  add(1)
  return () => add(-1)
}

export const markInterrupted = (key?: string): void => store().setState({ interrupted: key })
