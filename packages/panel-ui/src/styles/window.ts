/** The panel's window, its pill and the card. */
export const WINDOW_CSS = `
.atp-panel, .atp-pill { position: fixed; z-index: 40; pointer-events: auto; }
.atp-panel { display: flex; flex-direction: column; overflow: hidden; }
.atp-panel[data-mode=docked] { inset: 0 0 0 auto; border-left: 1px solid var(--atp-line); }
.atp-panel[data-mode=floating] { border: 1px solid var(--atp-line); border-radius: 14px; box-shadow: var(--atp-shadow); }
.atp-panel[data-mode=full] { inset: 0; }
.atp-head { display: flex; flex: none; align-items: center; gap: 2px; height: 44px; padding: 0 8px 0 6px; cursor: grab; touch-action: none; user-select: none; }
.atp-head > .atp-icon { cursor: inherit; }
.atp-head h2 { font-size: 14px; font-weight: 600; }
[data-mode=full] > .atp-head { padding-left: 16px; cursor: auto; }
.atp-grip { position: absolute; z-index: 9; touch-action: none; }
.atp .atp-grip:focus-visible { background: var(--atp-accent); outline-offset: -2px; }
.atp-grip:is([data-grip=w], [data-grip=e]) { top: 0; bottom: 0; width: 5px; cursor: ew-resize; }
.atp-grip:is([data-grip=sw], [data-grip=se]) { bottom: 0; width: 16px; height: 16px; }
.atp-grip[data-grip=s] { inset: auto 0 0; height: 5px; cursor: ns-resize; }
.atp-grip[data-grip=w] { left: 0; }
.atp-grip[data-grip=e] { right: 0; }
.atp-grip[data-grip=sw] { left: 0; cursor: nesw-resize; }
.atp-grip[data-grip=se] { right: 0; cursor: nwse-resize; }
.atp-pill { top: 96px; right: 0; display: grid; justify-items: center; gap: 2px; padding: 6px 4px 8px 5px; border: 1px solid var(--atp-line); border-right: 0; border-radius: 12px 0 0 12px; box-shadow: 0 2px 12px #0000001a; font-family: inherit; font-size: 12px; cursor: pointer; }
.atp-pill > i { width: 20px; height: 4px; border-radius: 2px; background: var(--tone); }
.atp-pill > .atp-badge { padding: 6px 1px; writing-mode: vertical-rl; }

.atp-stack { position: relative; display: flex; flex: 1; flex-direction: column; min-height: 0; isolation: isolate; }
.atp-covered { visibility: hidden; opacity: 0; }
.atp-page, .atp-overview { display: flex; flex: 1; flex-direction: column; min-height: 0; }
.atp-page[data-stale] { filter: saturate(.25); }
.atp-overview { overflow-y: auto; }
.atp-sheet { position: absolute; inset: 0; z-index: 8; display: flex; flex-direction: column; background: var(--atp-surface); }
.atp-sheet-head { display: flex; flex: none; align-items: center; justify-content: space-between; gap: 12px; padding: 0 16px 6px 6px; border-bottom: 1px solid var(--atp-line); }
.atp-scroll { container: atp / inline-size; position: relative; display: flex; flex: 1 1 0; flex-direction: column; gap: 16px; min-height: 240px; padding: 12px 16px 20px; overflow-y: auto; }
.atp-scroll > * { flex: none; }
.atp-sheet > .atp-page { padding-top: 8px; }
.atp-scroll:is([data-tab=graph], [data-tab=timeline]) { padding: 0; }
.atp-tabs { container: atp-tabs / inline-size; display: flex; flex: none; flex-wrap: wrap; padding: 0 4px; box-shadow: inset 0 -1px var(--atp-line); }
.atp-tabs > button { display: flex; flex: auto; align-items: center; justify-content: center; gap: 4px; padding: 8px 4px; color: var(--atp-muted); white-space: nowrap; }
@container atp-tabs (max-width: 440px) { .atp-tabs > button { gap: 2px; padding-inline: 1px; font-size: 12px; } }
.atp-tabs > button:hover { color: var(--atp-text); }
.atp-tabs > [aria-selected=true] { box-shadow: inset 0 -2px var(--atp-accent); color: var(--atp-text); }
.atp-tabs .atp-badge { padding: 0 5px; }
.atp-banner { display: flex; flex: none; align-items: start; gap: 8px; margin: 0 12px 8px; padding: 8px 10px; border-radius: 10px; background: var(--wash); font-size: 12px; }
.atp-banner > div { display: grid; flex: 1; gap: 6px; max-height: 220px; overflow-y: auto; }
.atp-banner > .atp-icon { margin: -5px; }
.atp-scroll > .atp-banner { margin: 0; }

.atp-summary { display: grid; flex: none; grid-template-columns: minmax(0, 1fr); gap: 12px; padding: 2px 16px 10px; }
.atp-standing { display: flex; align-items: center; gap: 12px; }
.atp-headline { display: block; color: var(--ink); font-size: 18px; font-weight: 650; line-height: 1.35; }
.atp-progress { display: flex; gap: 2px; height: 6px; overflow: hidden; border-radius: 3px; }
.atp-progress > i { flex: 1 1 0; min-width: 3px; background: var(--tone); }
.atp-progress > [data-tone=plain] { background: color-mix(in srgb, var(--atp-text) 13%, transparent); }
.atp-figures { display: grid; grid-template-columns: 5fr 7fr 6fr; gap: 10px; }
.atp-figures dt { color: var(--atp-muted); font-size: 12px; }
.atp-figure { font-size: 16px; font-weight: 600; line-height: 1.35; }
.atp-pill[data-history] { padding: 8px 5px 8px 7px; color: var(--atp-muted); box-shadow: none; }
.atp-foreign { display: flex; flex: none; flex-wrap: wrap; align-items: center; gap: 6px 12px; margin: 0 12px 8px; padding: 8px 10px; border-radius: 10px; background: var(--atp-sunken); font-size: 12px; }
.atp-foreign > .atp-actions { flex: 1 1 auto; }
.atp-history { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr)); gap: 10px; }
.atp-history > .atp-box { align-content: start; }

@media (min-width: 900px) {
  [data-mode=full] .atp-summary { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) minmax(0, 3fr); align-items: center; gap: 8px 32px; }
  [data-mode=full] .atp-summary > :nth-child(n + 4) { grid-column: 1 / -1; }
  [data-mode=full] .atp-tabs > button { flex: none; padding-inline: 16px; }
  [data-mode=full] .atp-scroll:is([data-tab=team], [data-tab=messages], [data-tab=practices], :not([data-tab])) { padding-inline: max(16px, 50% - 520px); }
}

.atp-card { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; max-width: 640px; margin: 6px 0; padding: 12px 14px; border: 1px solid var(--atp-line); border-radius: 14px; }
.atp-card-head { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 12px; }
.atp-card-head > .atp-grow { flex-basis: 170px; }
.atp-card-head .atp-strong { font-size: 14px; }
.atp-card-refusal > p { max-height: 12em; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; }
.atp-card-facts { display: flex; flex-wrap: wrap; gap: 0 10px; }
.atp-crew { display: flex; flex-wrap: wrap; gap: 4px 16px; list-style: none; }
.atp-crew:empty { display: none; }
.atp-crew li { display: flex; align-items: center; gap: 6px; max-width: 100%; }
`
