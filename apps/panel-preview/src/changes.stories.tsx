import { type Locale, OPEN_PANEL_EVENT, TeamPanel } from '@agent-team/panel-ui'
import type { Meta, StoryObj } from '@storybook/react-vite'
import { clientOf } from './client.ts'
import { CAPTAIN_SESSION } from './desk.tsx'
import * as changes from './scenes/changes.ts'
import { failing, takenOut } from './scenes/landing.ts'
import type { Scene } from './scenes/scene.ts'
import { finished } from './scenes/scenes.ts'
import { story } from './story.tsx'

export default { title: 'Changes' } satisfies Meta

const PATIENCE = { timeout: 30_000 }

const openTab: NonNullable<StoryObj['play']> = async ({ canvas, userEvent }) => {
  // The panel of a team that has ended waits to be opened.
  await canvas.findAllByText(/./, { selector: '.atp-pill *, .atp-panel *' }, PATIENCE)
  dispatchEvent(new CustomEvent(OPEN_PANEL_EVENT))
  await userEvent.click(await canvas.findByRole('tab', { name: /^(Changes|改动)/ }, PATIENCE))
}

const onTab = (play: (locale: Locale) => Promise<Scene>): StoryObj => ({ ...story(play), play: openTab })

export const ToReview = onTab(changes.toReview)
export const UnderWay = onTab(changes.underWay)
export const Outsize = onTab(changes.outsize)
export const Failing = onTab(failing)
export const TakenOut = onTab(takenOut)
export const SharedFolder = onTab(finished)

export const Commenting: StoryObj = {
  ...story(changes.toReview),
  async play(context) {
    const { canvas, userEvent } = context
    await openTab(context)
    await userEvent.click(await canvas.findByRole('button', { name: /^src\/routes\/checkout/ }, PATIENCE))
    await userEvent.click(
      await canvas.findByRole('button', { name: /^(Comment on line 6|对第 6 行提意见)$/ }, PATIENCE),
    )
    const field = await canvas.findByRole('textbox', {}, PATIENCE)
    await userEvent.clear(field)
    await userEvent.type(
      field,
      context.globals.locale === 'zh' ? '请从配置中读取限额。' : 'Read the limit from the config.',
    )
  },
}

export const HostWithoutDiffs: StoryObj = {
  ...onTab(changes.toReview),
  render(_args, { loaded, globals }) {
    const {
      changedFiles: _files,
      fileDiff: _diff,
      lineAuthor: _author,
      commit: _commit,
      ...rest
    } = clientOf(loaded.scene.runtime)
    const client = { ...rest, openMember: async () => {} }
    return (
      <main>
        <TeamPanel client={client} sessionId={CAPTAIN_SESSION} locale={globals.locale} />
      </main>
    )
  },
}
