/** Lists, the roster, task detail and prose. */
export const CONTENT_CSS = `
.atp-empty { display: grid; justify-items: center; gap: 8px; margin: auto; padding: 24px; color: var(--atp-muted); text-align: center; }
.atp-empty .atp-strong { color: var(--atp-text); }
.atp-section, .atp-column { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
.atp-section > h3 { color: var(--atp-muted); font-size: 12px; font-weight: 600; }
.atp-list { list-style: none; }
.atp-box { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; padding: 10px 12px; border: 1px solid var(--atp-line); border-radius: 10px; }
.atp-box[data-tone] { border-color: color-mix(in srgb, var(--tone) 32%, var(--atp-surface)); background: color-mix(in srgb, var(--tone) 7%, var(--atp-surface)); }
.atp-list > .atp-box + .atp-box { margin-top: 8px; }
.atp-note-title { display: flex; gap: 6px; font-weight: 600; }
.atp-note-title > svg { margin-top: 2px; }
.atp-unsent { max-height: 40vh; overflow-y: auto; }
.atp-unsent .atp-box { display: block; padding-block: 6px; }
.atp-unsent .atp-actions { padding-bottom: 4px; }
.atp-unsent pre { font: inherit; }
.atp-link { width: fit-content; text-decoration: underline; text-decoration-color: color-mix(in srgb, currentColor 35%, transparent); text-underline-offset: 3px; }
.atp-link:hover { text-decoration-color: currentColor; }
.atp summary { width: fit-content; min-height: 24px; align-content: center; }
.atp details > :not(summary) { margin-top: 6px; }

.atp-row { display: flex; gap: 10px; width: calc(100% + 16px); margin: 0 -8px; padding: 7px 8px; border-radius: 8px; }
.atp-row > svg { margin-top: 2px; }
.atp-row > .atp-grow, .atp-seat-main > .atp-grow { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1px; }
.atp-row:hover, button.atp-seat-main:hover, .atp-seat-main[aria-current=true] { background: var(--atp-hover); }
.atp-retired { color: var(--atp-muted); text-decoration: line-through; }
.atp-row[data-status=cancelled] { color: var(--atp-muted); }

.atp-seat { position: relative; display: flow-root; }
.atp-seat-row { display: flex; align-items: start; margin: 0 -8px; }
.atp-seat-row > .atp-icon { margin-top: 4px; }
.atp-seat-main { display: flex; flex: 1; gap: 10px; min-width: 0; padding: 7px 8px; border-radius: 10px; }
.atp-seat-main .atp-line { flex-wrap: nowrap; }
.atp-seat-main .atp-line > :is(.atp-end, .atp-strong) { flex: none; max-width: 55%; }
.atp-seat-controls { margin: 0 0 6px 46px; }
.atp-tree { margin-left: 17px; list-style: none; }
.atp-tree > li { padding-left: 16px; }
.atp-tree > li::before, .atp-tree > li:not(:last-child)::after { content: ''; position: absolute; top: 0; left: 0; border: solid color-mix(in srgb, var(--atp-text) 16%, var(--atp-surface)); border-width: 0 0 0 1px; }
.atp-tree > li::before { width: 11px; height: 27px; border-bottom-width: 1px; border-bottom-left-radius: 8px; }
.atp-tree > li::after { bottom: 0; }
.atp-pair { display: flex; gap: 6px; }
.atp-pair > :nth-child(2) { flex: none; width: auto; }

.atp-table, .atp-prose table { width: 100%; border-collapse: collapse; font-size: 12px; }
.atp-table :is(th, td) { padding: 4px 0 4px 10px; border-top: 1px solid var(--atp-line); font-weight: 400; text-align: right; }
.atp-table th:first-child { padding-left: 0; text-align: left; }
.atp-table thead th { border: 0; color: var(--atp-muted); }
.atp-table tfoot :is(th, td) { font-weight: 600; }
.atp-title { font-size: 16px; font-weight: 600; line-height: 1.4; }
.atp-facts { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: 4px 16px; align-items: baseline; }
.atp-facts dt { color: var(--atp-muted); font-size: 12px; }
.atp-facts:empty { display: none; }
.atp-request { overflow-wrap: anywhere; }
.atp-command { white-space: pre-wrap; }
.atp-tail { display: flex; flex-direction: column-reverse; max-height: 200px; overflow-y: auto; border-radius: 8px; }
.atp-list > li + li > .atp-file { margin-top: 4px; }
.atp-file { display: flex; align-items: baseline; gap: 8px; }
.atp-file > :not(.atp-grow), .atp-counts { flex: none; white-space: nowrap; }
.atp-meter { height: 6px; overflow: hidden; border-radius: 3px; background: var(--atp-hover); }
.atp-meter > i { display: block; height: 100%; background: var(--tone); }

.atp-prose { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
.atp-prose :is(li, blockquote) > :is(p, ul, ol, pre, div, blockquote):not(:first-child) { margin-top: 6px; }
.atp-prose :is(p, li) { white-space: pre-wrap; }
.atp-prose hr { width: 100%; margin: 2px 0; border: 0; border-top: 1px solid var(--atp-line); }
.atp-wide { overflow-x: auto; overflow-wrap: normal; }
.atp-prose :is(ul, ol) { padding-left: 20px; }
.atp-prose code { padding: 1px 4px; border-radius: 4px; background: var(--atp-hover); }
.atp-prose blockquote { padding-left: 10px; border-left: 2px solid var(--atp-line); color: var(--atp-muted); }
.atp-prose :is(th, td) { padding: 3px 6px; border: 1px solid var(--atp-line); min-width: 5em; vertical-align: top; }
.atp-prose [data-align=right] { text-align: right; }
.atp-prose [data-align=center] { text-align: center; }
.atp-prose a { color: color-mix(in srgb, var(--atp-accent) 70%, var(--atp-text)); text-decoration: underline; }
.atp-prose pre code { padding: 0; background: none; }
`
