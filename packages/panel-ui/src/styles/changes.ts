/** The Changes tab. react-diff-view's own sheet styles the whole page, so its classes are styled here instead. */
export const CHANGES_CSS = `
.atp-taking { align-items: center; }
.atp-taking > p { flex-basis: 100%; }
.atp-waiting li + li { margin-top: 6px; }
.atp-file-notes { display: block; }
.atp .atp-version { width: fit-content; max-width: 100%; }

.atp-file-row { width: calc(100% + 12px); margin: 0 -6px; padding: 4px 6px; border-radius: 6px; }
.atp-file-row > svg { align-self: start; margin: 3px -3px 0 0; color: var(--atp-muted); }
.atp-file-row[aria-expanded=true] > svg { rotate: 90deg; }
.atp .atp-list > li + li > .atp-file-row { margin-top: 0; }
.atp-file-row:is(:hover, [aria-current=true]) { background: var(--atp-hover); }
.atp-file-row[aria-current=true] { box-shadow: inset 2px 0 var(--atp-accent); }
.atp .atp-file-row:focus-visible { outline-offset: -2px; }
.atp-file-diff { margin: 2px 0 10px; }
.atp-diff-top { position: absolute; scroll-margin-top: 48px; }
.atp-files[data-wide] { display: grid; grid-template-columns: minmax(260px, 1fr) minmax(0, 3fr); gap: 10px; align-items: start; }
.atp-files[data-wide] > * { position: relative; max-height: 68vh; overflow-y: auto; }
.atp-files[data-wide] > .atp-files-list { margin: -3px 0 0 -6px; padding: 3px 6px; }
.atp-files-head { position: sticky; top: 0; z-index: 1; padding: 4px 0; background: var(--atp-surface); }
.atp-files-pane > .atp-file-diff { margin-bottom: 0; }

.atp-pager { display: flex; align-items: center; gap: 4px; background: var(--atp-surface); }
.atp-pager > span { flex: none; }
.atp .atp-pager > select { width: auto; min-width: 0; font-size: 12px; }
.atp-pager > [aria-disabled=true] { opacity: .4; cursor: default; }
.atp-file-diff > .atp-pager { position: sticky; bottom: -20px; padding: 4px 0; }
.atp-files-pane .atp-pager { bottom: 0; }
.atp .atp-review { display: block; padding-block: 6px; }
.atp .atp-sent { position: sticky; bottom: -12px; z-index: 2; display: flex; align-items: center; padding-block: 4px; }

.atp-diff { overflow: clip; border: 1px solid var(--atp-line); border-radius: 8px; }
.atp-diff .diff { width: 100%; border-collapse: collapse; table-layout: fixed; }
.atp-diff :is(.diff-line, .diff-gutter-col) { font: 12px/20px ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
.atp-diff .diff-gutter-col { width: calc(var(--digits) * 1ch + 12px); }
.atp-diff td { padding: 0; vertical-align: top; }
.atp-diff :is(.diff-gutter-insert, .diff-code-insert) { --tone: var(--atp-good); --sign: '+'; }
.atp-diff :is(.diff-gutter-delete, .diff-code-delete) { --tone: var(--atp-bad); --sign: '−'; }
.atp-diff :is(.diff-gutter, .diff-code) { background: color-mix(in srgb, var(--tone, var(--atp-surface)) 12%, var(--atp-surface)); }
.atp-diff :is(.diff-gutter-normal, .diff-code-normal) { --tone: var(--atp-surface); }
.atp-diff :is(.diff-gutter-omit, .diff-code-omit) { background: var(--atp-sunken); }
.atp-diff .diff-gutter { padding-right: 6px; color: var(--atp-muted); text-align: right; white-space: nowrap; user-select: none; }
.atp-diff[data-comments] .diff-gutter:not(.diff-gutter-omit) { cursor: pointer; }
.atp-diff-number { display: block; width: calc(100% + 6px); padding-right: 6px; border-radius: 4px; }
.atp-diff-number:is(:hover, :focus-visible) { background: color-mix(in srgb, var(--atp-accent) 78%, var(--atp-text)); color: var(--atp-surface); }
.atp .atp-diff-number:focus-visible { outline-offset: -2px; scroll-margin: 48px; }
.atp-diff .diff-code { position: relative; padding: 0 6px 0 2ch; white-space: pre-wrap; tab-size: 4; }
.atp-diff .diff-code::before { content: var(--sign, ''); position: absolute; left: .4ch; color: var(--atp-muted); }
.atp-diff .diff-code-edit { border-radius: 2px; background: color-mix(in srgb, var(--tone) 32%, var(--atp-surface)); }
.atp-diff-note { margin-left: 1ch; padding: 0 4px; border: 1px solid var(--atp-line); border-radius: 4px; color: var(--atp-muted); user-select: none; }
.atp-diff .diff-decoration-content { padding: 2px 8px; background: var(--atp-hover); color: var(--atp-muted); font-size: 12px; user-select: none; }
.atp-diff .diff-widget-content { padding: 6px; background: var(--atp-sunken); }
.atp .atp-comment { order: 0; gap: 6px; max-width: 640px; padding: 10px; }

@container atp (min-width: 852px) {
  .atp-cards > .atp-list { display: grid; grid-template-columns: repeat(auto-fill, minmax(340px, 1fr)); gap: 8px; }
  .atp-cards > .atp-list > .atp-box { align-content: start; margin-top: 0; }
  .atp-taking > p { flex: none; margin-right: 8px; }
}
`
