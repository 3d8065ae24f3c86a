import { MemoryStore, type Task } from '@agent-team/team-kernel'
import type { Retro } from '@agent-team/team-kernel/internal'
import { beforeEach, describe, expect, it } from 'vitest'
import { judgePairs } from '../bench/labelled.ts'
import { HISTORY_FILE, NO_HISTORY } from '../src/history.ts'
import { DEFAULT_ESTIMATES, Learning, retrospect } from '../src/index.ts'
import { member, noted, putLibrary, task, team, worked, working } from './teams.ts'

const CSV = 'Quote CSV fields that contain commas.'
const BOM = 'Start the CSV with a BOM for Excel.'

let store: MemoryStore
let learning: Learning
beforeEach(() => {
  store = new MemoryStore()
  learning = new Learning(store)
})

const texts = () => learning.practices().map(({ text, verdict = 'pending' }) => `${verdict}: ${text}`)
const only = () => {
  expect(learning.practices()).toHaveLength(1)
  return learning.practices()[0]!
}
const judged = (ended: Task, captainVerdict: Retro['captainVerdict'], retroNote?: string): Task => ({
  ...ended,
  retro: { ...retrospect(team('a', []), ended, 0, DEFAULT_ESTIMATES), captainVerdict, ...(retroNote && { retroNote }) },
})

describe('notes', () => {
  it('learns nothing from an attempt that threw the user’s work away', async () => {
    const work = { from: 'a', to: 'b', files: [], fileCount: 1, added: 1, removed: 1, discarded: ['a.js'] }
    const attempts = [worked(1, { retroNote: 'When refused, add the discard field.', work })]
    await learning.learn(team('a', [task('t1', { attempts }), noted('t2', CSV)]))
    expect(only().text).toBe(CSV)
  })

  it('merges a lesson that two teams learned, and names both', async () => {
    await learning.learn(team('a', [noted('t1', CSV, 'Write the encoder')]))
    await learning.learn(team('b', [noted('t4', 'Always quote CSV fields containing commas!')]))
    expect(only()).toMatchObject({
      text: CSV,
      role: 'engineer',
      sources: [
        { teamId: 'a', teamName: 'Team a', taskId: 't1', subject: 'Write the encoder' },
        { teamId: 'b', taskId: 't4' },
      ],
    })
  })

  it('never merges or drops notes that differ in meaning', async () => {
    const pairs = (await judgePairs('tuning')).filter(({ label }) => label === 'negated' || label === 'different')
    expect(pairs).toHaveLength(40)
    expect(pairs.filter(({ result }) => result !== 'apart')).toEqual([])
  })

  it('merges Chinese notes that differ only in wording', async () => {
    const pairs = (await judgePairs('tuning')).filter(({ label, language }) => label === 'same' && language === 'zh')
    expect(new Set(pairs.map(({ result }) => result))).toEqual(new Set(['merged']))
  })

  it('stores nothing for two hundred routine tasks', async () => {
    const notes = [
      'Task completed successfully, no issues.',
      'N/A',
      'Went smoothly and finished within the estimate.',
      'Be more careful next time and communicate early.',
      'Finished the invoice parser in 12 minutes.',
      'All 14 tests pass.',
      'Nothing to add.',
      '任务顺利完成，没有遇到问题。',
      '按时完成',
      '无',
      '下次要更加仔细，加强沟通。',
      '一切正常，符合预期。',
    ]
    const tasks = Array.from({ length: 200 }, (_, index) =>
      judged(noted(`t${index}`, notes[index % notes.length]!, 'Write the invoice parser'), undefined),
    )
    await learning.learn(
      team('a', [...tasks, judged(task('late', { estimateLevel: 'S', attempts: [worked(90)] }), 'useful')]),
    )
    expect(texts()).toEqual([])
    expect(store.document('best-practices.json').read()).toBeUndefined()
  })

  it('takes the notes of rejected attempts and of a task that ends again, but not of an open attempt', async () => {
    const rejected = worked(1, { outcome: 'rejected', retroNote: CSV })
    await learning.learn(
      team('a', [
        task('t1', { status: 'in_progress', attempts: [rejected, working({ retroNote: 'Draft: gzip the CSV.' })] }),
      ]),
    )
    expect(texts()).toEqual([`pending: ${CSV}`])
    await learning.learn(team('a', [task('t1', { attempts: [rejected, worked(1), worked(1, { retroNote: BOM })] })]))
    expect(texts()).toEqual([`pending: ${BOM}`, `pending: ${CSV}`])
    expect(learning.practiceFrom('a', 't1')?.text).toBe(BOM)
  })

  it('changes nothing when a team is learned again, also by another process at the same time', async () => {
    const state = () => team('a', [judged(noted('t1', CSV), 'revised', BOM)])
    await Promise.all([learning.learn(state()), new Learning(store).learn(state())])
    const { version } = learning
    await new Learning(store).learn(state())
    expect(learning.version).toBe(version)
    expect(only()).toMatchObject({ text: BOM, sources: [{ taskId: 't1' }] })
  })

  it('does not bring back an entry that someone deleted', async () => {
    await learning.learn(team('a', [noted('t1', CSV)]))
    await putLibrary(store, { formatVersion: 1, practices: [] })
    await new Learning(store).learn(team('a', [noted('t1', CSV), noted('t2', BOM)]))
    expect(texts()).toEqual([`pending: ${BOM}`])
  })
})

describe('echoes', () => {
  const teach = async (text: string) => {
    await learning.learn(team('a', [noted('t1', text)]))
    return [only().id]
  }

  it.each([
    [CSV, CSV],
    [CSV, 'As advised, I quoted the CSV fields containing commas, and it worked well.'],
    ['Webhooks arrive twice; key the handler on the event id.', 'Key handlers on the event id.'],
    ['支付回调必须用订单号保证幂等。', '按照之前的建议，支付回调用订单号保证幂等，确实有效。'],
  ])('takes no evidence from a member who repeats %s', async (shown, note) => {
    const practices = await teach(shown)
    await learning.learn(team('b', [noted('t1', note, 'Export', { practices })]))
    expect(only().sources).toHaveLength(1)
  })

  it('remembers what a member was shown in its earlier tasks, and counts a colleague who was not', async () => {
    const practices = await teach(CSV)
    const tasks = [
      task('t1', { attempts: [worked(1, { practices })] }),
      noted('t2', CSV),
      noted('t3', CSV, 'Export', { member: 'bo' }),
    ]
    await learning.learn(team('b', tasks, { members: [member('ada'), member('bo')] }))
    expect(only().sources.map(({ teamId, taskId }) => `${teamId} ${taskId}`)).toEqual(['a t1', 'b t3'])
  })

  it.each([
    'Do not quote CSV fields that contain commas.',
    'Quote CSV fields that contain commas or line breaks.',
    'Quoted CSV fields that contain commas, and it did not work.',
  ])('keeps a correction of what was shown: %s', async (note) => {
    await learning.learn(team('b', [noted('t1', note, 'Export', { practices: await teach(CSV) })]))
    expect(texts()).toContain(`pending: ${note}`)
  })

  it('keeps a note that drops a negation, however that was worded', async () => {
    const practices = await teach('Refrain from caching the exchange rates between requests.')
    await learning.learn(
      team('b', [noted('t1', 'Cache the exchange rates between requests.', 'Export', { practices })]),
    )
    expect(texts()).toHaveLength(2)
  })

  it('records how the tasks went that were shown a practice', async () => {
    const practices = await teach(CSV)
    const late = judged(
      task('t1', { estimateLevel: 'S', attempts: [worked(40, { practices, claimedAt: 9 })] }),
      undefined,
    )
    const failed = task('t2', { status: 'failed', attempts: [worked(1, { practices })] })
    await learning.learn(team('b', [late, failed]))
    expect(only().shown.map(({ outcome }) => outcome)).toEqual(['overran', 'failed'])
    await learning.learn(
      team('b', [late, task('t2', { attempts: [worked(1, { practices }), worked(1, { practices })] })]),
    )
    expect(only().shown).toMatchObject([
      { taskId: 't1' },
      { teamId: 'b', taskId: 't2', outcome: 'on_time', attempts: 2 },
    ])
  })
})

describe('verdicts', () => {
  it('confirms the member’s lesson, and does not store mere praise', async () => {
    await learning.learn(team('a', [judged(noted('t1', CSV), 'useful', 'Good catch, thanks.')]))
    expect(texts()).toEqual([`useful: ${CSV}`])
  })

  it('stores the captain’s own lesson on a task that had none', async () => {
    await learning.learn(team('a', [judged(task('t1', { attempts: [worked(1)] }), 'useful', BOM)]))
    expect(texts()).toEqual([`useful: ${BOM}`])
  })

  it('rewords a revised lesson under its id', async () => {
    await learning.learn(team('a', [noted('t1', CSV)]))
    const { id } = only()
    await learning.learn(team('a', [judged(noted('t1', CSV), 'revised', BOM)]))
    expect(only()).toMatchObject({ id, text: BOM, verdict: 'revised' })
  })

  it('leaves a revised lesson to the other tasks that taught it', async () => {
    await learning.learn(team('a', [noted('t1', CSV), judged(noted('t2', CSV), 'revised', BOM)]))
    expect(learning.practices()).toMatchObject([
      { text: BOM, sources: [{ taskId: 't2' }] },
      { text: CSV, sources: [{ taskId: 't1' }] },
    ])
  })

  it('keeps a useless lesson retired when it is learned and praised again', async () => {
    await learning.learn(team('a', [judged(noted('t1', CSV), 'useless', 'The encoder library quotes them.')]))
    await learning.learn(team('a', [judged(noted('t1', CSV), 'useful', 'The encoder library quotes them.')]))
    await learning.learn(team('b', [judged(noted('t1', CSV), 'useful')]))
    expect(texts()).toEqual([`useless: ${CSV}`])
  })

  it('lets a verdict on the practice itself stand over an earlier one on its task', async () => {
    const state = () => team('a', [judged(noted('t1', CSV), 'useless')])
    await learning.learn(state())
    await learning.judge(only().id, 'useful')
    await new Learning(store).learn(state())
    expect(only().verdict).toBe('useful')
  })

  it.each(['useful', 'useless', 'revised'] as const)(
    'keeps a cleared verdict cleared when the captain’s %s is learned again, even without the history',
    async (verdict) => {
      const state = (id = 'a') => team(id, [judged(noted('t1', CSV), verdict)])
      await learning.learn(state())
      await learning.judge(only().id)
      await new Learning(store).learn(state())
      expect(texts()).toEqual([`pending: ${CSV}`])

      await store.document(HISTORY_FILE).update(() => NO_HISTORY)
      await new Learning(store).learn(state())
      expect(texts()).toEqual([`pending: ${CSV}`])

      await learning.learn(state('b'))
      expect(only().verdict).toBe(verdict)
    },
  )

  it('knows the tasks whose lesson is retired: as taught, in other words, or repeated from a brief', async () => {
    await learning.learn(team('a', [noted('t1', CSV)]))
    const { id } = only()
    const tasks = [
      noted('t1', 'Always quote CSV fields containing commas!', 'Export', { member: 'bo' }),
      noted('t2', BOM),
      noted('t3', CSV, 'Export', { practices: [id] }),
    ].map((ended) => judged(ended, undefined))
    const later = team('b', tasks, { members: [member('ada'), member('bo')] })
    await learning.learn(later)
    expect(learning.retiredIn(later)).toEqual([])
    await learning.judge(id, 'useless')
    expect(learning.retiredIn(later).map((each) => each.id)).toEqual(['t1', 't3'])
  })

  it('refuses a verdict on an unknown practice', async () => {
    await expect(learning.judge('bp-0', 'useful')).rejects.toMatchObject({ code: 'not_found' })
  })
})
