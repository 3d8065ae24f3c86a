// The browser API of DSH 0.2.2, which cannot be installed, simulated from its source. It refuses what that refuses.
import { act, cleanup, render } from '@testing-library/react'
import { type ComponentType, useSyncExternalStore } from 'react'
import { onTestFinished } from 'vitest'
import type { ClientContext, NodeDefinition, SlotEntry, SubagentAddress } from '../../src/client/dsh.ts'
import { apply, inject } from '../../src/client/index.tsx'

const SLOTS: Record<string, 'id' | 'key'> = {
  'shell.overlay': 'id',
  'settings.section': 'id',
  'settings.section.icon': 'id',
  'settings.action': 'id',
  'conversation.chat.node': 'key',
  'conversation.chat.commandview': 'key',
}
const FALLBACKS: Record<string, string> = { 'zh-TW': 'zh' }

/** Loads the plugin into a page, on the conversation `captain`, whose one child is `ada`. */
export function openPage() {
  const listeners = new Set<() => void>()
  const subscribe = (listener: () => void) => {
    listeners.add(listener)
    return () => void listeners.delete(listener)
  }
  const state = { current: 'captain' as string | undefined, language: 'en', otherPageInFront: true }
  const change = (next: Partial<typeof state>) =>
    act(() => {
      Object.assign(state, next)
      for (const listener of listeners) listener()
    })

  function show(target: string | SubagentAddress) {
    if (typeof target === 'string' && target === 'ada') throw new Error('a child is opened by its address')
    if (typeof target !== 'string' && (target.parentSessionId !== 'captain' || target.mode !== 'continuable'))
      throw new Error('not an address')
    change({ current: typeof target === 'string' ? target : target.childSessionId })
  }
  const row = (id: string) => ({ id, retainedBy: { mainView: id === state.current ? 1 : 0 } })
  const sessions = {
    list: {
      subscribe,
      getSnapshot: () => ({
        byId: { other: row('other'), captain: row('captain'), ada: row('ada') },
      }),
    },
  }

  const disposers: (() => void)[] = []
  const entries = new Map<string, { entry: SlotEntry; Component: ComponentType<object> }>()
  const dictionaries = new Map<string, Record<string, Record<string, string>>>()
  const definitions: NodeDefinition<unknown>[] = []
  let declared: string | undefined
  const registry = {
    register(definition: NodeDefinition<unknown>) {
      if (definitions.some(({ kind }) => kind === definition.kind)) throw new Error('the kind is taken')
      definitions.push(definition)
    },
  }
  const services: Record<string, unknown> = {
    sessions,
    slots: {
      inject(name: string, register: () => () => void) {
        declared = name
        if (name in SLOTS) disposers.push(register())
        declared = undefined
      },
      register(entry: SlotEntry, Component: ComponentType<object>) {
        if (entry.name !== declared) throw new Error(`${entry.name} is not declared yet`)
        if (!entry[SLOTS[entry.name] ?? 'id']) throw new Error(`${entry.name} needs its ${SLOTS[entry.name]}`)
        entries.set(entry.name, { entry, Component })
        return () => entries.delete(entry.name)
      },
    },
    locale: {
      register(namespace: string, words: Record<string, Record<string, string>>) {
        dictionaries.set(namespace, words)
        return () => dictionaries.delete(namespace)
      },
    },
    uiConversation: { events: registry },
    uiWorkspace: {
      openSession(target: string | SubagentAddress) {
        show(target)
        change({ otherPageInFront: false })
      },
    },
  }

  function scope(granted: string[]): ClientContext {
    const own: Record<string, unknown> = {
      effect: (start: () => () => void) => disposers.push(start()),
      get: (name: string) => services[name],
      inject: (names: string[], run: (inner: ClientContext) => void) =>
        names.every((name) => name in services) && run(scope([...granted, ...names])),
    }
    return new Proxy({} as ClientContext, {
      get(_, name: string) {
        if (name in own) return own[name]
        if (!granted.includes(name)) throw new Error(`cannot get property "${name}" without inject`)
        return services[name]
      },
    })
  }

  function Slot({ name, entryKey, ...props }: { name: string; entryKey?: string }) {
    const language = useSyncExternalStore(subscribe, () => state.language)
    const { entry, Component } = entries.get(name) ?? {}
    if (!entry || !Component || entry.key !== entryKey) return "DSH's own row"
    const words = dictionaries.get(entry.locale ?? '')
    const t = (key: string) => (words?.[language] ?? words?.[FALLBACKS[language] ?? 'en'])?.[key] ?? key
    return <Component {...props} {...(entry.locale && { t })} />
  }

  const unload = () => {
    cleanup()
    for (const dispose of disposers.splice(0).reverse()) dispose()
  }
  onTestFinished(unload)
  if (inject.every((name) => name in services)) apply(scope(inject))

  return {
    state,
    change,
    definitions,
    entries,
    unload,
    draw: (name: string, props: object = {}) => render(<Slot name={name} {...props} />),
    drawFrame: (attributes: object = { 'data-shell-overlay': true }) =>
      render(
        <div data-testid="frame">
          <div {...attributes}>
            <Slot name="shell.overlay" />
          </div>
        </div>,
      ),
  }
}
