// The releases of DSH that the tests run, and what it takes to start each.
import { join, resolve } from 'node:path'

export const MANIFESTS = resolve(import.meta.dirname, '../../dsh')

export type PatchRow = Record<string, unknown>

export interface Release {
  /** A wheel is installed by pip from `dsh/<version>.txt`, and the npm package by pnpm from `dsh/package.json`. */
  source: 'npm' | 'wheel'
  /** The name of the preset in which the model writes programs. */
  codePreset: string
  /** The row that holds the default preset. */
  presetRow: string
  /** Rows that every profile needs. `modelUrl` is the scripted model's, if that is in use. */
  rows?: (profile: string, modelUrl: string | undefined) => PatchRow[]
  env?: Record<string, string>
  /** The home's `settings.yaml`. */
  settings?: string
}

// Until this notice is acknowledged, the page opens under a dialog.
const settings = 'ui-onboarding:\n  welcomeNoticeVersion: "2026-08-13.1"\n'

/** Each wheel has packaging faults that break its web profile, with or without a plugin. */
const preload = (file: string) => ({
  NODE_OPTIONS: ['mend-wheel.cjs', file].map((each) => `--require ${JSON.stringify(join(MANIFESTS, each))}`).join(' '),
})

/** Newest first. */
export const RELEASES = {
  '0.2.1-rc.2': {
    source: 'wheel',
    codePreset: 'ptc',
    presetRow: 'agent-preset-registry',
    rows(profile, url) {
      if (profile !== 'web') return []
      const account = { platformOrigin: url, inferenceOrigin: url, allowLoopbackHttp: true }
      return [
        { id: 'ui-settings-general', config: { welcomeNoticeVersion: '2026-09-28.1' } },
        // Otherwise a change to the patch file is applied two seconds later.
        { id: 'hmr', config: { root: [], awaitWriteFinish: { stabilityThreshold: 50, pollInterval: 25 } } },
        // It needs an optional download, and warns without it.
        { id: 'office-to-pdf', disabled: true },
        ...(url ? [{ id: 'deepseek-account', config: account }] : []),
      ]
    },
    env: preload('mend-0.2.1.cjs'),
  },
  '0.1.5-rc.1': {
    source: 'wheel',
    codePreset: 'ptc',
    presetRow: 'agent-presets',
    // The wheel lacks a package that this row imports, and does not start with it. Titles then come from the prompt.
    rows: () => [{ id: 'session-title-llm', disabled: true }],
    env: preload('mend-0.1.5.cjs'),
    settings,
  },
  '0.1.0-rc.8': { source: 'npm', codePreset: 'code', presetRow: 'agent-presets', settings },
} satisfies Record<string, Release>

export type DshVersion = keyof typeof RELEASES

export const DSH_VERSIONS = Object.keys(RELEASES) as DshVersion[]

/** The one that needs nothing but npm. */
export const NPM_VERSION: DshVersion = '0.1.0-rc.8'

/** The release that `AGENT_TEAM_DSH` names, or else the one from npm. */
export function chosenVersion(): DshVersion {
  const name = process.env.AGENT_TEAM_DSH || NPM_VERSION
  const version = DSH_VERSIONS.find((each) => each === name)
  if (!version) throw new Error(`AGENT_TEAM_DSH is "${name}". It must be one of ${DSH_VERSIONS.join(', ')}.`)
  return version
}
