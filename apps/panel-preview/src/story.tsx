import type { Locale } from '@agent-team/panel-ui'
import type { StoryObj } from '@storybook/react-vite'
import { Desk, type DeskProps } from './desk.tsx'
import type { Scene } from './scenes/scene.ts'

/** The desk, on a scene that is played in the reader's language. */
export const story = (
  play: (locale: Locale) => Promise<Scene>,
  fault?: DeskProps['fault'],
  start?: string,
): StoryObj => ({
  loaders: [async ({ globals }) => ({ scene: await play(globals.locale) })],
  render: (_args, { loaded, globals }) => {
    const { runtime, teamId }: Scene = loaded.scene
    return <Desk key={teamId} runtime={runtime} teamId={teamId} locale={globals.locale} fault={fault} start={start} />
  },
})
