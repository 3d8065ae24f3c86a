// The parts of DSH's browser API that this half uses, written by hand because it imports nothing from DSH.
// What is optional here exists on some lines only.
import type { ComponentType } from 'react'

export interface SubagentAddress {
  parentSessionId: string
  childSessionId: string
  mode: 'continuable'
}

export interface SessionList {
  /** Up to 0.1.5. */
  current?: string
  /** From 0.1.7, the conversation on screen is the one that the main view retains. */
  byId: Record<string, { id: string; retainedBy?: { mainView?: number } }>
}

export interface Sessions {
  list: { getSnapshot(): SessionList; subscribe(listener: () => void): () => void }
  /** These three up to 0.1.5. */
  open?(sessionId: string): void
  refreshSubagents?(parentSessionId: string): Promise<void>
  openSubagent?(address: SubagentAddress): void
}

export interface SessionEvent {
  type: string
  seq: number
  data: unknown
}

export interface NodeMatch {
  event: SessionEvent
}

export interface NodeContext<State> {
  key: string
  id: string
  start: NodeMatch | undefined
  state: State | undefined
}

/** Folds a conversation's events into the nodes of its chat. */
export interface NodeDefinition<State> {
  kind: string
  target: 'chat'
  match(event: SessionEvent): { id: string; role: 'start' | 'update' } | null
  start(context: NodeContext<State>, match: NodeMatch): State
  update(context: NodeContext<State> & { state: State }, match: NodeMatch): State
  buildViewNode(context: NodeContext<State>): object | null
}

interface NodeRegistry {
  register<State>(definition: NodeDefinition<State>): unknown
}

export interface SlotEntry {
  name: string
  /** In a list slot. */
  id?: string
  order?: number
  label?: () => string
  /** In a keyed slot. */
  key?: string
  /** Gives the component a `t` for this namespace, and draws it again when the language changes. */
  locale?: string
}

interface OptionalServices {
  /** rc.8. */
  conversationEvents: NodeRegistry
  /** From 0.1.2. */
  uiConversation: { events: NodeRegistry }
  uiWorkspace: { openSession?(target: string | SubagentAddress): void }
  layout: { selectPanel?(panel: null): void }
}

export interface ClientContext {
  slots: {
    inject(name: string, register: () => () => void): unknown
    register<Props>(entry: SlotEntry, component: ComponentType<Props>): () => void
  }
  sessions: Sessions
  locale: { register(namespace: string, dictionaries: Record<string, Record<string, string>>): () => void }
  effect(start: () => () => void): unknown
  get<Name extends keyof OptionalServices>(name: Name): OptionalServices[Name] | undefined
  /** Runs `use` while the service exists, which may be never. */
  inject<Name extends keyof OptionalServices>(
    names: [Name],
    use: (scope: ClientContext & Pick<OptionalServices, Name>) => void,
  ): unknown
}
