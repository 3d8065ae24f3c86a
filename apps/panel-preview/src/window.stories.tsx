import type { Meta, StoryObj } from '@storybook/react-vite'
import { OTHER_SESSION } from './desk.tsx'
import { workspace } from './scenes/history.ts'
import { type Scene, work } from './scenes/scene.ts'
import { running } from './scenes/scenes.ts'
import { story } from './story.tsx'

export default { title: 'Window' } satisfies Meta

/** Presses the buttons of these names in turn. */
const pressing = (base: StoryObj, ...names: RegExp[]): StoryObj => ({
  ...base,
  async play({ canvas, userEvent }) {
    for (const name of names) await userEvent.click(await canvas.findByRole('button', { name }, { timeout: 10_000 }))
  },
})

const OPEN_HISTORY = /Teams and practices|团队与经验/

export const NoTeam = story(workspace, undefined, OTHER_SESSION)
export const History = pressing(NoTeam, OPEN_HISTORY)
export const WithoutCaptain = pressing(NoTeam, OPEN_HISTORY, /No captain|无人带领/)
export const FullWindow = pressing(story(running), /^(Full window|全窗口)/)
export const Damaged = story(running, 'damaged')

/** Press the bell, go to the other conversation, and spend the budget. */
export const Calling: StoryObj = {
  ...story(running),
  decorators: (Story, { loaded }) => (
    <>
      <button type="button" onClick={() => void (loaded.scene as Scene).play(0, work('bo', 250_000))}>
        Spend the budget
      </button>
      <Story />
    </>
  ),
}
