import type { ModelInfo, TeamSettings } from '@agent-team/team-runtime'

const efforts = ['off', 'low', 'high', 'max'].map((id) => ({ id, name: id }))

/** Invented models: nothing in the preview calls one. */
export const MODELS: ModelInfo[] = [
  { provider: 'sample', model: 'sample-pro', name: 'Sample Pro', efforts, defaultEffort: 'high' },
  { provider: 'sample', model: 'sample-flash', name: 'Sample Flash', efforts: [] },
  { provider: 'sample', model: 'sample-ultra', name: 'Sample Ultra', efforts, defaultEffort: 'high' },
]

export const ROUTE = { provider: 'sample', model: 'sample-pro', reasoningEffort: 'high' }

export const PRICES = {
  'sample/sample-pro': { input: 2, cachedInput: 0.2, output: 8 },
  'sample/sample-flash': { input: 0.25, cachedInput: 0.025, output: 1 },
}

export const SETTINGS: TeamSettings = {
  modelCapabilities: {
    'sample/sample-pro': { enabled: true, maxReasoningEffort: 'high' },
    'sample/sample-flash': { enabled: true },
  },
}
