import { useEffect } from 'react'

/** Puts a mark in front of the tab's title, and again whenever the host sets another title. */
export function useTitleMark(mark: string | undefined): void {
  useEffect(() => {
    if (!mark) return undefined
    const prefix = `[${mark}]`
    const put = () => {
      if (!document.title.startsWith(prefix)) document.title = `${prefix} ${document.title}`
    }
    const watcher = new MutationObserver(put)
    watcher.observe(document.head, { childList: true, characterData: true, subtree: true })
    put()
    return () => {
      watcher.disconnect()
      if (document.title.startsWith(prefix)) document.title = document.title.slice(prefix.length)
    }
  }, [mark])
}
