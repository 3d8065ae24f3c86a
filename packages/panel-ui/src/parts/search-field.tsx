import type { ComponentProps } from 'react'

/** A shorter list is read faster than searched. */
export const FILTER_FROM = 15

interface SearchFieldProps extends Pick<ComponentProps<'input'>, 'maxLength' | 'onKeyDown'> {
  label: string
  value: string
  onType: (typed: string) => void
}

export function SearchField({ label, onType, ...rest }: SearchFieldProps) {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      onChange={({ target }) => onType(target.value)}
      {...rest}
    />
  )
}
