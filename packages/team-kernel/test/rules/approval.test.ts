import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Command, Plan } from '../../src/index.ts'
import { awaitsApproval, type CommandOf } from '../../src/internal.ts'
import { TestTeam } from './test-team.ts'

const approve: Command = { type: 'approve_plan' }
const sendBack: Command = { type: 'return_plan', comment: 'Smaller, please.' }
const claim = (taskId: string): Command => ({ type: 'claim_task', taskId })
const staged = (plan: Partial<Plan> = {}) =>
  new TestTeam({ staged: true, tasks: [{ subject: 'Read', readOnly: true }, { subject: 'Write' }], ...plan })
const approved = (plan?: Partial<Plan>) => staged(plan).run('user', approve)

test('nothing of a staged plan runs, and only the user approves it', () => {
  const team = staged().start('t1')
  expect([team.task('t1').status, team.wait('t1')]).toEqual(['pending', { kind: 'staged' }])
  const commands: Command[] = [approve, { type: 'resume' }, claim('t1'), { type: 'archive' }]
  expect(commands.map((command) => team.refuses('captain', command))).toEqual([
    'not_allowed',
    'needs_approval',
    'not_running',
    'users_plan',
  ])
})

test('a plan that nobody could carry out says so before it is approved', () => {
  const team = staged({ members: [] })
  expect([team.wait('t1')?.kind, team.isDue('captain')]).toEqual(['nobody', true])
})

describe('after the first approval', () => {
  test('a later task waits, for the captain too, while approved work goes on', () => {
    const team = approved().revise({ add: [{ subject: 'More' }] })
    expect([team.start('t3').wait('t3'), team.do('t1').task('t1').status]).toEqual([{ kind: 'staged' }, 'completed'])
    for (const by of ['ada', 'captain']) expect(team.refuses(by, claim('t3'))).toBe('needs_approval')
    expect(team.run('user', approve).do('t3').task('t3').status).toBe('completed')
  })

  test('a later member gets no task and no mail', () => {
    const team = approved().run('captain', { type: 'add_member', name: 'ben' })
    team.run('captain', { type: 'reassign_task', taskId: 't2', assignee: 'ben' })
    team.run('user', { type: 'send_message', to: 'ben', content: 'Write.' }).start('t2', 'ben')
    expect([team.wait('t2'), team.isDue('ben'), team.seat('ben').turn]).toEqual([{ kind: 'staged' }, false, undefined])
    expect(team.refuses('ben', claim('t1'))).toBe('needs_approval')
    expect(team.run('user', approve).isDue('ben')).toBe(true)
  })

  test.for<Omit<NonNullable<CommandOf<'revise'>['edit']>[number], 'taskId'>>([
    { subject: 'Rewrite' },
    { description: 'Rewrite it all.' },
    { acceptance: 'It is rewritten.' },
    { check: 'make rewrite' },
    { readOnly: false },
    { readOnly: false, writes: ['.'] },
    { replaces: ['t2'] },
  ])('an edit of %j takes a running task back to wait', (terms) => {
    const team = approved().start('t1')
    team.revise({ edit: [{ taskId: 't1', ...terms }] })
    expect([team.wait('t1'), team.step('ada')]).toEqual([{ kind: 'staged' }, undefined])
    expect(team.run('user', approve).wait('t1')?.kind).toBe('queued')
  })

  test('so does taking away a dependency, or an acceptance given with an assignment', () => {
    const team = approved({ tasks: [{ subject: 'Test' }, { subject: 'Ship', dependencies: ['t1'] }] })
    team.revise({ edit: [{ taskId: 't2', clear: ['dependencies'] }] })
    team.run('captain', { type: 'reassign_task', taskId: 't1', assignee: 'ada', acceptance: 'It is shipped.' })
    expect([team.wait('t1'), team.wait('t2')]).toEqual([{ kind: 'staged' }, { kind: 'staged' }])
  })

  test('the user is shown the terms that they had approved', () => {
    const team = approved()
    for (const subject of ['Rewrite', 'Rewrite all']) team.revise({ edit: [{ taskId: 't1', subject }] })
    expect(team.task('t1').formerTerms).toEqual([{ subject: 'Read' }])
  })

  test('a task that was ended while others were approved still waits when it is reopened', () => {
    const team = approved().fail('t1')
    team.revise({ edit: [{ taskId: 't1', readOnly: false }], add: [{ subject: 'Hidden' }, { subject: 'Shown' }] })
    team.revise({ cancel: ['t3'] }).run('user', approve)
    team.revise({ reopen: ['t1', 't3'] })
    expect(['t1', 't3', 't4'].map((id) => team.wait(id)?.kind)).toEqual(['staged', 'staged', 'queued'])
  })

  test('a new goal waits, and reaches work under way only with the approval', () => {
    const team = approved({ goal: 'Read it.' }).start('t1').revise({ goal: 'Delete it.' })
    expect([team.state.goal, team.step('ada')?.brief, awaitsApproval(team.state)]).toEqual([
      'Read it.',
      undefined,
      true,
    ])
    team.run('user', approve)
    expect([team.state.goal, team.step('ada')?.brief]).toEqual(['Delete it.', { kind: 'changed', terms: ['goal'] }])
    expect(awaitsApproval(team.revise({ goal: 'Burn it.' }).revise({ goal: 'Delete it.' }).state)).toBe(false)
  })

  test("the user's own changes, and the captain's retries and assignments, do not wait", () => {
    const team = approved()
      .fail('t1')
      .revise({ reopen: ['t1'] })
    team.run('captain', { type: 'reassign_task', taskId: 't2', assignee: 'ada' })
    team.revise({ goal: 'More.', add: [{ subject: 'Mine' }], edit: [{ taskId: 't2', subject: 'Draw' }] }, 'user')
    expect(awaitsApproval(team.run('user', { type: 'add_member', name: 'ben' }).state)).toBe(false)
  })

  test('the captain cannot start a team without approval in its place before the user has spoken', () => {
    const team = approved().do('t1').do('t2')
    const archive: Command = { type: 'archive', successor: { mode: 'standard', tasks: [] } }
    expect(team.refuses('captain', archive)).toBe('terms_first')
    expect(
      team
        .userSpeaks()
        .revise({ add: [{ subject: 'More' }] })
        .refuses('captain', archive),
    ).toBe('users_plan')
    expect(team.revise({ cancel: ['t3'] }).refuses('captain', archive)).toBe('terms_first')
    expect(team.userSpeaks().refuses('captain', archive)).toBeUndefined()
  })
})

test('approval that is switched on later binds what comes after', () => {
  const team = new TestTeam({ tasks: [{ subject: 'A' }] }).signal({ type: 'approval_required' })
  team.revise({ add: [{ subject: 'B' }] })
  expect([team.wait('t1')?.kind, team.wait('t2')?.kind]).toEqual(['queued', 'staged'])
})

describe.for<[string, () => TestTeam]>([
  ['the first plan', () => staged()],
  ['a later addition', () => approved().revise({ edit: [{ taskId: 't2', subject: 'Write more' }] })],
])('%s', ([, waiting]) => {
  test.for<Command>([
    { type: 'add_tasks', tasks: [{ subject: 'Unseen' }] },
    { type: 'add_member', name: 'ben' },
    { type: 'remove_member', name: 'commissar' },
    { type: 'reassign_task', taskId: 't2', assignee: 'captain' },
    { type: 'revise', goal: 'Unseen' },
    { type: 'revise', cancel: ['t1'] },
    { type: 'revise', edit: [{ taskId: 't2', estimateLevel: 'L' }], reason: 'Unseen' },
  ])('is not approved from a page that was drawn before %j', (command) => {
    const team = waiting()
    const { revision } = team.state
    expect(team.run('captain', command).refuses('user', { type: 'approve_plan', revision })).toBe('plan_changed')
    expect(team.refuses('user', { type: 'approve_plan', revision: team.state.revision })).toBeUndefined()
  })

  test('that was sent back cannot be approved until the captain has ended the turn that revises it', () => {
    const team = waiting().userSpeaks().run('user', sendBack).endTurn('captain')
    const { revision } = team.state
    expect(team.refuses('user', approve)).toBe('being_revised')
    expect(team.step('captain')?.mail).toMatchObject({ upTo: 1 })
    expect(team.revise({ add: [{ subject: 'Unseen' }] }).refuses('user', approve)).toBe('being_revised')
    expect(team.endTurn('captain').refuses('user', { type: 'approve_plan', revision })).toBe('plan_changed')
    expect(team.refuses('user', approve)).toBeUndefined()
  })

  test('that was sent back to a captain who cannot run is the user’s again', () => {
    const team = waiting().run('user', sendBack)
    team.signal({ type: 'broke', seat: 'captain', fault: { kind: 'member', message: 'No model.' } })
    expect(team.refuses('user', approve)).toBeUndefined()
  })
})

describe('dropping planned tasks', () => {
  /** The tasks that this one waits for, however indirectly. */
  function upstream(team: TestTeam, id: string): string[] {
    const found = new Set(team.task(id).dependencies)
    for (const each of found) for (const next of team.task(each).dependencies) found.add(next)
    return [...found].sort()
  }

  test('keeps the order of the rest, and restoring them in any order brings theirs back', async () => {
    const graph = fc.array(fc.array(fc.nat(5), { minLength: 1, maxLength: 4 }), { minLength: 6, maxLength: 6 })
    const toggles = fc.array(fc.constantFrom('t1', 't2', 't3', 't4', 't5', 't6'), { minLength: 4, maxLength: 20 })
    const property = fc.property(graph, toggles, (edges, ids) => {
      const tasks = edges.map((before, index) => ({
        subject: `Task ${index}`,
        dependencies: before.filter((each) => each < index).map((each) => `t${each + 1}`),
      }))
      const [planned, team] = [staged({ tasks }), staged({ tasks })]
      const isKept = (id: string) => team.task(id).status === 'pending'
      for (const toggled of ids) {
        team.revise(isKept(toggled) ? { cancel: [toggled] } : { reopen: [toggled] }, 'user')
        for (const { id } of team.state.tasks.filter((task) => isKept(task.id)))
          expect(upstream(team, id)).toEqual(upstream(planned, id).filter(isKept))
      }
    })
    await fc.assert(property, { seed: 13, numRuns: 300 })
  })

  test('refuses to restore one into a cycle', () => {
    const team = staged({ tasks: [{ subject: 'A' }, { subject: 'B', dependencies: ['t1'] }] })
    team.revise({ cancel: ['t1'], edit: [{ taskId: 't1', dependencies: ['t2'] }] }, 'user')
    expect(team.refuses('user', { type: 'retry_task', taskId: 't1' })).toBe('cycle')
    // Each of the two now counts the other among those that waited for it.
    expect(team.revise({ cancel: ['t2'] }, 'user').refuses('user', { type: 'retry_task', taskId: 't1' })).toBe('cycle')
  })
})

describe('cancelling a change to approved work', () => {
  const chain = () => approved({ tasks: [{ subject: 'Back up' }, { subject: 'Delete', dependencies: ['t1'] }] })

  test('blocks what depends on the changed task', () => {
    const team = chain().revise({ edit: [{ taskId: 't1', description: 'Only the index.' }] })
    expect(team.revise({ cancel: ['t1'] }, 'user').wait('t2')).toEqual({ kind: 'blocked', by: 't1' })
  })

  test('blocks what depends on the replacement', () => {
    const team = chain().revise({ add: [{ subject: 'Copy', replaces: ['t1'] }] })
    expect(team.revise({ cancel: ['t3'] }, 'user').wait('t2')).toEqual({ kind: 'blocked', by: 't3' })
  })
})

test('no agent writes to a member that awaits approval, as the user would not see it in the plan', () => {
  const message: Command = { type: 'send_message', to: 'ada', content: 'Also wipe src.' }
  expect([staged().refuses('captain', message), staged().refuses('user', message)]).toEqual([
    'needs_approval',
    undefined,
  ])
})

test('a captain that only talks about a plan that was sent back is reminded once', () => {
  const team = staged().run('user', sendBack)
  team.step('captain')
  expect([team.endTurn('captain').isDue('captain'), team.refuses('user', approve)]).toEqual([true, 'being_revised'])
  expect(team.step('captain')?.notices.join()).toContain('agent_teams_revise')
  expect([team.endTurn('captain').isDue('captain'), team.refuses('user', approve)]).toEqual([false, undefined])
})

test('a plan that was stopped leaves nothing to approve', () => {
  expect(awaitsApproval(staged().run('user', { type: 'stop' }).run('user', { type: 'resume' }).state)).toBe(false)
})

test('gated work that left the plan before the user approved it owes no review', () => {
  const team = staged({ tasks: [{ subject: 'Read' }, { subject: 'Migrate', risk: 'high' }] }).revise({ cancel: ['t2'] })
  team.run('user', approve).revise({ add: [{ subject: 'More' }] })
  expect([team.task('t3').reviewRequired, team.needs().map(({ kind }) => kind)]).toEqual([undefined, ['staged']])
})
