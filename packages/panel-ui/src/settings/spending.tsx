import type { ModelView, SettingsChange, SettingsView } from '@agent-team/team-runtime/view'
import { useState } from 'react'
import { keyOf, ModelChoice } from './models.tsx'
import { Row } from './row.tsx'
import { type RowContext, TypedRow } from './typed-row.tsx'

/** Digits, plain or grouped in threes. `1.500` and `1,5` could mean two things, so they are not guessed at. */
const WHOLE_NUMBER = /^[1-9](\d{0,14}|\d{0,2}([, ]\d{3}){1,4})$/
const DECIMAL = /^(\d{1,9}|\d{0,9}\.\d{1,8})$/

const PRICE_PARTS = ['input', 'cachedInput', 'output'] as const
const USUAL_CURRENCIES = ['USD', 'CNY', 'EUR']

type Props = RowContext & { view: SettingsView }

const decimal = (value: number | undefined) =>
  value?.toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 8 }) ?? ''

function tokenBudget([text = '']: string[]): SettingsChange | undefined {
  if (text === '') return { type: 'budget' }
  return WHOLE_NUMBER.test(text) ? { type: 'budget', tokens: Number(text.replace(/\D/g, '')) } : undefined
}

function moneyBudget([text = '']: string[]): SettingsChange | undefined {
  if (text === '') return { type: 'money_budget' }
  return DECIMAL.test(text) && Number(text) > 0 ? { type: 'money_budget', amount: Number(text) } : undefined
}

export function BudgetRows({ view: { budgetTokens, budgetMoney, currency = '' }, ...context }: Props) {
  const { t } = context
  const field = (label: string, value = '') => [{ label, value, placeholder: t.noBudget }]
  return (
    <>
      <TypedRow
        {...context}
        id="budget"
        name={t.budget}
        note={t.budgetHint}
        fields={field(t.budget, budgetTokens?.toLocaleString('en-US'))}
        changeOf={tokenBudget}
        advice={t.badBudget}
      />
      <TypedRow
        {...context}
        id="money budget"
        name={t.moneyBudget(currency)}
        note={t.moneyBudgetHint}
        fields={field(t.moneyBudget(currency), decimal(budgetMoney))}
        changeOf={moneyBudget}
        advice={t.badAmount}
      />
    </>
  )
}

function PriceRow({ info, ...context }: RowContext & { info: ModelView }) {
  const { t } = context
  const { provider, model, price } = info
  function changeOf(texts: string[]): SettingsChange | undefined {
    if (texts.every((text) => text === '')) return { type: 'price', provider, model }
    const [input = 0, cachedInput = 0, output = 0] = texts.map(Number)
    const whole = texts.every((text) => DECIMAL.test(text))
    return whole ? { type: 'price', provider, model, price: { input, cachedInput, output } } : undefined
  }
  return (
    <TypedRow
      {...context}
      id={`price ${keyOf(info)}`}
      name={info.name ?? model}
      note={<code>{keyOf(info)}</code>}
      fields={PRICE_PARTS.map((part) => ({
        label: t.priceOf(t.priceParts[part], keyOf(info)),
        caption: t.priceParts[part],
        value: decimal(price?.[part]),
      }))}
      changeOf={changeOf}
      advice={t.badPrice}
    />
  )
}

/** A provider may offer hundreds of models, so only those with a price or about to get one have a row. */
export function Prices({ view: { models, currency = '' }, ...context }: Props) {
  const { saving, t } = context
  const [added, setAdded] = useState<string[]>([])
  const hasRow = (info: ModelView) => info.price !== undefined || added.includes(keyOf(info))
  const currencies = new Set([...USUAL_CURRENCIES, currency, ...Intl.supportedValuesOf('currency')])
  return (
    <>
      <ul className="atws-rows">
        <Row name={t.currency} note={t.currencyHint} outcome={saving.outcomes.get('currency')} t={t}>
          <select
            className="atws-input"
            aria-label={t.currency}
            value={currency}
            onChange={({ target }) => void saving.save('currency', { type: 'currency', currency: target.value })}
          >
            {Array.from(currencies, (code) => (
              <option key={code}>{code}</option>
            ))}
          </select>
        </Row>
        {models.filter(hasRow).map((info) => (
          <PriceRow key={keyOf(info)} {...context} info={info} />
        ))}
      </ul>
      <ModelChoice
        label={t.addPrice}
        models={models.filter((info) => !hasRow(info))}
        onChoose={(info) => setAdded([...added, keyOf(info)])}
      />
    </>
  )
}
