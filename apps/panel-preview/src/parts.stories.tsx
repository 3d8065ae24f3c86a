import { type Locale, SettingsPage, TeamCard, WHALE_ACTIONS, WHALE_ROLES, Whale } from '@agent-team/panel-ui'
import { applySettingsChange, settingsView } from '@agent-team/team-runtime'
import type { PanelClient, SettingsClient } from '@agent-team/team-runtime/view'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { MODELS, PRICES, SETTINGS } from './catalogue.ts'
import { clientOf } from './client.ts'
import { CAPTAIN_SESSION } from './desk.tsx'
import { failed, finished, running, staged } from './scenes/scenes.ts'

export default { title: 'Parts' } satisfies Meta

export const Cards: StoryObj = {
  loaders: [
    async ({ globals }) => {
      const scenes = await Promise.all([staged, running, failed, finished].map((play) => play(globals.locale)))
      return {
        cards: scenes.map(({ runtime, teamId }) => ({
          teamId,
          client: { ...clientOf(runtime), openMember: async () => {} },
        })),
      }
    },
  ],
  render: (_args, { loaded, globals: { locale } }) => {
    const cards: { teamId: string; client: PanelClient }[] = loaded.cards
    const shared = { sessionId: CAPTAIN_SESSION, locale }
    return (
      <main className="page">
        {cards.slice(0, 1).map(({ client, teamId }) => (
          <div key={teamId}>
            <TeamCard {...shared} client={client} name="audit" />
            <TeamCard
              {...shared}
              client={client}
              sessionId="without-a-team"
              name="audit"
              refused
              refusal="The plan has no task with the key &quot;schema&quot;."
            />
          </div>
        ))}
        {cards.map((card) => (
          <TeamCard key={card.teamId} {...shared} {...card} />
        ))}
      </main>
    )
  },
}

let settings: typeof SETTINGS = { ...SETTINGS, prices: PRICES, fallbackModels: ['sample/sample-flash'] }
const settingsClient: SettingsClient = {
  load: async () => settingsView(settings, MODELS),
  async save(change) {
    settings = applySettingsChange(settings, change, MODELS)
    return settingsView(settings, MODELS)
  },
}

export const Settings: StoryObj = {
  render: (_args, { globals }) => (
    <main className="page">
      <SettingsPage client={settingsClient} locale={globals.locale} />
    </main>
  ),
}

const refusingClient: SettingsClient = { ...settingsClient, save: () => Promise.reject(new Error('ENOSPC')) }

/** Nothing can be saved. A typed budget is still there after the page is closed and opened. */
function ClosableSettings({ locale }: { locale: Locale }) {
  const [open, setOpen] = useState(true)
  return (
    <main className="page">
      <nav>
        <label>
          <input type="checkbox" checked={open} onChange={() => setOpen(!open)} /> Settings are open
        </label>
      </nav>
      {open && <SettingsPage client={refusingClient} locale={locale} />}
    </main>
  )
}

export const SettingsNotSaved: StoryObj = {
  render: (_args, { globals }) => <ClosableSettings locale={globals.locale} />,
}

export const Whales: StoryObj = {
  render: () => (
    <main className="page">
      <table className="whales">
        <thead>
          <tr>
            {['role', 'at ease', ...WHALE_ACTIONS].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...WHALE_ROLES, 'custom'].map((role) => (
            <tr key={role}>
              <th>{role}</th>
              {[undefined, ...WHALE_ACTIONS].map((action) => (
                <td key={action ?? ''}>
                  <Whale role={role} action={action} size={action ? 48 : 32} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </main>
  ),
}
