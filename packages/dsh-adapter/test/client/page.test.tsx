// @vitest-environment happy-dom

import type { TeamCardProps, TeamPanelProps } from '@agent-team/panel-ui'
import { SAID } from '@agent-team/team-runtime/text'
import { describe, expect, it, vi } from 'vitest'
import { call, chatNodes, nested, result } from './log-double.ts'
import { openPage } from './page-double.tsx'

// What is tested here is what the adapter hands to panel-ui.
const given = vi.hoisted(() => ({}) as { panel: TeamPanelProps; card: TeamCardProps })
vi.mock('@agent-team/panel-ui', async (original) => ({
  ...(await original<object>()),
  TeamPanel: (props: TeamPanelProps) => void Object.assign(given, { panel: props }),
  TeamCard: (props: TeamCardProps) => void Object.assign(given, { card: props }),
}))

const TEAM = '0b0e6f0c-58b1-4f0a-9d57-2f8a3c1d7e64'
const CREATE = 'agent_teams_create'

describe('on a simulated 0.2.2', () => {
  const open = (sessionId: string) => given.panel.client.openMember!({ captainSessionId: 'captain', sessionId })

  it('gives the panel the conversation on screen, and the language or its nearest', () => {
    const page = openPage()
    page.drawFrame()
    expect(given.panel).toMatchObject({ sessionId: 'captain', locale: 'en' })
    page.change({ current: 'other', language: 'zh' })
    expect(given.panel).toMatchObject({ sessionId: 'other', locale: 'zh' })
    page.change({ current: undefined, language: 'fr' })
    expect(given.panel).toMatchObject({ sessionId: undefined, locale: 'en' })
    page.change({ language: 'zh-TW' })
    expect(given.panel.locale).toBe('zh')
  })

  it('opens a member in front of any other page, and goes back to the captain', async () => {
    const page = openPage()
    page.drawFrame()
    await open('ada')
    expect(page.state).toMatchObject({ current: 'ada', otherPageInFront: false })
    expect(given.panel.sessionId).toBe('ada')
    await open('captain')
    expect(given.panel.sessionId).toBe('captain')
  })

  it('makes a card of the call that creates a team, and of no other', () => {
    const page = openPage()
    const log = [
      { type: 'turn/start', data: undefined },
      call('a', 'bash', '{}'),
      result('a', `Team ${TEAM} `),
      call('b', CREATE, '{"name":"audit"}'),
    ]
    expect(chatNodes(page.definitions, log)).toMatchObject([
      { anchorSeq: 3.01, location: { kind: 'session' }, data: { card: { name: 'audit' } } },
    ])

    const [node] = chatNodes(page.definitions, [...log, result('b', `Team ${TEAM} runs.`), result('b', '[pruned]')])
    page.draw('conversation.chat.node', { entryKey: node?.kind, node, sessionId: 'captain' })
    expect(given.card).toEqual({
      client: expect.anything(),
      sessionId: 'captain',
      locale: 'en',
      name: 'audit',
      teamId: TEAM,
    })
  })

  it('makes a card of a call from inside run_code', () => {
    const log = [
      call('a', 'run_code', '{}'),
      ...nested('a', CREATE, { name: 'audit' }, `Team ${TEAM} runs.`),
      result('a', 'done'),
      ...nested('b', 'agent_teams_status', {}, `Team ${TEAM} runs.`),
    ]
    expect(chatNodes(openPage().definitions, log).map(({ data }) => data)).toMatchObject([
      { card: { name: 'audit', teamId: TEAM } },
    ])
  })

  it('tells the card of a refusal and its cause, whatever the arguments were', () => {
    const log = [call('a', CREATE, '{"name":'), result('a', 'Error: Team audit is still at work.', true)]
    expect(chatNodes(openPage().definitions, log)[0]?.data).toMatchObject({
      card: { refused: true, refusal: 'Team audit is still at work.' },
    })
  })

  it("shows the captain's line as text, and only if the call has let it stand", () => {
    const page = openPage()
    const saying = (id: string) => call(id, 'agent_teams_revise', JSON.stringify({ say: `<b>${id}</b>` }))
    const log = [saying('a'), result('a', `Done.\n${SAID}`), saying('b'), result('b', 'Done.'), saying('c')]
    const shown = chatNodes(page.definitions, log).map(
      (node) => page.draw('conversation.chat.node', { entryKey: node.kind, node, sessionId: 'captain' }).container,
    )
    expect(shown.map(({ textContent }) => textContent)).toEqual(['<b>a</b>'])
  })

  it('gives the settings section its icon, in the slot for that', () => {
    const page = openPage()
    expect(page.entries.get('settings.section.icon')?.entry.id).toBe(page.entries.get('settings.section')?.entry.id)
    expect(page.draw('settings.section.icon', { size: 18 }).container.querySelector('svg')?.getAttribute('width')).toBe(
      '18',
    )
  })

  it('leaves nothing behind when it is unloaded', () => {
    const page = openPage()
    const frame = page.drawFrame().getByTestId('frame')
    given.panel.onDock?.(400)
    expect(frame.style.marginRight).toBe('400px')
    expect([page.entries.size, document.querySelectorAll('style').length]).toEqual([6, 1])
    page.unload()
    expect([page.entries.size, document.querySelectorAll('style').length, frame.style.marginRight]).toEqual([0, 0, ''])
  })
})

it('lets the panel float where the frame cannot be found', () => {
  openPage().drawFrame({})
  expect(given.panel.onDock).toBeUndefined()
})

it('hides the slash command’s row unless it has something to say, which stays text', () => {
  const page = openPage()
  const row = (outcome: object | null) =>
    page.draw('conversation.chat.commandview', { entryKey: 'agent-teams', node: { outcome } }).container
  expect(row(null).innerHTML).toBe('')
  expect(row({ kind: 'success' }).innerHTML).toBe('')
  expect(row({ kind: 'error', text: '<b>No team.</b>' }).querySelector('[role=alert]')?.textContent).toBe(
    '<b>No team.</b>',
  )
})
