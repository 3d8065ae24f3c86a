import { PANEL_CSS, SETTINGS_CSS } from '@agent-team/panel-ui'
import { PLUGIN_ID } from '../wire.ts'

/** DSH's theme, under panel-ui's names. DSH sets its variables on `body`, so a change of theme needs no script. */
const THEME_CSS = `
body {
  --agent-team-surface: var(--dsw-alias-bg-layer-1);
  --agent-team-text: var(--dsw-alias-label-primary);
  --agent-team-muted: var(--dsw-alias-label-secondary);
  --agent-team-line: var(--dsw-alias-border-l2);
  --agent-team-accent: var(--dsw-alias-state-business-primary);
  --agent-team-good: var(--dsw-alias-state-success-primary);
  --agent-team-warn: var(--dsw-alias-state-warn-primary);
  --agent-team-bad: var(--dsw-alias-state-error-primary);
}
.agent-team-said { margin: 10px 0 6px; font-size: 15px; line-height: 1.7; white-space: pre-wrap; overflow-wrap: anywhere; color: var(--dsw-alias-label-primary); }
.agent-team-command { margin: 0; font-size: 13px; line-height: 1.55; white-space: pre-wrap; overflow-wrap: anywhere; color: var(--agent-team-muted); }
.agent-team-command[role='alert'] { color: var(--agent-team-bad); }
.agent-team-icon { order: -1; display: flex; flex: none; }
button:has(> .agent-team-icon) > svg { display: none; }
`

/** Returns the way to take them out again, which not every line of DSH does for a plugin. */
export function addStyles(): () => void {
  const style = document.createElement('style')
  style.dataset.plugin = PLUGIN_ID
  style.textContent = [THEME_CSS, PANEL_CSS, SETTINGS_CSS].join('\n')
  document.head.append(style)
  return () => style.remove()
}
