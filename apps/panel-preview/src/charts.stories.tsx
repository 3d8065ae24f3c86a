import type { Meta, StoryObj } from '@storybook/react-vite'
import { forty, fortyPlanned, twoThousand } from './scenes/charts.ts'
import { story } from './story.tsx'

export default { title: 'Charts' } satisfies Meta

const TABS = { tasks: /^(Tasks|任务)/, graph: /^(Graph|依赖图)/, timeline: /^(Timeline|时间线)/ }
const PATIENT = { timeout: 30_000 }

/** The story, opened on a tab and taken on from there. */
const onTab = (base: StoryObj, tab: keyof typeof TABS, next?: StoryObj['play']): StoryObj => ({
  ...base,
  async play(context) {
    await context.userEvent.click(await context.canvas.findByRole('tab', { name: TABS[tab] }, PATIENT))
    await next?.(context)
  },
})

export const FortyTasks = onTab(story(forty), 'tasks')
export const FortyInTheGraph = onTab(story(forty), 'graph')
export const FoundAndPinned = onTab(story(forty), 'graph', async ({ canvas, userEvent }) => {
  await userEvent.type(await canvas.findByRole('searchbox', {}, PATIENT), 't28{Enter}')
})
export const FortyOnTheTimeline = onTab(story(forty), 'timeline')
export const NothingStarted = onTab(story(fortyPlanned), 'timeline')
export const TwoThousandTasks = onTab(story(twoThousand), 'graph')
