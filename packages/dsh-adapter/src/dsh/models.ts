import type { Route } from '@agent-team/team-kernel'
import type { ModelInfo } from '@agent-team/team-runtime'
import type { Agent, Llm } from './types.ts'

/** The route of an agent's last request. Its options are no guide: they keep the model that it was created with. */
export function lastRoute(agent: Agent): Route | undefined {
  const config = agent.session.requestHeader()?.config
  if (!config) return undefined
  const { provider, model, reasoningEffort } = config
  return { provider, model, ...(reasoningEffort && { reasoningEffort }) }
}

async function modelsOf(llm: Llm, provider: string): Promise<ModelInfo[]> {
  const described = (await llm.listModels(provider)).map(async ({ id, name }): Promise<ModelInfo> => {
    const { reasoning } = await llm.resolveModelInfo(provider, id)
    const efforts = reasoning?.efforts.map((effort) => ({ id: effort.id, name: effort.name })) ?? []
    return { provider, model: id, name, efforts, defaultEffort: reasoning?.defaultEffort }
  })
  return Promise.all(described)
}

/** A provider that cannot list its models does not hide the others'. */
export async function listModels(llm: Llm | undefined, report: (error: unknown) => void): Promise<ModelInfo[]> {
  if (!llm) return []
  const lists = llm.listProviders().map(({ id }) =>
    modelsOf(llm, id).catch((error: unknown) => {
      report(error)
      return []
    }),
  )
  return (await Promise.all(lists)).flat()
}

/** DSH lets a model that does not say what it takes have images. */
export async function takesImages(llm: Llm | undefined, route: Route | undefined): Promise<boolean> {
  const model = route && (await llm?.resolveModelInfo(route.provider, route.model))
  return model !== undefined && (model.inputModalities?.includes('image') ?? true)
}
