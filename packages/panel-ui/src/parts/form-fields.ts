// Reads and fills the uncontrolled fields of a form.
import type { Draft } from './drafts.ts'

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement

const controlsOf = (form: HTMLFormElement) => [...form.querySelectorAll<Control>(':is(input, textarea, select)[name]')]

const isTicked = (control: Control): control is HTMLInputElement & { type: 'checkbox' | 'radio' } =>
  control.type === 'checkbox' || control.type === 'radio'

export const valuesOf = (form: HTMLFormElement, name: string): string[] =>
  new FormData(form).getAll(name).filter((value) => typeof value === 'string')

function isChanged(control: Control): boolean {
  if (control instanceof HTMLSelectElement)
    return [...control.options].some((option) => option.defaultSelected && !option.selected)
  return isTicked(control) ? control.checked !== control.defaultChecked : control.value !== control.defaultValue
}

/** Only what the user has changed, so that the rest can follow the team. Nothing unless they have typed. */
export function changesIn(form: HTMLFormElement): Pick<Draft, 'fields' | 'text'> | undefined {
  const changed = controlsOf(form).filter(isChanged)
  const typed = changed.filter((control) => !isTicked(control) && !(control instanceof HTMLSelectElement))
  const text = typed.flatMap(({ value }) => value.trim() || []).join('\n\n')
  if (!text) return undefined
  return { text, fields: Object.fromEntries(changed.map(({ name }) => [name, valuesOf(form, name)])) }
}

export function fill(form: HTMLFormElement, fields: Draft['fields']): void {
  for (const control of controlsOf(form)) {
    const values = Object.hasOwn(fields, control.name) && fields[control.name]
    if (!values) continue
    if (isTicked(control)) control.checked = values.includes(control.value)
    // Setting the same text again would move the caret, and break off an input method.
    else if (control.value !== values[0]) control.value = values[0] ?? ''
  }
}
