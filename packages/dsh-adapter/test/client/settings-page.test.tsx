// @vitest-environment happy-dom
import { SettingsPage } from '@agent-team/panel-ui'
import { applySettingsChange, overlaySettings, settingsView, type TeamSettings } from '@agent-team/team-runtime'
import type { SettingsClient } from '@agent-team/team-runtime/view'
import { cleanup, configure, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { afterEach, expect, it, vi } from 'vitest'

afterEach(cleanup)
// The defaults are too short for a loaded machine.
configure({ asyncUtilTimeout: 20_000 })
vi.setConfig({ testTimeout: 30_000 })

const efforts = ['z', 'a', 'm'].map((id) => ({ id, name: id }))
const MODELS = [
  { provider: 'p', model: 'deep', efforts, defaultEffort: 'a' },
  { provider: 'p', model: 'plain', efforts: [] },
]

/** The page over the runtime's own rules for settings. */
function openSettings(failure?: string) {
  const host = { saved: {} as TeamSettings, failure }
  const answer = async (next: () => TeamSettings) => {
    await Promise.resolve()
    if (host.failure) throw new Error(host.failure)
    host.saved = next()
    return settingsView(overlaySettings({}, host.saved), MODELS)
  }
  const client: SettingsClient = {
    load: () => answer(() => host.saved),
    save: (change) => answer(() => applySettingsChange(host.saved, change, MODELS)),
  }
  const open = () => render(<SettingsPage client={client} locale="en" />)
  open()
  return Object.assign(host, { open })
}

it('offers a model’s efforts in its own order, and none for a model without reasoning', async () => {
  openSettings()
  const picker = await screen.findByLabelText<HTMLSelectElement>('Highest effort for p/deep')
  expect([...picker.options].map(({ value }) => value)).toEqual(['z', 'a', 'm', ''])
  expect(screen.queryByLabelText('Highest effort for p/plain')).toBeNull()
})

it('keeps both of two changes made before the first is answered', async () => {
  const host = openSettings()
  fireEvent.click(await screen.findByLabelText('Allow p/deep'))
  fireEvent.change(screen.getByLabelText('Highest effort for p/deep'), { target: { value: 'z' } })
  await waitFor(() =>
    expect(host.saved.modelCapabilities).toEqual({ 'p/deep': { enabled: true, maxReasoningEffort: 'z' } }),
  )
})

/** The page still shows a grant that another page has since revoked. */
async function openStale() {
  const host = openSettings()
  const allow = await screen.findByLabelText('Allow p/deep')
  fireEvent.click(allow)
  await screen.findByText('Saved')
  host.saved = { modelCapabilities: { 'p/deep': { enabled: false, maxReasoningEffort: 'a' } } }
  return { host, allow, showsOff: () => waitFor(() => expect(allow.getAttribute('aria-checked')).toBe('false')) }
}

it('does not grant a revoked model again when its ceiling is changed on a stale page', async () => {
  const { host, showsOff } = await openStale()
  fireEvent.change(screen.getByLabelText('Highest effort for p/deep'), { target: { value: 'z' } })
  await showsOff()
  expect(host.saved.modelCapabilities).toEqual({ 'p/deep': { enabled: false, maxReasoningEffort: 'z' } })
})

it('shows fresh values on coming back, and the press that brought it back means what the user saw', async () => {
  const { host, allow, showsOff } = await openStale()
  const before = host.saved
  fireEvent.focus(window)
  fireEvent.pointerDown(allow)
  await showsOff()
  fireEvent.click(allow, { detail: 1 })
  await waitFor(() => expect(host.saved).not.toBe(before))
  expect(host.saved).toEqual(before)
})

it('takes a double click on a switch as one', async () => {
  const host = openSettings()
  const allow = await screen.findByLabelText('Allow p/plain')
  fireEvent.click(allow, { detail: 1 })
  await screen.findByText('Saved')
  fireEvent.click(allow, { detail: 2 })
  await typeBudget('5')
  await waitFor(() =>
    expect(host.saved).toEqual({ modelCapabilities: { 'p/plain': { enabled: true } }, budgetTokens: 5 }),
  )
})

it('says why it could not load, and loads when asked again', async () => {
  const host = openSettings('DSH is away.')
  expect((await screen.findByRole('alert')).textContent).toContain('DSH is away.')
  host.failure = undefined
  fireEvent.click(screen.getByText('Try again'))
  await screen.findByText('Role presets')
  expect(screen.queryByRole('alert')).toBeNull()
})

const budgetField = () => screen.findByLabelText<HTMLInputElement>('Token budget of each new team')

async function typeBudget(value: string) {
  const field = await budgetField()
  fireEvent.change(field, { target: { value } })
  fireEvent.submit(field)
  return field
}

it.each([
  ['500,000', 500_000],
  [' 1 000 000', 1_000_000],
  ['５００，０００', 500_000],
  [' ', 0],
])('saves the budget %j as %i', async (typed, tokens) => {
  const host = openSettings()
  await typeBudget(typed)
  await waitFor(() => expect(host.saved.budgetTokens).toBe(tokens))
})

it.each(['1.500', '1,5', '0', '-3', '50k'])(
  'does not guess at the budget %j, and keeps what was typed',
  async (typed) => {
    const host = openSettings()
    const field = await typeBudget(typed)
    expect((await screen.findByRole('alert')).textContent).toContain('Enter a whole number')
    expect([host.saved, field.value]).toEqual([{}, typed])
  },
)

it.each([
  ['the field is left', (field: Element) => fireEvent.blur(field)],
  ['the page closes', cleanup],
])('saves a typed budget when %s', async (_, leave) => {
  const host = openSettings()
  const field = await budgetField()
  fireEvent.change(field, { target: { value: '9000' } })
  leave(field)
  await waitFor(() => expect(host.saved.budgetTokens).toBe(9000))
})

it.each([
  ['50k', 'Enter a whole number'],
  ['9000', 'Press Save to try again'],
])('shows the budget %j, which could not be saved at closing, when it opens again', async (value, advice) => {
  const host = openSettings()
  fireEvent.change(await budgetField(), { target: { value } })
  host.failure = 'DSH is away.'
  cleanup()
  host.open()
  const retry = await screen.findByText('Try again')
  host.failure = undefined
  fireEvent.click(retry)
  expect((await budgetField()).value).toBe(value)
  expect(screen.getByRole('alert').textContent).toContain(advice)
  expect(host.saved).toEqual({})
})
