import { PANEL_CSS, WorkspacePanel, type WorkspacePanelProps } from '@agent-team/panel-ui'
import type { TeamView } from '@agent-team/team-runtime/view'
import { useSyncExternalStore } from 'react'
import { createRoot } from 'react-dom/client'
import { leaderOf, MCP_COMMAND, resumeCommand } from '../../leaders.ts'
import { readFragment, writeFragment } from '../address.ts'
import { client } from './client.ts'
import { locale, words } from './words.tsx'

const PAGE_CSS = `body { font-family: system-ui, -apple-system, 'Segoe UI', 'Noto Sans CJK SC', sans-serif; }`

function wayOn({ id, captain }: TeamView) {
  const leader = leaderOf(captain.sessionId ?? '')
  if (leader === 'run') return words.resume(<code>{resumeCommand(id)}</code>)
  return leader === 'mcp' ? words.startMcp(<code>{MCP_COMMAND}</code>) : words.openCaptain
}

const hints: WorkspacePanelProps['hints'] = {
  leaderless: (team) => (
    <>
      <p>{words.leaderless}</p>
      <p>{wayOn(team)}</p>
    </>
  ),
  unreadable: words.unreadable(<code>agent-team doctor</code>),
}

function watchAddress(changed: () => void) {
  addEventListener('hashchange', changed)
  return () => removeEventListener('hashchange', changed)
}

/** The chosen team is in the address, so a reload keeps it and the browser's Back leaves it. */
function App() {
  const { token, teamId } = readFragment(useSyncExternalStore(watchAddress, () => location.hash))
  const choose = (id: string) => location.assign(writeFragment({ token, teamId: id }))
  return <WorkspacePanel key={token} client={client} locale={locale} teamId={teamId} onChoose={choose} hints={hints} />
}

// The page's policy allows no `<style>`.
const styles = new CSSStyleSheet()
styles.replaceSync(PAGE_CSS + PANEL_CSS)
document.adoptedStyleSheets = [styles]
document.documentElement.lang = locale
createRoot(document.querySelector('main') as HTMLElement).render(<App />)
