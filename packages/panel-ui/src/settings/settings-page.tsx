import type { SettingsClient, SettingsView } from '@agent-team/team-runtime/view'
import { Chessboard } from '../artwork/index.ts'
import type { Locale } from '../props.ts'
import { Fallbacks } from './fallbacks.tsx'
import { keyOf, ModelReference, ModelRow } from './models.tsx'
import { RoleCard } from './roles.tsx'
import { Row, Switch } from './row.tsx'
import { BudgetRows, Prices } from './spending.tsx'
import { SETTINGS_STRINGS } from './strings.ts'
import { type Saving, useSettings } from './use-settings.ts'

export interface SettingsPageProps {
  /** Keep it the same object: a new one loads the settings again. */
  client: SettingsClient
  locale: Locale
}

export function SettingsPage({ client, locale }: SettingsPageProps) {
  const t = SETTINGS_STRINGS[locale]
  const { view, error, reload, saving } = useSettings(client, locale)
  return (
    <div className="atws" lang={locale}>
      <header>
        <h2>
          <Chessboard />
          AgentTeam
        </h2>
        <p className="atws-note">{t.intro}</p>
      </header>
      {view && <Sections view={view} saving={saving} locale={locale} />}
      {!view && error === undefined && <output className="atws-note">{t.loading}</output>}
      {error !== undefined && (
        <div className="atws-row-controls">
          <p className="atws-error" role="alert">
            {t.loadFailed(error)}
          </p>
          <button type="button" className="atws-button" onClick={reload}>
            {t.retry}
          </button>
        </div>
      )}
    </div>
  )
}

function Sections({
  view,
  saving,
  locale,
}: Pick<SettingsPageProps, 'locale'> & { view: SettingsView; saving: Saving }) {
  const t = SETTINGS_STRINGS[locale]
  const setApproval = (on: boolean) =>
    void saving.save('approval', { type: 'plan_approval', planApproval: on ? 'always' : 'on_request' })
  return (
    <>
      <section>
        <h3>{t.roles}</h3>
        <p className="atws-note">{t.rolesHint}</p>
        <ul className="atws-cards">
          {view.roles.map((role) => (
            <RoleCard key={role.id} role={role} locale={locale} />
          ))}
        </ul>
      </section>
      <section>
        <h3>{t.models}</h3>
        <p className="atws-note">{t.modelsHint}</p>
        {view.models.length > 0 && (
          <ul className="atws-rows">
            {view.models.map((info) => (
              <ModelRow key={keyOf(info)} info={info} saving={saving} t={t} />
            ))}
          </ul>
        )}
        {!view.models.some(({ grant }) => grant.enabled) && (
          <p className="atws-note">{view.models.length ? t.allOff : t.noModels}</p>
        )}
        <ModelReference roles={view.roles} locale={locale} />
      </section>
      <section>
        <h3>{t.fallbacks}</h3>
        <p className="atws-note">{t.fallbacksHint}</p>
        <Fallbacks view={view} saving={saving} t={t} />
      </section>
      <section>
        <h3>{t.prices}</h3>
        <p className="atws-note">{t.pricesHint}</p>
        <Prices view={view} saving={saving} t={t} />
      </section>
      <section>
        <h3>{t.control}</h3>
        <ul className="atws-rows">
          <Row name={t.approval} note={t.approvalHint} outcome={saving.outcomes.get('approval')} t={t}>
            <Switch label={t.approval} on={view.planApproval === 'always'} onSet={setApproval} />
          </Row>
          <BudgetRows view={view} saving={saving} t={t} />
        </ul>
      </section>
    </>
  )
}
