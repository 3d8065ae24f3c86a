/** Colours, type and controls. Text in a tone is mixed with the text colour, so it stays readable in any theme. */
export const BASE_CSS = `
.atp {
  --atp-surface: var(--agent-team-surface, light-dark(#fff, #212227));
  --atp-text: var(--agent-team-text, light-dark(#14171f, #f1f2f5));
  --atp-muted: var(--agent-team-muted, light-dark(#5b626e, #b0b5bf));
  --atp-line: var(--agent-team-line, light-dark(#0000001a, #ffffff1f));
  --atp-accent: var(--agent-team-accent, light-dark(#3d6fe0, #6f9dfb));
  --atp-good: var(--agent-team-good, #22b866);
  --atp-warn: var(--agent-team-warn, #f0a020);
  --atp-bad: var(--agent-team-bad, light-dark(#e23c3c, #f26a6a));
  --atp-review: light-dark(#8b5cf6, #ab8cfa);
  --atp-landing: light-dark(#0e9bb8, #45c4dd);
  --atp-sunken: color-mix(in srgb, var(--atp-text) 4%, var(--atp-surface));
  --atp-hover: color-mix(in srgb, var(--atp-text) 6%, transparent);
  --atp-shadow: 0 12px 40px #00000024, 0 1px 4px #00000014;
  box-sizing: border-box; background: var(--atp-surface); color: var(--atp-text);
  font-size: 13px; line-height: 1.5; font-variant-numeric: tabular-nums; text-align: left; overflow-wrap: anywhere;
}
.atp [data-tone=plain] { --tone: var(--atp-muted); }
.atp [data-tone=active], .atp [data-look=primary] { --tone: var(--atp-accent); }
.atp [data-tone=review] { --tone: var(--atp-review); }
.atp [data-tone=landing] { --tone: var(--atp-landing); }
.atp [data-tone=good] { --tone: var(--atp-good); }
.atp [data-tone=warn] { --tone: var(--atp-warn); }
.atp [data-tone=bad], .atp [data-look=danger] { --tone: var(--atp-bad); }
.atp :is([data-tone], [data-look], [data-key]) {
  --ink: color-mix(in srgb, var(--tone) 56%, var(--atp-text));
  --wash: color-mix(in srgb, var(--tone) 11%, var(--atp-surface));
}

:where(.atp) * { box-sizing: border-box; scrollbar-width: thin; }
:where(.atp) :where(h2, h3, p, ul, ol, dl, dd, pre, blockquote) { margin: 0; padding: 0; }
:where(.atp) :where(h2, h3, button, input, select, textarea) { font: inherit; color: inherit; }
:where(.atp) :where(button) { margin: 0; padding: 0; border: 0; background: none; text-align: inherit; }
:where(.atp) :where(button, select, summary) { cursor: pointer; }
:where(.atp) :where(svg) { flex: none; }
:where(.atp) :where(code, pre) { font: 12px/1.55 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
:where(.atp) pre { padding: 8px 10px; border-radius: 8px; background: var(--atp-hover); white-space: pre-wrap; }
.atp :focus-visible, .atp-pill:focus-visible { outline: 2px solid var(--atp-accent); outline-offset: 1px; }
.atp-panel:focus-visible, .atp .atp-sheet:focus-visible { outline: none; }
.atp :is(.atp-scroll, .atp-summary, .atp-box, [role=tab], .atp-row, .atp-seat-main):focus-visible { outline-offset: -2px; }

.atp-strong { font-weight: 600; }
.atp-muted { color: var(--atp-muted); font-size: 12px; font-weight: 400; }
.atp-toned { color: var(--ink); font-size: 12px; }
.atp-mark { color: color-mix(in srgb, var(--tone) 85%, var(--atp-text)); }
.atp-grow { flex: 1; min-width: 0; }
.atp-clip { min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.atp-clamp { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
.atp-wording { display: block; white-space: pre-wrap; overflow-wrap: anywhere; }
ins.atp-wording { text-decoration: none; }
.atp-line { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 8px; }
.atp-end { margin-left: auto; }
.atp-hidden { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.atp-badge { flex: none; padding: 1px 8px; border-radius: 10px; background: var(--wash); color: var(--ink); font-size: 12px; font-weight: 500; white-space: nowrap; }

.atp-actions { display: flex; flex-wrap: wrap; gap: 6px; }
.atp-actions:empty { display: none; }
.atp-tools { display: flex; margin-left: auto; }
.atp-button {
  display: inline-flex; flex: none; align-items: center; gap: 5px; width: fit-content; min-height: 28px; padding: 0 10px;
  border: 1px solid var(--atp-line); border-radius: 8px; background: var(--atp-surface); font-size: 12px; font-weight: 500;
}
.atp-button[data-look=quiet] { border-color: transparent; background: none; color: var(--atp-muted); }
.atp-button:is([data-look=primary], [data-look=danger]) { border-color: transparent; background: color-mix(in srgb, var(--tone) 78%, var(--atp-text)); color: var(--atp-surface); }
.atp-button[aria-busy=true] { opacity: .6; cursor: progress; }
.atp-icon { display: inline-flex; flex: none; padding: 6px; border-radius: 8px; color: var(--atp-muted); }
.atp :is(.atp-button, .atp-icon):is(:hover, [aria-expanded=true], [aria-pressed=true]) { background-image: linear-gradient(var(--atp-hover) 0 0); }
.atp-button[aria-pressed=true] { border-color: var(--atp-accent); }

.atp-form { display: grid; flex: 1 1 100%; order: 1; gap: 10px; min-width: 0; padding: 12px; border: 1px solid var(--atp-line); border-radius: 10px; background: var(--atp-surface); }
.atp-field { display: grid; gap: 4px; min-width: 0; }
.atp-field > span { color: var(--atp-muted); font-size: 12px; }
:where(.atp) :where(input:not([type=checkbox], [type=radio]), select, textarea) { width: 100%; min-height: 30px; padding: 4px 8px; border: 1px solid var(--atp-line); border-radius: 8px; background: var(--atp-surface); }
:where(.atp) textarea { min-height: 64px; max-height: 220px; resize: vertical; field-sizing: content; }
.atp-choices { contain: content; max-height: 180px; margin: 0; padding: 0; overflow-y: auto; border: 0; }
.atp-ways { min-width: 0; margin: 0; padding: 0; border: 0; }
.atp-ways > legend { margin-bottom: 4px; padding: 0; }
:is(.atp-choices, .atp-ways) > label { display: flex; align-items: baseline; gap: 6px; padding: 3px 0; }
.atp ::placeholder { color: var(--atp-muted); }
@media (prefers-reduced-motion: no-preference) { .atp-panel, .atp-sheet { animation: atp-appear .14s ease-out; } }
@keyframes atp-appear { from { opacity: 0; } }
@media (forced-colors: active) { .atp-progress, .atp-bar, .atp-legend span::before { forced-color-adjust: none; } }
`
