import type { Concern, TeamView } from '@agent-team/team-runtime/view'
import { expect, test } from 'vitest'
import { causesOf } from '../src/alerts/causes.ts'
import { takeUntold } from '../src/alerts/notifications.tsx'

const question = (member: string, since: number): Concern => ({
  kind: 'held',
  hold: 'question',
  member,
  since,
  text: 'Which?',
  taskIds: ['t1'],
  count: 1,
})

const at = (level: TeamView['health']['level'], concerns: Concern[], rest: Partial<TeamView> = {}) =>
  ({
    phase: 'running',
    tasks: [],
    counts: { pending: 1 },
    progress: { done: 0, total: 1 },
    landing: {},
    health: { level, concerns },
    ...rest,
  }) as TeamView

/** How many causes call the user at each of these moments. */
const calls = (id: string, ...moments: TeamView[]) => moments.map((team) => takeUntold(id, causesOf(team)).length)

test('a cause calls once, when the captain has left it to the user', () => {
  const [first, second] = [question('ada', 1), question('bo', 2)]
  const moments = [at('deciding', [first]), at('blocked', [first]), at('deciding', [first]), at('blocked', [first])]
  expect(calls('a', ...moments, at('blocked', [first, second]))).toEqual([0, 1, 0, 0, 1])
})

test('a seat that is down is one cause whatever waits for it, and a new one if it fails again', () => {
  const down = (taskId: string) =>
    at('blocked', [{ kind: 'down', member: 'ada', cause: { code: 'text', text: '' }, taskIds: [taskId], count: 1 }])
  expect(calls('b', down('t1'), down('t2'), at('good', []), down('t2'))).toEqual([1, 0, 0, 1])
})

test('each request for permission calls, even in a team that the user has paused', () => {
  const asking = (...ids: string[]) => {
    const concerns = ids.map(
      (id): Concern => ({ kind: 'permission', member: 'captain', id, since: 1, taskIds: [], count: 0 }),
    )
    const permissions = ids.map((id) => ({ id, name: 'captain', what: 'ls', since: 1 }))
    return at('blocked', concerns, {
      permissions,
      phase: 'paused',
      pause: { by: 'user', at: 1, reason: { code: 'user_paused' } },
    })
  }
  expect(calls('f', asking('a'), asking('a'), asking('a', 'b'))).toEqual([1, 0, 1])
})

test('a plan calls again once it has been sent back and revised', () => {
  const plan = (returned: boolean) => at('deciding', [], { phase: 'staged', approval: { returned } })
  expect(calls('c', plan(false), plan(false), plan(true), plan(false))).toEqual([1, 0, 0, 1])
})

test('an end calls once, archived or not, unless the user stopped the team', () => {
  const [finished, archived] = [
    at('good', [], { phase: 'finished', ending: 'finished' }),
    at('good', [], { phase: 'archived' }),
  ]
  expect(calls('d', finished, archived)).toEqual([1, 0])
  const pause = { by: 'user', at: 1, reason: { code: 'user_stopped' } } as const
  expect(calls('e', at('watch', [], { phase: 'finished', ending: 'stopped', pause }))).toEqual([0])
})
