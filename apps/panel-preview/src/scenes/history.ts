import type { Locale } from '@agent-team/panel-ui'
import { report, type Scene, user } from './scene.ts'
import { running } from './scenes.ts'
import { SCRIPTS } from './script.ts'

/** Beside a team that has lost its captain: one that is finished and was never archived, and one that was. */
export async function workspace(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  const { teamId } = scene
  const { other, done, subjects } = SCRIPTS[locale]
  for (const [index, name = other] of [other, subjects[0]].entries()) {
    const plan = { name, goal: name, mode: 'light' as const, members: [{ name: 'zed' }], tasks: [{ subject: name }] }
    await scene.create(`conversation-${index + 3}`, plan)
    await scene.play(0.5, scene.start('zed', 't1'), report('zed', { output: done }))
    if (index > 0) await scene.play(0, user({ type: 'archive' }))
  }
  scene.teamId = teamId
  return scene
}
