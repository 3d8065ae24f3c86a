import { homedir } from 'node:os'
import { join } from 'node:path'
import type { SharedDocument } from '@agent-team/team-kernel'
import { type Locale, refusal } from '@agent-team/team-kernel/internal'
import { plainDocument } from '@agent-team/team-kernel/node'
import {
  applySettingsChange,
  type ModelInfo,
  overlaySettings,
  type TeamSettings,
  teamSettingsSchema,
} from '@agent-team/team-runtime'
import { errorText } from '@agent-team/team-runtime/text'
import type { SettingsChange } from '@agent-team/team-runtime/view'
import type { Context } from './dsh/types.ts'
import { PLUGIN_ID } from './wire.ts'

const FILE = 'settings.json'

/** The plugin's folder in DSH's home, out of the workspace that members can write. */
export const settingsFolder = (ctx: Context): string =>
  ctx.get('dshHomePath')?.(PLUGIN_ID) ?? join(process.env.DSH_HOME || join(homedir(), '.dsh'), PLUGIN_ID)

/** What the user saved on the settings page, laid over the profile's config. It is read at each use. */
export class SettingsFile {
  readonly folder: string
  readonly #config: TeamSettings
  readonly #document: SharedDocument

  constructor(folder: string, config: TeamSettings) {
    this.folder = folder
    this.#config = config
    this.#document = plainDocument(folder, FILE)
  }

  /** Throws `damaged`. */
  read(): TeamSettings {
    return overlaySettings(this.#config, this.#parse(this.#document.read()))
  }

  /** While the file is damaged nothing is granted, for it may be what takes back a grant of the config. */
  inForce(): TeamSettings {
    try {
      return this.read()
    } catch {
      return { ...this.#config, modelCapabilities: {} }
    }
  }

  damage(locale: Locale): string | undefined {
    try {
      this.read()
      return undefined
    } catch (error) {
      return errorText(error, locale)
    }
  }

  save(change: SettingsChange, models: ModelInfo[]): Promise<void> {
    return this.#document.update((content) => applySettingsChange(this.#parse(content), change, models, this.#config))
  }

  #parse(content: unknown): TeamSettings {
    const { data, error } = teamSettingsSchema.safeParse(content ?? {})
    if (data) return data
    const detail = ['$', ...(error.issues[0]?.path ?? [])].join('.')
    throw refusal({ code: 'damaged', path: join(this.folder, FILE), detail })
  }
}
