import type { SettingsView } from '@agent-team/team-runtime/view'
import { keyOf, ModelChoice } from './models.tsx'
import { Row } from './row.tsx'
import type { SettingsStrings } from './strings.ts'
import type { Saving } from './use-settings.ts'

export function Fallbacks({ view, saving, t }: { view: SettingsView; saving: Saving; t: SettingsStrings }) {
  const { models, fallbackModels = [] } = view
  const granted = models.filter(({ grant }) => grant.enabled)
  function put(key: string, place: 'first' | 'last' | 'none', field = `fallback ${key}`) {
    const [provider = '', ...model] = key.split('/')
    void saving.save(field, { type: 'fallback', provider, model: model.join('/'), place })
  }
  const error = saving.outcomes.get('fallbacks')?.error
  return (
    <>
      {fallbackModels.length > 0 && (
        <ul className="atws-rows">
          {fallbackModels.map((key, place) => {
            const info = granted.find((each) => keyOf(each) === key)
            const name = `${place + 1}. ${info?.name ?? key}`
            const note = info ? <code>{key}</code> : t.fallbackOff
            return (
              <Row key={key} name={name} note={note} outcome={saving.outcomes.get(`fallback ${key}`)} t={t}>
                {place > 0 && info && (
                  <button type="button" className="atws-button" onClick={() => put(key, 'first')}>
                    {t.tryFirst}
                  </button>
                )}
                <button type="button" className="atws-button" onClick={() => put(key, 'none')}>
                  {t.remove}
                </button>
              </Row>
            )
          })}
        </ul>
      )}
      <ModelChoice
        label={t.addFallback}
        models={granted.filter((info) => !fallbackModels.includes(keyOf(info)))}
        onChoose={(info) => put(keyOf(info), 'last', 'fallbacks')}
      />
      {granted.length === 0 && <p className="atws-note">{t.fallbackNeedsGrant}</p>}
      {error !== undefined && (
        <p className="atws-error" role="alert">
          {t.saveFailed(error)}
        </p>
      )}
    </>
  )
}
