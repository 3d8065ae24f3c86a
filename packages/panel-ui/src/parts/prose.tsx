import { memo, useState } from 'react'
import { useText } from '../text/index.ts'
import { Button } from './buttons.tsx'
import { markdown } from './markdown.tsx'

const FOLD_AT = 4000
/** Longer text is shown plain, since parsing it would freeze the page. */
const MARKDOWN_LIMIT = 30_000
/** So is text nested this deep, which a model stuck in a loop can write, and which would overflow the stack. */
const RUNAWAY = /^(?:[ \t]*(?:>|(?:[-+*]|\d+[.)])[ \t])){16}|[*_~=[]{200}/m

/** A model's or a user's text, as Markdown that cannot run, style or fetch anything. */
export const Prose = memo(function Prose({ text }: { text: string }) {
  const t = useText()
  const [whole, setWhole] = useState(false)
  const shown = whole ? text : text.slice(0, FOLD_AT)
  return (
    <div className="atp-prose">
      {shown.length > MARKDOWN_LIMIT || RUNAWAY.test(shown) ? <pre>{shown}</pre> : markdown(shown)}
      {shown.length < text.length && <Button onClick={() => setWhole(true)}>{t.showAll}</Button>}
    </div>
  )
})
