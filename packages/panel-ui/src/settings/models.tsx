import type { ModelKind, ModelView, RoleView } from '@agent-team/team-runtime/view'
import type { Locale } from '../props.ts'
import { Row, Switch } from './row.tsx'
import { SETTINGS_STRINGS, type SettingsStrings } from './strings.ts'
import type { Saving } from './use-settings.ts'

export const keyOf = ({ provider, model }: ModelView) => `${provider}/${model}`

export function ModelRow({ info, saving, t }: { info: ModelView; saving: Saving; t: SettingsStrings }) {
  const { provider, model, efforts, grant } = info
  const key = keyOf(info)
  const ceiling = grant.maxReasoningEffort

  return (
    <Row name={info.name ?? model} note={<code>{key}</code>} outcome={saving.outcomes.get(key)} t={t}>
      {efforts.length > 0 && (
        <label className="atws-ceiling">
          {t.ceiling}
          <select
            className="atws-input"
            aria-label={t.ceilingOf(key)}
            value={ceiling ?? ''}
            onChange={({ target: { value } }) =>
              void saving.save(key, { type: 'ceiling', provider, model, maxReasoningEffort: value || undefined })
            }
          >
            {efforts.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
            <option value="">{t.noCeiling}</option>
            {ceiling && !efforts.some(({ id }) => id === ceiling) && (
              <option value={ceiling}>{t.notOffered(ceiling)}</option>
            )}
          </select>
        </label>
      )}
      <Switch
        label={t.allow(key)}
        on={grant.enabled}
        onSet={(enabled) => void saving.save(key, { type: 'allow', provider, model, enabled })}
      />
    </Row>
  )
}

/** Adds one of the models to a list. */
export function ModelChoice(props: { label: string; models: ModelView[]; onChoose: (info: ModelView) => void }) {
  const { label, models, onChoose } = props
  if (models.length === 0) return null
  const choose = (key: string) => models.filter((info) => keyOf(info) === key).forEach(onChoose)
  return (
    <select className="atws-input atws-add" aria-label={label} value="" onChange={({ target }) => choose(target.value)}>
      <option value="">{label}</option>
      {models.map((info) => (
        <option key={keyOf(info)} value={keyOf(info)}>
          {info.name ?? info.model} ({info.provider})
        </option>
      ))}
    </select>
  )
}

export function ModelReference({ roles, locale }: { roles: RoleView[]; locale: Locale }) {
  const t = SETTINGS_STRINGS[locale]
  return (
    <details className="atws-reference">
      <summary>{t.reference}</summary>
      <dl>
        {(Object.keys(t.kinds) as ModelKind[]).map((kind) => (
          <div key={kind}>
            <dt>{t.kinds[kind]}</dt>
            <dd>{roles.flatMap((role) => (role.suits === kind ? [role.title[locale]] : [])).join(t.separator)}</dd>
          </div>
        ))}
      </dl>
      <p className="atws-note">{t.referenceHint}</p>
    </details>
  )
}
