import { type RefObject, useEffect } from 'react'

/** When the control that has the focus goes away, the nearest region around it takes over, and not the host's page. */
export function useFocusWithin(panel: RefObject<HTMLElement>): void {
  useEffect(() => {
    const root = panel.current
    if (!root) return undefined
    let around: HTMLElement[] = []
    const note = (event: Event) => {
      const path = event.composedPath()
      around = path.slice(0, path.indexOf(root) + 1) as HTMLElement[]
    }
    const watcher = new MutationObserver(() => {
      if (!around[0] || around[0].isConnected || document.activeElement !== document.body) return
      const canFocus = (part: HTMLElement) => part.hasAttribute('tabindex') && part.checkVisibility(VISIBLE)
      around.find(canFocus)?.focus({ preventScroll: true })
    })
    watcher.observe(root, { childList: true, subtree: true })
    const listening = new AbortController()
    for (const type of ['focusin', 'pointerdown'])
      document.addEventListener(type, note, { capture: true, signal: listening.signal })
    return () => {
      watcher.disconnect()
      listening.abort()
    }
  }, [panel])
}

const VISIBLE = { visibilityProperty: true }

/** While the panel covers the page, the keyboard and screen readers must not reach what is hidden behind it. */
export function useOnlyThis(panel: RefObject<HTMLElement>, covers: boolean): void {
  useEffect(() => {
    const root = panel.current
    if (!root || !covers) return undefined
    const others: Element[] = []
    for (let part = root; part.parentElement && part !== document.body; part = part.parentElement)
      for (const other of part.parentElement.children)
        if (other !== part && !other.matches('[inert]')) others.push(other)
    for (const other of others) other.toggleAttribute('inert', true)
    if (!root.contains(document.activeElement)) root.focus()
    return () => {
      for (const other of others) other.removeAttribute('inert')
    }
  }, [panel, covers])
}
