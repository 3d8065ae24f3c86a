import { type Reason, type Route, TeamError } from '@agent-team/team-kernel'
import { modelKey, refusal } from '@agent-team/team-kernel/internal'
import type { ModelInfo } from './host.ts'
import type { ModelGrant } from './view/settings-types.ts'

/** `modelCapabilities` of the settings in force. */
export type Grants = Readonly<Record<string, ModelGrant>> | undefined
type ModelId = Pick<Route, 'provider' | 'model'>

export const findModel = (models: readonly ModelInfo[], id: ModelId): ModelInfo | undefined =>
  models.find((info) => info.provider === id.provider && info.model === id.model)

const SETTINGS = 'Settings > AgentTeam'
const INHERIT = "Leave out provider and model to use the captain's model."

/** The route for a member, or a `route` error that lists the valid choices. It never falls back to another. */
export function resolveRoute(
  asked: Partial<Route>,
  current: Route | undefined,
  models: readonly ModelInfo[],
  grants: Grants,
): { route?: Route; explicitRoute: boolean } {
  const effort = asked.reasoningEffort
  if (!asked.provider && !asked.model) {
    if (!effort) return current ? { route: current, explicitRoute: false } : { explicitRoute: false }
    const info = current && findModel(models, current)
    if (!info) refuse("The efforts of the captain's model are not known. Leave out reasoning_effort.")
    return { route: withEffort(info, effort, grants), explicitRoute: false }
  }

  if (!asked.model) refuse(`A provider needs a model. ${choices(models, grants)}`)
  const provider = asked.provider || current?.provider
  if (!provider) refuse(`The model "${asked.model}" needs a provider. ${choices(models, grants)}`)
  const id = { provider, model: asked.model }
  const info = findModel(models, id)
  if (!info || !isGranted(id, grants)) throw refusal(unavailable(id, info, choices(models, grants)))
  return { route: withEffort(info, effort, grants), explicitRoute: true }
}

/** Why a stored explicit route may no longer be used under these grants; nothing if it may. */
export function routeRefusal(route: Route, models: readonly ModelInfo[], grants: Grants): Reason | undefined {
  const info = findModel(models, route)
  if (!info || !isGranted(route, grants)) return unavailable(route, info, granted(models, grants))
  const ceiling = ceilingOf(info, grants)
  // With no effort stored the host applies the model's default, which a ceiling binds too.
  const effort = route.reasoningEffort ?? (ceiling === undefined ? undefined : info.defaultEffort)
  if (effort !== undefined) return effortRefusal(info, effort, grants)
  if (ceiling === undefined) return undefined
  return badEffort(info, `It now has the ceiling "${ceiling}", so it needs an effort. ${effortChoices(info, grants)}`)
}

/** Those of the models that the user's grants allow, each at its usual effort. */
export function grantedRoutes(keys: readonly string[], models: readonly ModelInfo[], grants: Grants): Route[] {
  return keys.flatMap((key) => {
    const info = models.find((each) => modelKey(each) === key)
    if (!info) return []
    const reasoningEffort = defaultEffort(info, grants)
    const route = { provider: info.provider, model: info.model, ...(reasoningEffort && { reasoningEffort }) }
    return routeRefusal(route, models, grants) ? [] : route
  })
}

function refuse(message: string): never {
  throw new TeamError('route', message)
}

const isGranted = (id: ModelId, grants: Grants) => grants?.[modelKey(id)]?.enabled === true

/** A model without reasoning has nothing for a ceiling to bind. */
const ceilingOf = (info: ModelInfo, grants: Grants) =>
  info.efforts.length ? grants?.[modelKey(info)]?.maxReasoningEffort : undefined

/** From least to most. None under a ceiling that the model does not offer, since its rank is unknown. */
function allowedEfforts(info: ModelInfo, grants: Grants): string[] {
  const offered = info.efforts.map((effort) => effort.id)
  const ceiling = ceilingOf(info, grants)
  return ceiling === undefined ? offered : offered.slice(0, offered.indexOf(ceiling) + 1)
}

function withEffort(info: ModelInfo, asked: string | undefined, grants: Grants): Route {
  const { provider, model } = info
  const reasoningEffort = asked && asked !== 'default' ? asked : defaultEffort(info, grants)
  if (reasoningEffort === undefined) return { provider, model }
  const refused = effortRefusal(info, reasoningEffort, grants)
  if (refused) throw refusal(refused)
  return { provider, model, reasoningEffort }
}

function defaultEffort(info: ModelInfo, grants: Grants): string | undefined {
  return allowedEfforts(info, grants).find((effort) => effort === info.defaultEffort) ?? ceilingOf(info, grants)
}

const badEffort = (info: ModelInfo, choices: string): Reason => ({ code: 'bad_effort', model: modelKey(info), choices })

function effortRefusal(info: ModelInfo, effort: string, grants: Grants): Reason | undefined {
  const allowed = allowedEfforts(info, grants)
  if (allowed.includes(effort)) return undefined
  if (!info.efforts.length) return badEffort(info, 'It has no reasoning efforts. Leave out reasoning_effort.')
  const offered = info.efforts.map(({ id }) => id)
  const ceiling = ceilingOf(info, grants)
  if (!allowed.length)
    return badEffort(
      info,
      `Its ceiling "${ceiling}" is not one of its efforts (${offered.join(', ')}). The user can correct it in ${SETTINGS}.`,
    )
  const fault = offered.includes(effort) ? `is above the user's ceiling "${ceiling}"` : 'is not offered'
  return badEffort(info, `The effort "${effort}" ${fault}. ${effortChoices(info, grants)}`)
}

const effortChoices = (info: ModelInfo, grants: Grants) => `Valid efforts: ${allowedEfforts(info, grants).join(', ')}.`

const unavailable = (id: ModelId, info: ModelInfo | undefined, choices: string): Reason => ({
  code: info ? 'model_not_granted' : 'model_unknown',
  model: modelKey(id),
  choices,
})

function granted(models: readonly ModelInfo[], grants: Grants): string {
  const list = models
    .filter((info) => isGranted(info, grants))
    .map((info) => {
      const efforts = allowedEfforts(info, grants)
      return `provider "${info.provider}" with model "${info.model}"${efforts.length ? ` (efforts: ${efforts.join(', ')})` : ''}`
    })
  if (models.length === 0) return 'This host offers no choice of models.'
  return list.length ? `Allowed: ${list.join('; ')}.` : `No model is switched on; the user can do that in ${SETTINGS}.`
}

const choices = (models: readonly ModelInfo[], grants: Grants) => `${granted(models, grants)} ${INHERIT}`
