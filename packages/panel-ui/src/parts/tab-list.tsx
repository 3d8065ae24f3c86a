import { type KeyboardEvent, type ReactNode, useId } from 'react'

interface TabListProps<Name> {
  label: string
  tabs: readonly Name[]
  tab: Name
  onTab: (tab: Name) => void
  labelOf: (tab: Name) => ReactNode
  /** The page of the chosen tab. */
  children: ReactNode
}

export function TabList<Name extends string>({ label, tabs, tab, onTab, labelOf, children }: TabListProps<Name>) {
  const id = useId()
  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    const at = tabs.indexOf(tab)
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key]
    const next = to === undefined ? undefined : tabs.at(to)
    if (!next) return
    event.preventDefault()
    onTab(next)
    document.getElementById(`${id}${next}`)?.focus()
  }
  return (
    <>
      <div className="atp-tabs" role="tablist" aria-label={label}>
        {tabs.map((name) => (
          <button
            key={name}
            id={`${id}${name}`}
            type="button"
            role="tab"
            aria-selected={name === tab}
            aria-controls={id}
            tabIndex={name === tab ? 0 : -1}
            onClick={() => onTab(name)}
            onKeyDown={onKeyDown}
          >
            {labelOf(name)}
          </button>
        ))}
      </div>
      <div
        key={tab}
        id={id}
        className="atp-scroll"
        role="tabpanel"
        aria-labelledby={`${id}${tab}`}
        tabIndex={0}
        data-tab={tab}
      >
        {children}
      </div>
    </>
  )
}
