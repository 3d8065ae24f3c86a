import { type Locale, SettingsPage, TeamCard, TeamPanel } from '@agent-team/panel-ui'
import type { PanelClient } from '@agent-team/team-runtime/view'
import { type ComponentType, useSyncExternalStore } from 'react'
import { COMMAND, PLUGIN_ID } from '../wire.ts'
import { CARD_KIND, type CallData, cardNode } from './card-node.ts'
import { CommandRow } from './command-row.tsx'
import { useDock } from './dock.ts'
import type { ClientContext, SlotEntry } from './dsh.ts'
import { conversationOpener, currentSession } from './navigation.ts'
import { panelRoutes, settingsRoutes } from './routes.ts'
import { SETTINGS_LABEL, SettingsIcon, SettingsIconOverGear } from './settings-icon.tsx'
import { addStyles } from './styles.ts'

export { chunkImporter } from './chunks.ts'

/** Only what every line of DSH has: a plugin that requires a missing service never starts. */
export const inject = ['slots', 'sessions', 'locale']

interface Localised {
  t: (key: 'locale') => string
}

/** panel-ui has its own strings. Our one entry in DSH's dictionary lets DSH choose between them, fallbacks and all. */
const DICTIONARIES = { zh: { locale: 'zh' }, en: { locale: 'en' } }
const localeOf = (t: Localised['t']): Locale => (t('locale') === 'zh' ? 'zh' : 'en')

export function apply(ctx: ClientContext): void {
  const client: PanelClient = { ...panelRoutes, openMember: conversationOpener(ctx) }
  const { list } = ctx.sessions
  const subscribe = (listener: () => void) => list.subscribe(listener)

  function Panel({ t }: Localised) {
    const sessionId = useSyncExternalStore(subscribe, () => currentSession(list.getSnapshot()))
    return <TeamPanel client={client} sessionId={sessionId} locale={localeOf(t)} onDock={useDock()} />
  }
  function Card({ t, sessionId, node }: Localised & { sessionId: string; node: { data: CallData } }) {
    const { card, said } = node.data
    return (
      <>
        {card && <TeamCard client={client} sessionId={sessionId} locale={localeOf(t)} {...card} />}
        {said && <p className="agent-team-said">{said}</p>}
      </>
    )
  }
  function Settings({ t }: Localised) {
    return <SettingsPage client={settingsRoutes} locale={localeOf(t)} />
  }

  function mount<Props>(entry: SlotEntry, component: ComponentType<Props>) {
    ctx.slots.inject(entry.name, () => ctx.slots.register({ ...entry, locale: PLUGIN_ID }, component))
  }

  ctx.effect(() => ctx.locale.register(PLUGIN_ID, DICTIONARIES))
  ctx.effect(addStyles)
  mount({ name: 'shell.overlay', id: PLUGIN_ID, order: 50 }, Panel)
  mount({ name: 'settings.section', id: PLUGIN_ID, order: 50, label: () => SETTINGS_LABEL }, Settings)
  mount({ name: 'settings.section.icon', id: PLUGIN_ID }, SettingsIcon)
  mount({ name: 'settings.action', id: PLUGIN_ID }, SettingsIconOverGear)
  mount({ name: 'conversation.chat.node', key: CARD_KIND }, Card)
  mount({ name: 'conversation.chat.commandview', key: COMMAND }, CommandRow)
  ctx.inject(['conversationEvents'], (scope) => void scope.conversationEvents.register(cardNode))
  ctx.inject(['uiConversation'], (scope) => void scope.uiConversation.events.register(cardNode))
}
