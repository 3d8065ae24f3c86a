import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { messageOf } from '@agent-team/team-kernel/internal'
import { parse } from 'yaml'
import { z } from 'zod'
import { type Finding, note, ok, problem } from './finding.ts'

const PACKAGE = 'dsh-agent-team-web'
const ENTRY_ID = 'agent-team-web'
const PATCH = 'cordis.patch.yml'

const manifestSchema = z.object({
  dsh: z
    .object({
      profile: z.object({ bundles: z.array(z.string()).optional() }).optional(),
      bundle: z.object({ patch: z.union([z.string(), z.array(z.string())]).optional() }).optional(),
    })
    .optional(),
})
const entrySchema = z.object({
  id: z.unknown().optional(),
  name: z.unknown().optional(),
  config: z.unknown().optional(),
})
const patchSchema = z.array(z.object({ insert: z.array(z.unknown()).optional() })).nullish()

/** An entry that loads the plugin or takes its id. */
interface Entry {
  file: string
  name: unknown
  /** The package whose own patch it is in. */
  bundle?: string
}

/** JSON is YAML too. */
function read<T>(file: string, schema: z.ZodType<T>): T {
  try {
    // DSH's `!!js` tag is unknown to the parser, which would warn of it.
    return schema.parse(parse(readFileSync(file, 'utf8'), { logLevel: 'error' }))
  } catch (error) {
    const why = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)
    throw new Error(`${file} cannot be read: ${why.split('\n')[0]}`, { cause: error })
  }
}

function entriesAmong(rows: unknown[], file: string): Entry[] {
  return rows.flatMap((row) => {
    const { id, name, config } = entrySchema.safeParse(row).data ?? {}
    if (id === ENTRY_ID || name === PACKAGE) return { file, name }
    // A group holds its entries in its config.
    return Array.isArray(config) ? entriesAmong(config, file) : []
  })
}

function entriesIn(file: string): Entry[] {
  const rows = existsSync(file) ? read(file, patchSchema) : undefined
  return entriesAmong(rows?.flatMap(({ insert }) => insert ?? []) ?? [], file)
}

/** DSH's own bundles are installed elsewhere, and hold no such entry. */
function entriesOfBundle(profile: string, bundle: string): Entry[] {
  const folder = join(profile, 'node_modules', bundle)
  if (!existsSync(folder)) return []
  const patches = [read(join(folder, 'package.json'), manifestSchema).dsh?.bundle?.patch ?? []].flat()
  return patches.flatMap((patch) => entriesIn(join(folder, patch))).map((entry) => ({ ...entry, bundle }))
}

function removal({ file, bundle }: Entry, profile: string): string {
  if (bundle) return `Run: dsh plugin --profile ${profile} remove ${bundle}`
  return `In ${file}, delete the plugin's row under "insert". Keep its settings in a row "- id: ${ENTRY_ID}" with "config:" and no "insert".`
}

function checkProfile(folder: string, home: string): Finding {
  const profile = basename(folder)
  const bundles = read(join(folder, 'package.json'), manifestSchema).dsh?.profile?.bundles ?? []
  const installed = existsSync(join(folder, 'node_modules', PACKAGE))
  const add = `Run: dsh plugin --profile ${profile} add <path to ${PACKAGE}.tgz>`
  const entries = [
    ...bundles.flatMap((bundle) => entriesOfBundle(folder, bundle)),
    ...[folder, home].flatMap((layer) => entriesIn(join(layer, PATCH))),
  ]
  const kept = entries.find(({ name }) => name === PACKAGE) ?? entries[0]

  if (!installed && (bundles.includes(PACKAGE) || kept?.name === PACKAGE))
    return problem(`Profile ${profile} loads ${PACKAGE}, which is not installed in it.`, add)
  if (entries.length > 1) {
    const sources = entries.map(({ file, bundle }) => (bundle ? `the bundle ${bundle}` : file)).join(' and ')
    const removals = entries.filter((entry) => entry !== kept).map((entry) => removal(entry, profile))
    return problem(
      `Profile ${profile} has a duplicate entry for the plugin, from ${sources}, so DSH will not start.`,
      [...new Set(removals)].join(' '),
    )
  }
  if (kept?.name === PACKAGE) return ok(`Profile ${profile} loads the plugin once.`)
  if (kept && !(typeof kept.name === 'string' && existsSync(join(folder, 'node_modules', kept.name))))
    return problem(`The entry ${ENTRY_ID} in ${kept.file} names no installed package.`, `Give it "name: ${PACKAGE}".`)
  if (kept)
    return note(
      `Profile ${profile} loads ${String(kept.name)} in the plugin's place.`,
      `${removal(kept, profile)} Then: ${add}`,
    )
  if (installed) return problem(`Profile ${profile} has the plugin installed, but does not load it.`, add)
  return note(`Profile ${profile} does not have the plugin.`, add)
}

export function checkProfiles(home: string): Finding[] {
  const parent = join(home, 'profiles')
  const folders = (existsSync(parent) ? readdirSync(parent) : [])
    .map((name) => join(parent, name))
    .filter((folder) => existsSync(join(folder, 'package.json')))
  if (folders.length === 0)
    return [note(`There is no DSH profile in ${parent}.`, 'If DSH keeps them elsewhere, set DSH_HOME.')]
  return folders.map((folder) => {
    try {
      return checkProfile(folder, home)
    } catch (error) {
      return problem(messageOf(error), 'Correct the file. DSH reads it at every start.')
    }
  })
}
