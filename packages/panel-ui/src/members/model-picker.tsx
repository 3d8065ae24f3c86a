import type { ModelInfo, Route, SeatView } from '@agent-team/team-runtime/view'
import { useQuery } from '@tanstack/react-query'
import { cache } from '../data/cache.ts'
import { useScope } from '../panel/scope.ts'
import { useText } from '../text/index.ts'
import { ErrorText } from '../text/reasons.tsx'

const GRANTS_POLL_MS = 3000
/** The value that stands for the captain's model. */
const INHERITED = ''

const keyOf = (model?: Pick<Route, 'provider' | 'model'>) => (model ? `${model.provider}/${model.model}` : INHERITED)

/** Grants change in Settings or in a file, of which no team hears. Pickers that are shown together share the answer. */
function useGrantedModels() {
  const { client, sessionId } = useScope()
  const queryFn = async () => (await client.models?.(sessionId)) ?? []
  return useQuery({ queryKey: ['models', sessionId], queryFn, refetchInterval: GRANTS_POLL_MS, retry: false }, cache)
}

/** Another agent, and one that comes for its work, picks its own model. */
export const hasModelChoice = ({ agent, route, unmetered }: SeatView): boolean => !agent && !(unmetered && !route)

/** Nothing, if the client cannot change a model. */
export function ModelPicker({ seat }: { seat: SeatView }) {
  return useScope().client.models && hasModelChoice(seat) ? <Picker seat={seat} /> : null
}

/** Offers the captain's model and the granted ones, with efforts up to their ceilings. */
function Picker({ seat: { name, route, ownRoute, inherits } }: { seat: SeatView }) {
  const chosen = ownRoute ?? route
  const t = useText()
  const { act } = useScope()
  const { data, error, refetch } = useGrantedModels()
  const models = data ?? []
  const current = models.find((model) => keyOf(model) === keyOf(chosen))
  const choose = (info: ModelInfo | undefined, reasoningEffort?: string) =>
    void act({
      type: 'set_model',
      name,
      route: info && { provider: info.provider, model: info.model, reasoningEffort },
    })
  const effort = current?.efforts.find(({ id }) => id === chosen?.reasoningEffort)
  const refresh = () => void refetch({ cancelRefetch: false })
  return (
    <>
      <div className="atp-pair">
        <select
          aria-label={t.modelOf(name)}
          value={inherits ? INHERITED : keyOf(chosen)}
          onPointerEnter={refresh}
          onFocus={refresh}
          onChange={({ target }) => choose(models.find((model) => keyOf(model) === target.value))}
        >
          <option value={INHERITED}>{inherits && chosen ? t.inheritedAs(chosen.model) : t.inherited}</option>
          {chosen && !inherits && !current && <option value={keyOf(chosen)}>{chosen.model}</option>}
          {data?.length === 0 && <option disabled>{t.noGrants}</option>}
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
      {error && !data && (
        <p className="atp-toned" data-tone="bad" role="alert">
          <ErrorText error={error} />
        </p>
      )}
    </>
  )
}
