import { type RefObject, useLayoutEffect, useState } from 'react'

/** A click this soon after a change was meant for what stood there before. */
const SETTLE_MS = 600
/** A shift of less leaves the pointer on the button that it was aimed at. */
const NUDGE_PX = 12

/** `moved` also stands for a button that has just appeared. */
type Change = 'moved' | 'reworded'

const checks = new Set<() => void>()
let observer: MutationObserver | undefined

/** Unlike its place on screen, this stays the same when the user scrolls or drags. */
function placeOf(element: HTMLElement, root: Element): [number, number] {
  const parent = element.offsetParent
  const inside = parent instanceof HTMLElement && parent !== root && root.contains(parent)
  const [left, top] = inside ? placeOf(parent, root) : [0, 0]
  return [left + element.offsetLeft, top + element.offsetTop]
}

const wordsOf = (button: HTMLElement) => `${button.textContent} ${button.getAttribute('aria-pressed')}`

/** How the button has just changed, if it has. Anything in the panel can move it, so all of that is watched. */
export function useSettling(ref: RefObject<HTMLElement>): Change | undefined {
  const [change, setChange] = useState<Change | undefined>('moved')
  useLayoutEffect(() => {
    const button = ref.current
    if (!button) return undefined
    const root = button.closest('.atp') ?? document.body
    let last: { place: [number, number]; words: string } | undefined
    let timer: ReturnType<typeof setTimeout> | undefined
    const check = () => {
      const [place, words] = [placeOf(button, root), wordsOf(button)]
      const reworded = last && last.words !== words
      const moved = !last || Math.hypot(place[0] - last.place[0], place[1] - last.place[1]) >= NUDGE_PX
      if (!reworded && !moved) return
      last = { place, words }
      setChange((before) => (reworded ? 'reworded' : (before ?? 'moved')))
      clearTimeout(timer)
      timer = setTimeout(() => setChange(undefined), SETTLE_MS)
    }
    check()
    checks.add(check)
    observer ??= new MutationObserver(() => checks.forEach((each) => each()))
    observer.observe(root, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['aria-pressed', 'open', 'data-mode'],
    })
    return () => {
      clearTimeout(timer)
      checks.delete(check)
      if (checks.size === 0) observer?.disconnect()
    }
  }, [ref])
  return change
}
