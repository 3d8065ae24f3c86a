/** The settings page's style sheet, as text. Like the panel, it follows `color-scheme` and the `--agent-team-*` variables. */
export const SETTINGS_CSS = `
.atws {
  --atws-text: var(--agent-team-text, light-dark(#0f1115, #f3f4f6));
  --atws-soft: var(--agent-team-muted, light-dark(#61666b, #adb2b8));
  --atws-line: var(--agent-team-line, light-dark(#0000001a, #ffffff1f));
  --atws-field: var(--agent-team-surface, light-dark(#fff, #232324));
  --atws-card: light-dark(var(--atws-field), color-mix(in srgb, var(--atws-field) 92%, #fff));
  --atws-hover: color-mix(in srgb, var(--atws-text) 8%, transparent);
  --atws-accent: var(--agent-team-accent, light-dark(#4176e6, #679efe));
  --atws-bad: var(--agent-team-bad, light-dark(#ec1313, #f25a5a));
  display: flex; flex-direction: column; gap: 16px; max-width: 720px; padding-bottom: 8px;
  color: var(--atws-text); font-size: 13px; line-height: 1.55; overflow-wrap: anywhere;
}
.atws :where(*) { box-sizing: border-box; }
.atws :where(h2, h3, h4, p, ul, dl, dd) { margin: 0; padding: 0; }
.atws :where(button, input, select) { font: inherit; color: inherit; }
.atws :where(button, select, summary) { cursor: pointer; }
.atws :focus-visible { outline: 2px solid var(--atws-accent); outline-offset: 2px; }
.atws > :is(header, section) { display: flex; flex-direction: column; gap: 8px; }
.atws h2 { display: flex; align-items: center; gap: 8px; font-size: 18px; font-weight: 600; }
.atws h3, .atws h4 { font-size: 15px; font-weight: 600; }
.atws code { font: 12px/1.5 ui-monospace, Menlo, monospace; color: var(--atws-soft); }
.atws-note { color: var(--atws-soft); }
.atws-error { flex: 1 1 100%; color: color-mix(in srgb, var(--atws-bad) 70%, var(--atws-text)); }

.atws-cards { list-style: none; display: flex; flex-wrap: wrap; gap: 6px; }
.atws-link, .atws-rows { border: 1px solid var(--atws-line); border-radius: 12px; background: var(--atws-card); }
.atws-link { display: flex; align-items: center; gap: 6px; padding: 3px 10px 3px 6px; font-weight: 500; }
.atws-icon { display: inline-flex; border: 0; border-radius: 7px; padding: 6px; background: none; color: var(--atws-soft); }
.atws-link:hover, .atws-icon:hover, .atws-button:hover { background: var(--atws-hover); }

.atws-dialog { width: min(480px, 100vw - 32px); margin: auto; padding: 20px; border: 1px solid var(--atws-line); border-radius: 16px; background: var(--atws-card); color: inherit; }
.atws-dialog::backdrop { background: #0006; }
.atws-dialog-head { display: flex; align-items: center; gap: 14px; }
.atws-dialog-head p { color: var(--atws-soft); }
.atws-dialog-title { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 8px; }
.atws-dialog-head > button { margin-left: auto; align-self: start; }
.atws-dialog dt { margin-top: 14px; font-weight: 600; }

.atws-rows { list-style: none; }
.atws-row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 16px; padding: 8px 14px; }
.atws-row + .atws-row { border-top: 1px solid var(--atws-line); }
.atws-row-text { flex: 1 1 220px; display: flex; flex-direction: column; }
.atws-row-name { font-size: 14px; font-weight: 500; }
.atws-saved { margin-left: 8px; font-size: 12px; font-weight: 400; color: var(--atws-soft); }
.atws-row-controls { display: flex; flex-wrap: wrap; align-items: center; gap: 12px; margin-left: auto; }
.atws-ceiling { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; color: var(--atws-soft); }
.atws-input, .atws-button { height: 32px; padding: 0 10px; border: 1px solid var(--atws-line); border-radius: 8px; background: var(--atws-field); color: var(--atws-text); }
.atws-input[aria-invalid='true'] { border-color: var(--atws-bad); }
.atws-input::placeholder { color: var(--atws-soft); }
.atws-typed { align-items: end; gap: 8px; }
.atws-typed label { display: grid; font-size: 12px; color: var(--atws-soft); }
.atws-typed input { width: 80px; font-size: 13px; text-align: right; }
.atws-typed label:only-of-type input { width: 112px; }
.atws-add { align-self: start; max-width: 100%; }
.atws-button { flex: none; }
.atws-button[aria-disabled='true'] { opacity: .5; cursor: default; }
.atws-switch { flex: none; width: 40px; height: 24px; padding: 3px; border: 0; border-radius: 12px; background: #8b9099; }
.atws-switch::before { content: ''; display: block; width: 18px; height: 18px; border-radius: 50%; background: #fff; }
.atws-switch[aria-checked='true'] { background: var(--atws-accent); }
.atws-switch[aria-checked='true']::before { transform: translateX(16px); }
.atws-reference summary { width: fit-content; padding: 2px 0; }
.atws-reference dl { margin: 6px 0; }
.atws-reference dl > div { display: grid; grid-template-columns: min(130px, 45%) 1fr; gap: 12px; padding: 5px 0; border-bottom: 1px solid var(--atws-line); }
.atws-reference dd { color: var(--atws-soft); }
@media (prefers-reduced-motion: no-preference) { .atws-switch::before { transition: transform .15s; } }
@media (forced-colors: active) { .atws-switch, .atws-switch::before { border: 1px solid; } }
`
