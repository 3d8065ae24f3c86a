import type { ModelInfo, Route, SeatView } from '@agent-team/team-runtime/view'
import { useRequest } from '../data/hooks.ts'
import { useScope } from '../panel/scope.ts'
import { useText } from '../text/index.ts'
import { ErrorText } from '../text/reasons.tsx'

const keyOf = (model?: Pick<Route, 'provider' | 'model'>) => (model ? `${model.provider}/${model.model}` : '')

/** Offers the granted models only, and efforts up to their ceilings. */
export function ModelPicker({ seat: { name, route: chosen } }: { seat: SeatView }) {
  const t = useText()
  const { client, sessionId, act } = useScope()
  const { value: models = [], error } = useRequest(() => client.models(sessionId))
  const current = models.find((model) => keyOf(model) === keyOf(chosen))
  const choose = (info: ModelInfo | undefined, reasoningEffort?: string) => {
    if (info)
      void act({ type: 'set_model', name, route: { provider: info.provider, model: info.model, reasoningEffort } })
  }
  const effort = current?.efforts.find(({ id }) => id === chosen?.reasoningEffort)
  return (
    <>
      <div className="atp-pair">
        <select
          aria-label={t.modelOf(name)}
          title={models.length === 0 ? t.noGrants : undefined}
          value={keyOf(chosen)}
          onChange={({ target }) => choose(models.find((model) => keyOf(model) === target.value))}
        >
          {!current && <option value={keyOf(chosen)}>{chosen?.model ?? t.inherited}</option>}
          {models.length === 0 && <option disabled>{t.noGrants}</option>}
          {models.map((model) => (
            <option key={keyOf(model)} value={keyOf(model)}>
              {model.name ?? model.model} ({model.provider})
            </option>
          ))}
        </select>
        {current && current.efforts.length > 0 && (
          <select
            aria-label={t.effortOf(name)}
            value={effort?.id ?? ''}
            onChange={({ target }) => choose(current, target.value)}
          >
            {!effort && <option value="">{chosen?.reasoningEffort ?? t.usualEffort}</option>}
            {current.efforts.map(({ id, name: label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        )}
      </div>
      {error !== undefined && (
        <p className="atp-toned" data-tone="bad" role="alert">
          <ErrorText error={error} />
        </p>
      )}
    </>
  )
}
