// What models are told of the library. People edit its file, so its texts are looked through for secrets here too.
import { type Advice, type Facts, type Practice, redact } from '@agent-team/retro-engine'
import type { Team } from '@agent-team/team-kernel'
import { inline, lines, section } from './quote.ts'
import type { Sources } from './sources.ts'

const NEW_LESSONS = 8

export const ASK_FOR_NOTE =
  'This task has not gone smoothly. When you finish, add retro_note: one specific lesson for whoever does such work next.'

export const ASK_FOR_REMEDY =
  'If that failure came from how this workspace is set up, and not from your change, add retro_note when you finish: the error and its remedy.'

export const adviceSection = async (heading: string, advice: Advice[]): Promise<string | undefined> =>
  section(
    heading,
    await redact(advice.map(({ text, confirmed }) => (confirmed ? text : `(unconfirmed) ${text}`)).join('\n')),
  )

export const writeReminders = async (remedies: Advice[], onFiles: Advice[]): Promise<string> =>
  lines(
    await adviceSection(
      'Earlier work met a failure like that one. Its lesson, which needs no new retro_note',
      remedies,
    ),
    await adviceSection('Earlier work on those files left this advice, to use if it fits', onFiles),
  )

/** Without the commands that the reader has been `given` already. */
export async function writeFacts({ check, setup, pinned }: Facts, given: unknown[] = []): Promise<string | undefined> {
  const facts = lines(
    check && !given.includes(check) && `The check that last passed: ${check}`,
    setup && !given.includes(setup) && `The setup that last worked: ${setup}`,
    await redact(pinned.map(({ text }) => text).join('\n')),
  )
  return section('Known about this workspace', facts)
}

export const standingOf = ({ verdict, pinned }: Practice): string =>
  verdict === 'useless' ? 'retired' : pinned ? `pinned by the ${pinned}` : verdict ? 'confirmed' : 'unconfirmed'

/** The lessons that are new since the captain last summed up, beside what the library had. Nothing is read without one. */
export async function writeNewLessons({ learning }: Sources, team: Team): Promise<string | undefined> {
  const noted = team.tasks.filter(
    ({ updatedAt, attempts }) =>
      updatedAt > (team.captain.summedUpAt ?? -1) && attempts.some(({ retroNote }) => retroNote),
  )
  if (noted.length === 0) return undefined
  // A library that needs repair is reported by agent_teams_status, and must not hold up the results.
  await learning.learn(team).catch(() => {})
  const found = await redact(
    learning.unjudged(
      team.id,
      noted.map(({ id }) => id),
      NEW_LESSONS,
    ),
  )
  const entries = found.flatMap(({ practice, nearest }) => [
    `${practice.id}: ${inline(practice.text, 400)}`,
    ...nearest.map((near) => `  near ${near.id} (${standingOf(near)}): ${inline(near.text, 300)}`),
  ])
  return section(
    'New lessons, kept for later teams with no call. Only to reword, retire or pin some, or to merge one into an entry marked near, make one agent_teams_retro_review call',
    entries.join('\n'),
  )
}
