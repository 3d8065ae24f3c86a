import type { Meta, StoryObj } from '@storybook/react-vite'
import * as repository from './scenes/landing.ts'
import * as scenes from './scenes/scenes.ts'
import { story } from './story.tsx'

export default { title: 'Panel' } satisfies Meta

export const Running = story(scenes.running)
export const Staged = story(scenes.staged)
export const Changes = story(scenes.changes)
export const SentBack = story(scenes.sentBack)
export const Failed = story(scenes.failed)
export const MemberDown = story(scenes.memberDown)
export const Stuck = story(scenes.stuck)
export const Silent = story(scenes.silent)
export const InReview = story(scenes.inReview)
export const OverBudget = story(scenes.overBudget)
export const AtLimit = story(scenes.atLimit)
export const PlanMode = story(scenes.planMode)
export const Finished = story(scenes.finished)
export const Finding = story(scenes.finding)
export const Unreviewed = story(scenes.unreviewed)
export const Archived = story(scenes.archived)
export const StagedInRepository = story(repository.stagedInRepository)
export const Landing = story(repository.landing)
export const Checking = story(repository.checking)
export const Landed = story(repository.landed)
export const Failing = story(repository.failing)
export const ArchivedFailing = story(repository.archivedFailing)
export const Empty = story(scenes.empty)
export const Stale = story(scenes.running, 'unreachable')
export const Diagnostics: StoryObj = {
  ...story(scenes.running, 'unopenable'),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('ada', { selector: 'button span' }, { timeout: 10_000 }))
  },
}
export const ThreeHundredTasks = story(scenes.large)
export const ManyPractices = story(scenes.wellRead)
export const TwoConversations = story(scenes.twoTeams)
export const Markup = story(scenes.markup)
