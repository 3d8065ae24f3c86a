import { win32 } from 'node:path'
import type { Limits } from '@agent-team/team-kernel'
import { DEFAULT_LIMITS, price } from '@agent-team/team-kernel/internal'
import { whyNotStateDir } from '@agent-team/team-kernel/node'
import { parseAuthority } from '@agent-team/team-routes'
import { DEFAULT_ESTIMATES } from '@agent-team/team-runtime'
import { z } from 'zod'
import { PLUGIN_ID } from './wire.ts'

/** A longer delay overflows a timer, which then fires at once. */
const milliseconds = z
  .int()
  .nonnegative()
  .max(2 ** 31 - 1)
const duration = milliseconds.positive()
const positive = (fallback: number, description: string) => z.int().positive().default(fallback).describe(description)
const legacy = z.unknown().optional().meta({ description: 'Accepted, and without effect.', deprecated: true })

const modelName = z.string().regex(/^[^/]+\/.+$/, 'Expected provider/model')
const byModel = <Entry extends z.ZodType>(entry: Entry) =>
  z
    .record(modelName, entry, { error: ({ code }) => (code === 'invalid_key' ? 'Expected provider/model' : undefined) })
    .default({})

function isSubfolder(path: string): boolean {
  const parts = path.split(/[/\\]/)
  return !win32.isAbsolute(path) && !parts.includes('..') && parts.some((part) => part !== '' && part !== '.')
}

const limits = {
  maxMembers: positive(DEFAULT_LIMITS.maxMembers, 'Members in a team, the commissar included.'),
  maxConcurrent: positive(DEFAULT_LIMITS.maxConcurrent, 'Members at work at once.'),
  retryDelaysMs: z
    .array(milliseconds)
    .default([...DEFAULT_LIMITS.retryDelaysMs])
    .describe('The wait before each retry of a broken turn. Its length is the number of retries.'),
  maxRejections: positive(DEFAULT_LIMITS.maxRejections, 'Rejections of a task before the captain decides.'),
  maxCheckFailures: positive(DEFAULT_LIMITS.maxCheckFailures, 'Failed checks of a task before the captain decides.'),
  maxSteps: positive(DEFAULT_LIMITS.maxSteps, 'Model requests in one attempt or review before the team pauses.'),
  maxChatter: positive(
    DEFAULT_LIMITS.maxChatter,
    "Deliveries of agents' mail with no task ending before the team pauses.",
  ),
  stallThresholdMs: duration
    .default(DEFAULT_LIMITS.stallThresholdMs)
    .describe('A request with no output for this long is flagged. After five times as long it counts as broken.'),
  freshStart: z
    .enum(['auto', 'always', 'never'])
    .default(DEFAULT_LIMITS.freshStart)
    .describe('When a member takes its next task in a fresh conversation. With `auto`, whenever that would cost less.'),
  rotateAtTokens: positive(
    DEFAULT_LIMITS.rotateAtTokens,
    'A member whose conversation is larger takes its next new task in a fresh one in any case.',
  ),
  resumeWithinMs: milliseconds
    .default(DEFAULT_LIMITS.resumeWithinMs)
    .describe('After a restart, a team that was last active longer ago than this waits to be resumed.'),
} satisfies Record<keyof Limits, z.ZodType>

/** The plugin's `config` in a DSH profile. Every key has a description, and a legacy key is marked `deprecated`. */
export const configSchema = z.strictObject({
  registration: z
    .enum(['lazy', 'eager'])
    .default('lazy')
    .describe('`lazy` gives a conversation the team tools when it asks for them. `eager` gives them to all at once.'),
  slashCommand: z
    .boolean()
    .default(true)
    .describe('Offers `/agent-teams`, as a command and at the start of a message.'),
  promptSectionOrder: z.number().default(117).describe("The place of the plugin's section in the system prompt."),
  stateDir: z
    .string()
    .refine(isSubfolder, 'Expected a relative path to a folder inside the workspace')
    .refine((path) => !whyNotStateDir(path), {
      error: ({ input }) => `Expected a folder inside the workspace. ${whyNotStateDir(String(input))}`,
    })
    .default('.agent-team-web')
    .describe('The folder, inside each workspace, that holds its teams.'),
  isolation: z
    .enum(['auto', 'shared'])
    .default('auto')
    .describe(
      'With `auto`, each member of a new team in a git repository works in a checkout of its own. With `shared`, all work in the workspace.',
    ),
  trustedHosts: z
    .array(z.string().refine(parseAuthority, 'Expected host or host:port, with no scheme, path or wildcard'))
    .default([])
    .describe(
      "`host` or `host:port` names, besides loopback, under which the plugin's routes answer. A DSH with a login uses its own list instead.",
    ),
  memberProvider: z
    .string()
    .min(1)
    .default('spawn')
    .describe('The subagent provider that runs members. It must be able to resume them.'),
  memberMaxDepth: positive(1, 'The delegation depth that DSH allows a member.'),
  ...limits,
  checkTimeoutMs: duration
    .max(600_000)
    .default(600_000)
    .describe('The time limit of a check or of setup. DSH allows 10 minutes.'),
  estimates: z
    .strictObject({
      smallMs: duration.default(DEFAULT_ESTIMATES.smallMs).describe('The working time allowed to a task of level S.'),
      mediumMs: duration.default(DEFAULT_ESTIMATES.mediumMs).describe('The working time allowed to a task of level M.'),
      overrunFactor: z
        .number()
        .min(1)
        .default(DEFAULT_ESTIMATES.overrunFactor)
        .describe('Past this many times its estimate, a task is an overrun.'),
    })
    .refine(({ smallMs, mediumMs }) => smallMs < mediumMs, 'Expected smallMs to be less than mediumMs')
    .prefault({})
    .describe('What the estimate levels mean.'),
  planApproval: z
    .enum(['on_request', 'always'])
    .default('on_request')
    .describe("When a plan waits for the user's approval. The settings page overrides it."),
  budgetTokens: z
    .int()
    .positive()
    .optional()
    .describe('The budget of each new team, in fresh input plus output tokens. The settings page overrides it.'),
  budgetMoney: z
    .number()
    .positive()
    .optional()
    .describe('The budget of each new team in money. It needs `prices`. The settings page overrides it.'),
  prices: byModel(price.strict()).describe(
    '`provider/model` to `{ input, cachedInput, output }`, each for a million tokens. The settings page overrides it.',
  ),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/, 'Expected a currency code, such as USD or CNY')
    .default('USD')
    .describe('The currency of `prices` and `budgetMoney`. The settings page overrides it.'),
  fallbackModels: z
    .array(modelName)
    .default([])
    .describe(
      '`provider/model` names, in order: where a member goes while its own model fails. Each needs a grant. The settings page overrides it.',
    ),
  modelCapabilities: byModel(
    z.strictObject({ enabled: z.boolean(), maxReasoningEffort: z.string().min(1).optional() }),
  ).describe(
    '`provider/model` to `{ enabled, maxReasoningEffort }`: the models that a captain may choose for members. The settings page overrides it.',
  ),
  roleLlmDefaults: legacy,
  roleDefaults: legacy,
  enabledModels: legacy,
})
export type Config = z.infer<typeof configSchema>

/** Keys of 0.1.32 that are refused, each with what does its job. */
const REMOVED_KEYS = new Map([
  ['memberModel', "Members use the captain's model, or one that modelCapabilities grants."],
  ['maxExecPerRole', 'maxMembers and maxConcurrent limit a team.'],
  ['maxExecPerRoleByRole', 'maxMembers and maxConcurrent limit a team.'],
])

function upgradeSteps(given: unknown): string {
  return Object.keys(given ?? {})
    .filter((key) => REMOVED_KEYS.has(key))
    .map(
      (key) => `\nDelete ${key} from this plugin's config in the profile's cordis.patch.yml. ${REMOVED_KEYS.get(key)}`,
    )
    .join('')
}

export function parseConfig(raw: unknown): Config {
  // YAML reads a key with nothing after it as null.
  const given: unknown = JSON.parse(JSON.stringify(raw ?? {}), (_, value: unknown) => value ?? undefined)
  const { data, error } = configSchema.safeParse(given)
  if (data) return data
  throw new Error(`The config of ${PLUGIN_ID} is not valid.\n${z.prettifyError(error)}${upgradeSteps(given)}`)
}

export const limitsOf = (config: Config): Limits => z.object(limits).parse(config)
