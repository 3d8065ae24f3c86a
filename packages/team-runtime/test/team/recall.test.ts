import { describe, expect, test } from 'vitest'
import { Views } from '../../src/index.ts'
import { CAPTAIN, finish, members, review, Scene, type SceneOptions } from './scene.ts'

const NOTE = 'npm install fails with EACCES; pass --cache .cache/npm.'
const DENIED = 'npm error code EACCES\nnpm error path /root/.npm/_cacache'
const TOKEN = `ghp_${'a1B2c3'.repeat(6)}`
const one = (subject: string, rest: object = {}) => ({
  mode: 'light',
  members: members('ada'),
  tasks: [{ subject, ...rest }],
})
const ask = async (scene: Scene, args: object = {}, sessionId = 'another') =>
  (await scene.runtime.call(sessionId, 'agent_teams_status', args)).text

describe('lessons', () => {
  const install = { work: { command: 'npm install', error: DENIED } }
  const model: SceneOptions['model'] = ({ name, brief, history }) => {
    if (name === 'captain') return undefined
    const steps = history.filter(({ role }) => role === 'assistant').length
    return steps < 2
      ? install
      : finish('t1', { retro_note: brief?.subject === 'Add eslint' ? NOTE : 'EACCES means that npm has no rights.' })
  }

  test('an unknown failure asks for a note once, and a known one gets its remedy at the next step', async () => {
    const scene = await Scene.play(one('Add eslint'), { model })
    await scene.create(one('Measure coverage'))
    await scene.runOut()
    const told = scene.requests('ada').map(({ news }) => [news.includes('add retro_note'), news.includes(NOTE)])
    expect(told.map((flags) => flags.map(Number).join(''))).toEqual(['00', '10', '00', '00', '01', '00'])
    expect(scene.runtime.learning.search({ text: '--cache' })[0]?.shown).toMatchObject([
      { subject: 'Measure coverage' },
    ])

    const [, id, near] =
      /^> (bp-\w+): EACCES means.*\n> +near (bp-\w+) \(unconfirmed\): npm install/m.exec(scene.digests.at(-1) ?? '') ??
      []
    await scene.call('retro_review', { lessons: [{ id, merge_into: near, action: 'pin' }] })
    expect(scene.runtime.learning.practices()).toMatchObject([{ text: NOTE, pinned: 'captain', sources: [{}, {}] }])
  })

  test('a digest with no new note says nothing of lessons', async () => {
    expect((await Scene.play(one('Draw'))).digests).toEqual([expect.not.stringMatching(/lesson|retro/i)])
  })

  test('the check that passed and the pins reach every plan and brief, but not one that has them', async () => {
    const check = () => ({ exitCode: 0, output: '' })
    const scene = await Scene.play({ ...one('Draw'), check: 'make test' }, { host: { check } })
    await scene.runtime.call('another', 'agent_teams_retro_review', { lessons: [{ text: 'Use tabs.', action: 'pin' }] })
    const facts = /> The check that last passed: make test\n> Use tabs\./
    expect(await scene.runtime.planningNotes('another')).toMatch(facts)
    await scene.create({ ...one('Paint', { risk: 'high' }), mode: 'standard' })
    await scene.runOut()
    expect([scene.told('ada'), scene.told('commissar')]).toEqual([
      expect.stringMatching(facts),
      expect.stringMatching(facts),
    ])
    await scene.create(one('Frame', { check: 'make test' }))
    await scene.runOut()
    expect(scene.told('ada')).toContain('Known about this workspace:\n> Use tabs.')
  })
})

describe('a secret', () => {
  test('in a note, a failure or the output of a check is stored nowhere and shown to nobody', async () => {
    let runs = 0
    const scene = await Scene.play(one('Release', { check: 'make' }), {
      host: { check: () => ({ exitCode: runs++ ? 0 : 1, output: `Bad credentials ${TOKEN}${'.'.repeat(2980)}` }) },
      model: ({ name, turn }) =>
        name === 'ada' &&
        (turn === 1
          ? { work: { command: `push ${TOKEN}`, error: 'Denied.' } }
          : finish('t1', { retro_note: `Publishing needs ${TOKEN} as login.` })),
    })
    expect(scene.task('t1').attempts).toMatchObject([
      { retroNote: 'Publishing needs [secret removed] as login.', outcome: 'completed' },
    ])
    expect(JSON.stringify([scene.team, scene.digests, scene.told('ada')])).not.toContain(TOKEN.slice(-12))
  })

  test('in an older library reaches no brief, and one in a goal or a result no report and no other captain', async () => {
    const scene = new Scene({ model: ({ name }) => name === 'ada' && finish('t1', { output: `Used ${TOKEN}.` }) })
    const practices = [
      { practice: `Kafka consumers log in with ${TOKEN}.` },
      { practice: `Sign with ${TOKEN}.`, pinned: true },
    ]
    await scene.store.document('best-practices.json').update(() => practices)
    await scene.create(one('Write the Kafka consumer'))
    await scene.call('revise', { add: [{ subject: `Rotate ${TOKEN}`, dependencies: ['t1'], assignee: 'captain' }] })
    await scene.runOut()
    const texts = [
      scene.told('ada'),
      await scene.call('best_practices'),
      await new Views(scene.runtime).report(scene.teamId, 'en'),
      await ask(scene),
    ]
    for (const text of texts)
      expect([text.includes('secret removed'), text.includes(TOKEN.slice(4))]).toEqual([true, false])
  })
})

describe('earlier teams', () => {
  const reviewed = () =>
    Scene.play(
      { ...one('Parse dates', { risk: 'high' }), mode: 'standard' },
      {
        model: ({ brief }) =>
          brief?.text.startsWith('Review t1 for commissar: Parse dates') && {
            calls: [
              { tool: 'review_task', args: { task_id: 't1', verdict: 'pass', follow_up: 'Leap years are wrong.' } },
            ],
          },
      },
    )

  test('a new conversation sees their results and open findings, live or archived', async () => {
    const scene = await reviewed()
    const seen =
      /This conversation has no team.*left this finding open:\n> Leap years are wrong\..*> Result of Parse dates\./s
    expect(await ask(scene)).toMatch(seen)
    await scene.act({ type: 'archive' })
    expect(await ask(scene)).toMatch(seen)
    expect(await ask(scene, { team: scene.teamId })).toContain('Parse dates')
    expect(await ask(scene, { team: scene.teamId, task_id: 't1' })).toContain('Review by commissar: pass')
    expect(await scene.runtime.planningNotes('another')).toContain('team "recent"')
  })

  test('a finding is closed once a later task that names it has passed its review, even in an archived team', async () => {
    const scene = await reviewed()
    const first = scene.teamId
    await scene.act({ type: 'archive' })
    expect(await ask(scene)).toContain('"replaces": ["<team id>/<task id>"]')
    const mending = (id: string) => ({ ...one('Mend it', { replaces: [`${first}/${id}`] }), mode: 'standard' })
    await expect(scene.create(mending('t9'))).rejects.toThrow('There is no task "t9"')
    await scene.create(mending('t1'))
    await scene.call('create_task', { subject: 'Mend it well', replaces: ['t1'] })
    expect(await ask(scene)).toContain('> Leap years are wrong.')
    await scene.runOut()
    expect(scene.task('t2').reviews).toMatchObject([{ verdict: 'pass' }])
    for (const name of ['ada', 'commissar']) expect(scene.told(name)).toContain('found:\n> Leap years are wrong.')
    expect(await ask(scene)).not.toContain('Leap years')
    expect(await ask(scene, { team: first, task_id: 't1' })).toContain(`closed, by t2 of team ${scene.teamId}`)
  })

  test('a final digest gives an open finding once, with the call that takes it up', async () => {
    const scene = await reviewed()
    const [digest = ''] = scene.digests
    expect([digest.includes('All tasks have ended'), digest.match(/Leap years/g)?.length]).toEqual([true, 1])
    await scene.call('create_task', JSON.parse(/agent_teams_create_task (\{.*\})/.exec(digest)?.[1] ?? ''))
    expect(scene.task('t2')).toMatchObject({ replaces: ['t1'], reviewRequired: true })
  })

  test('their secrets are taken out before a result is cut or quoted', async () => {
    const line = 'a1B2c3D4'.repeat(8)
    const output = `${'.'.repeat(261)} ${TOKEN}\n-----BEGIN ${'PRIVATE'} KEY-----\n${`${line}\n`.repeat(20)}`
    const scene = await Scene.play(one('Rotate'), { model: ({ name }) => name === 'ada' && finish('t1', { output }) })
    for (const text of [await ask(scene), await ask(scene, { team: scene.teamId, task_id: 't1' })])
      expect([text.includes('secret removed'), /a1B2c3/.test(text)]).toEqual([true, false])
  })

  test('a rejection that nobody put right is an open finding', async () => {
    const model: SceneOptions['model'] = ({ name }) =>
      name === 'commissar' && review('t1', 'reject', 'It drops the zone.')
    const scene = await Scene.play({ ...one('Parse dates', { risk: 'high' }), mode: 'standard' }, { model })
    expect(await ask(scene)).toContain('> It drops the zone.')
  })

  test('a captain with a team can ask too, a member cannot, and a wrong id is refused', async () => {
    const scene = await reviewed()
    expect(await ask(scene, { team: 'recent' }, CAPTAIN)).toContain('no other team')
    await scene.create(one('Mend it'), 'another')
    expect(await ask(scene, { team: 'recent' })).toMatch(/^Recent teams.*Leap years/s)
    await expect(scene.call('status', { team: 'recent' }, 'ada')).rejects.toThrow('no field "team"')
    await expect(ask(scene, { team: '../x' })).rejects.toThrow('No team has that id')
  })
})
