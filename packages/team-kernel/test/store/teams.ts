import { produce } from 'immer'
import { CAPTAIN } from '../../src/schema/seat.ts'
import type { Task } from '../../src/schema/task.ts'
import { FORMAT_VERSION, type Team } from '../../src/schema/team.ts'
import { noUsage } from '../../src/schema/values.ts'
import type { Commit, TeamStore } from '../../src/store/store.ts'

export const task = (id: string, subject = `Task ${id}`): Task => ({
  id,
  subject,
  status: 'pending',
  dependencies: [],
  contractRevision: 0,
  addedIn: 0,
  createdAt: 1,
  updatedAt: 1,
  attempts: [],
  reviews: [],
  faults: 0,
  rejections: 0,
})

export function newTeam(id: string, fields: Partial<Team> = {}): Commit {
  const team: Team = {
    formatVersion: FORMAT_VERSION,
    revision: 0,
    id,
    name: 'audit',
    goal: '审计 the "ledger"\nfully',
    mode: 'light',
    phase: 'running',
    captainSessionId: 'captain-session',
    createdAt: 1,
    updatedAt: 1,
    chatter: 0,
    requests: [],
    approval: { kind: 'off', revision: 0 },
    captain: {
      mail: { stored: 0, delivered: 0, read: 0 },
      notices: [],
      usage: noUsage(),
      steps: 0,
      told: [],
      telling: [],
      reminded: [],
      health: { kind: 'ok' },
    },
    members: [],
    taskSeq: 2,
    tasks: [task('t1'), task('t2')],
    ...fields,
  }
  return { team, mail: [], results: [], events: [] }
}

/** Decides on one change, with these messages to the captain and these results. */
export const change =
  (edit: (team: Team) => unknown, letters: string[] = [], results: Commit['results'] = []) =>
  (before: Team): Commit => ({
    team: produce(before, (team) => {
      edit(team)
      team.revision++
      team.captain.mail.stored += letters.length
    }),
    mail: letters.map((content, index) => ({
      key: CAPTAIN,
      message: { seq: before.captain.mail.stored + index + 1, id: content, from: 'ada', to: CAPTAIN, content, ts: 1 },
    })),
    results,
    events: [{ type: 'agent-team-web/team-updated', teamId: before.id, at: 1, by: 'system', data: {} }],
  })

export const count = change((team) => team.chatter++)
export const send = (...letters: string[]) => change(() => {}, letters)
export const archive = (archivedAt = 2) => change((team) => Object.assign(team, { phase: 'archived', archivedAt }))

export async function captainsMail(store: TeamStore, teamId: string, after = 0, upTo = Infinity) {
  const { messages, damaged } = await store.readMail(teamId, CAPTAIN, after, upTo)
  return { texts: messages.map((message) => message.content), damaged }
}
