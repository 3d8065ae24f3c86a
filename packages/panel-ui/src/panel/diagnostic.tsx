import type { TeamView } from '@agent-team/team-runtime/view'
import { Copy } from 'lucide-react'
import { useState } from 'react'
import { Banner } from '../parts/blocks.tsx'
import { Button } from '../parts/buttons.tsx'
import { useText } from '../text/index.ts'

export interface Diagnostic {
  member: string
  cause: string
  /** Safe to paste in public. */
  text: string
}

/** Words only: no room for a path, a key or a sentence. */
const SYMBOL = /^[a-z]{1,48}([_.-][a-z]{1,20}){0,5}$/i

/** Takes only an error's code or name, since its message may hold paths or conversation content. */
export function diagnose(error: unknown, team: TeamView, member: string): Diagnostic {
  const { code, name } = Object(error) as { code?: unknown; name?: unknown }
  const cause =
    [code, name].find((value): value is string => typeof value === 'string' && SYMBOL.test(value)) ?? 'unknown'
  const seat = [team.captain, ...team.members].find((each) => each.name === member)
  const facts = {
    failed: 'open conversation',
    cause,
    seat: seat === team.captain ? 'captain' : 'member',
    state: seat?.wait?.kind ?? seat?.state,
    phase: team.phase,
    revision: team.revision,
    at: new Date().toISOString(),
  }
  const lines = Object.entries(facts).map(([key, value]) => `${key}: ${value}`)
  return { member, cause, text: ['agent-team-web', ...lines].join('\n') }
}

export function DiagnosticBanner({ diagnostic, onClose }: { diagnostic: Diagnostic; onClose: () => void }) {
  const t = useText()
  const [copied, setCopied] = useState<{ text: string; done: boolean }>()
  const { member, cause, text } = diagnostic
  const outcome = copied?.text === text ? copied : undefined
  // A page on plain HTTP has no clipboard; the text is then shown, to be copied by hand.
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text)
      setCopied({ text, done: true })
    } catch {
      setCopied({ text, done: false })
    }
  }
  return (
    <Banner tone="warn" onClose={onClose}>
      <p>{t.cannotOpen(t.who(member), cause)}</p>
      <Button icon={Copy} onClick={() => void copy()}>
        {outcome?.done ? t.copied : t.copyDiagnostic}
      </Button>
      {outcome?.done === false && <pre>{text}</pre>}
    </Banner>
  )
}
