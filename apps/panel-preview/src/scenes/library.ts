import type { Locale } from '@agent-team/panel-ui'
import type { Scene } from './scene.ts'
import { running } from './scenes.ts'
import { LESSONS } from './script.ts'

const ROLES = ['engineer', 'qa', 'researcher', undefined]

/** A team at work in a workspace that has gathered 10,000 practices. */
export async function vastLibrary(locale: Locale): Promise<Scene> {
  const scene = await running(locale)
  const practices = Array.from({ length: 10_000 }, (_, index) => ({
    id: `bp-${index}`,
    practice: `${LESSONS[index % LESSONS.length]} (${index + 1})`,
    role: ROLES[index % ROLES.length],
    verdict: index === 0 ? 'revised' : 'pending',
    sources: [{ teamId: `team-${index % 50}`, teamName: `release-${index % 50}`, taskId: 't1' }],
  }))
  await scene.runtime.store.document('best-practices.json').update(() => ({ formatVersion: 1, practices }))
  return scene
}
