import type { Locale } from '@agent-team/panel-ui'
import type { Meta, StoryObj } from '@storybook/react-vite'
import * as scenes from './scenes/controls.ts'
import type { Scene } from './scenes/scene.ts'
import { inReview, running } from './scenes/scenes.ts'
import { SCRIPTS } from './scenes/script.ts'
import { story } from './story.tsx'

export default { title: 'Controls' } satisfies Meta

const SLOW = { timeout: 10_000 }

/** The page of the job's task with this number, with the form of the button that has one of these names. */
const onTask = (play: (locale: Locale) => Promise<Scene>, number: number, button?: RegExp): StoryObj => ({
  ...story(play),
  async play({ canvas, userEvent, globals }) {
    const subject = SCRIPTS[globals.locale as Locale].subjects[number - 1] ?? ''
    await userEvent.click(await canvas.findByRole('tab', { name: /^(Tasks|任务)/ }, SLOW))
    await userEvent.click(await canvas.findByText(subject, { selector: '.atp-row *' }, SLOW))
    if (button) await userEvent.click(await canvas.findByRole('button', { name: button }, SLOW))
  },
})

export const RefusedByProvider = story(scenes.refused)
export const OnFallback = story(scenes.onFallback)
export const Permission = story(scenes.permission)
export const LongRetry = story(scenes.longRetry)
export const AnsweredFirst: StoryObj = {
  ...story(scenes.asking),
  async play({ canvas, userEvent, loaded, globals }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^(Answer|回答)$/ }, SLOW))
    await userEvent.keyboard('429 + Retry-After')
    await scenes.answerFirst(loaded.scene, globals.locale)
  },
}
export const CancelWithDependants = onTask(running, 4, /^(Cancel task|取消任务)$/)
export const Unblock = onTask(scenes.blocked, 5, /^(Unblock|解除阻塞)$/)
export const ReassignInReview = onTask(inReview, 4, /^(Reassign|改派)$/)
export const WaiveDuringRework = onTask(scenes.reworking, 4, /^(Waive review|免除审查)$/)
export const PlainResult = onTask(scenes.plainResult, 6)
