/** The task list, the graph and the timeline. React Flow's own sheet is left out: a read-only graph needs only this geometry. */
export const CHARTS_CSS = `
.atp-scroll > .atp-graph { display: flex; flex: 1; flex-direction: column; min-height: 0; }
.atp-canvas { position: relative; flex: 1; min-height: 120px; background: var(--atp-sunken); }
.atp-zoomed, .atp :is(.react-flow__container, .react-flow__viewport-portal, .react-flow__edgelabel-renderer) { position: absolute; top: 0; left: 0; width: 100%; height: 100%; }
.atp .react-flow__pane { z-index: 1; cursor: grab; touch-action: none; }
.atp .react-flow__viewport { transform-origin: 0 0; pointer-events: none; }
.atp :is(.react-flow__edges, .react-flow__edges svg, .react-flow__node) { position: absolute; overflow: visible; }
.atp .react-flow__handle { position: absolute; visibility: hidden; }
.atp .react-flow__attribution { position: absolute; right: 0; bottom: 0; z-index: 5; margin: 0; padding: 0 6px; background: var(--atp-sunken); font-size: 12px; }
.atp .react-flow__attribution a { color: var(--atp-muted); text-decoration: none; }

.atp-rows { container: atp-rows / inline-size; display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
:is(.atp-rows, .atp-stages)[data-long] button:is(.atp-row, .atp-slot) { content-visibility: auto; contain-intrinsic-height: auto 60px; }
@container atp-rows (min-width: 860px) {
  .atp-rows .atp-row > .atp-grow { grid-template-columns: minmax(0, 5fr) minmax(0, 2fr) minmax(0, 5fr); gap: 1px 24px; align-items: baseline; }
  .atp-rows .atp-row > .atp-grow > :nth-child(n + 3) { grid-column: 3; }
  .atp-rows > .atp-list > * { border-top: 1px solid var(--atp-line); }
}

.atp [data-key=blocked] { --tone: var(--atp-bad); }
.atp :is([data-key=blocked], .atp-node[data-state=blocked], .atp-slot[data-state=blocked]) {
  --hatch: repeating-linear-gradient(135deg, color-mix(in srgb, var(--tone) 15%, transparent) 0 .25em, transparent 0 .6em);
}

.atp-search { display: flex; flex: none; align-items: center; padding: 6px 12px; }
.atp-search > output { flex: none; }
.atp-search > output:not(:empty) { margin: 0 4px 0 10px; }
.atp-search > input { max-width: 420px; }
.atp-pinned { display: flex; flex: none; align-items: start; gap: 10px; max-height: 35%; padding: 8px 12px 8px 16px; overflow-y: auto; border-top: 1px solid var(--atp-line); }
.atp-pinned > svg { margin-top: 2px; }
.atp-pinned .atp-why { display: block; }

.atp [data-key=critical] { --tone: var(--atp-text); }
.atp :is([data-key=upstream], [data-relation=upstream]) { --trace: var(--atp-warn); }
.atp :is([data-key=downstream], [data-relation=downstream]) { --trace: var(--atp-review); }
.atp-place { height: 100%; font-size: var(--atp-font); line-height: 1.2; pointer-events: auto; }
.atp .react-flow__node:has(.atp-pin) { z-index: 1 !important; }
.atp-node {
  --edge: color-mix(in srgb, var(--tone) 70%, var(--atp-surface)); --ring: max(1.5px, .085em);
  display: flex; flex-direction: column; width: 100%; height: 100%; padding: calc(var(--atp-padding) - var(--ring)) var(--atp-padding); overflow: hidden;
  border: var(--ring) solid var(--edge); border-radius: max(12px, .45em);
  background: color-mix(in srgb, var(--tone) 15%, var(--atp-surface));
}
.atp .atp-node:focus-visible { outline: calc(2 * var(--ring)) solid var(--atp-accent); outline-offset: var(--ring); }
.atp-node[data-state=pending] { border-style: dashed; background: var(--atp-surface); }
.atp-node[data-state=completed] { --edge: transparent; }
.atp-node:is([data-tone=active], [data-state=failed], [data-state=blocked]) { --edge: var(--tone); }
.atp-node[data-state=blocked] { border-radius: 0; background: var(--hatch) var(--atp-surface); }
.atp-node[data-state=cancelled] { --edge: transparent; background: var(--atp-hover); color: var(--atp-muted); text-decoration: line-through; }
.atp-node[data-critical] { --edge: color-mix(in srgb, var(--atp-text) 75%, var(--atp-surface)); }
.atp-node:is([data-relation], [data-found]) { box-shadow: 0 0 0 calc(1.5 * var(--ring)) var(--trace, var(--atp-accent)); }
.atp-node[data-relation=self] { box-shadow: 0 0 0 calc(2.5 * var(--ring)) var(--atp-accent); }
[data-emphasis] .atp-node:not([data-relation], [data-found]) { --edge: var(--atp-line); --tone: var(--atp-muted); background-color: var(--atp-sunken); color: var(--atp-muted); }
.atp-node-head { display: flex; flex: none; order: -1; align-items: center; gap: .25em; width: 100%; }
.atp-node-head svg { width: 1em; height: 1em; }
.atp-node-id { flex: none; font-weight: 650; }
.atp-node-owner { margin-left: auto; color: color-mix(in srgb, currentColor 50%, var(--atp-muted)); }
.atp-node-title { display: -webkit-box; flex: none; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: var(--atp-lines); }
[data-terse] .atp-node-title { word-break: break-all; }
[data-terse] .atp-node-owner:not([data-named]), .atp-zoomed:not([data-level=title]) :is(.atp-node-title, .atp-node-owner), [data-level=id] .atp-node svg { display: none; }
.atp-zoomed:not([data-level=title]) :is(.atp-node, .atp-node-head) { justify-content: center; padding: 0; }
.atp-pin { position: absolute; bottom: calc(100% - .6em); left: -.9em; display: grid; place-items: center; width: 2em; height: 2em; border-radius: 50%; background: var(--atp-surface); box-shadow: 0 0 0 .1em var(--atp-accent); color: var(--atp-accent); }
.atp-pin[aria-pressed=true] { background: var(--atp-accent); color: var(--atp-surface); }
.atp-edge { fill: none; stroke: color-mix(in srgb, var(--atp-text) 28%, var(--atp-surface)); stroke-width: calc(var(--atp-font) * .09); }
.atp-edge:is([data-critical], [data-relation]) { stroke: var(--trace, color-mix(in srgb, var(--atp-text) 75%, var(--atp-surface))); stroke-width: calc(var(--atp-font) * .17); }
[data-emphasis] .atp-edge:not([data-relation]) { stroke: var(--atp-line); }
.atp [data-level=map] .react-flow__pane { cursor: zoom-in; }
.atp-map { position: absolute; overflow: visible; }
.atp-map path { fill: var(--tone); }
.atp-map path[data-tone=plain] { fill-opacity: .4; }
.atp .atp-map path[data-faint] { fill-opacity: .12; }
.atp-map circle { fill: none; stroke: var(--atp-accent); stroke-width: calc(var(--atp-font) * .25); }

.atp-legend { display: flex; flex: none; flex-wrap: wrap; align-items: center; gap: 0 10px; padding: 4px 12px 4px 16px; border-top: 1px solid var(--atp-line); color: var(--atp-muted); font-size: 12px; }
.atp-legend > span::before { content: ''; display: inline-block; width: 10px; height: 4px; margin-right: 4px; border-radius: 2px; background: var(--trace, var(--tone)); vertical-align: middle; }
.atp-legend > [data-key=blocked]::before { height: 10px; border: 1px solid var(--tone); border-radius: 0; background: repeating-linear-gradient(135deg, var(--tone) 0 1px, transparent 0 3px); }

.atp [data-key=work] { --tone: var(--atp-accent); }
.atp [data-key=retry] { --tone: var(--atp-warn); }
.atp [data-key=reviewing] { --tone: var(--atp-review); }
.atp [data-key=landing] { --tone: var(--atp-landing); }
.atp [data-key=failed] { --tone: var(--atp-bad); }
.atp [data-key=wait] { --tone: color-mix(in srgb, var(--atp-text) 35%, var(--atp-surface)); }
.atp-timeline { --atp-bar: 24px; --atp-lines: 1; position: relative; flex: 1; padding: 8px 16px 16px; overflow-y: auto; }
.atp-scroller { overflow-x: auto; }
.atp-lanes { padding-bottom: 4px; overflow: clip; }
.atp-axis { position: relative; height: 22px; color: var(--atp-muted); font-size: 12px; }
.atp-axis > span { position: absolute; padding-left: 4px; border-left: 1px solid var(--atp-line); white-space: nowrap; }
.atp-now { position: absolute; top: 22px; z-index: 1; height: 2000px; border-left: 1px dashed var(--atp-muted); pointer-events: none; }
.atp-lane { margin-top: 4px; }
.atp-lane-name { position: sticky; left: 0; display: flex; align-items: center; gap: 6px; width: fit-content; margin-bottom: 2px; font-size: 12px; font-weight: 600; }
.atp-track { position: relative; height: calc(var(--atp-bar) + 7px); background: linear-gradient(var(--atp-sunken) 0 0) 0 0 / 100% var(--atp-bar) no-repeat; }
.atp-bar { position: absolute; height: var(--atp-bar); overflow: hidden; border-radius: 4px; background: color-mix(in srgb, var(--tone) 26%, var(--atp-surface)); box-shadow: inset 2px 0 var(--tone); font-size: 12px; line-height: 1.25; }
.atp .atp-bar:focus-visible { outline-offset: -2px; }
.atp-bar:hover { background: color-mix(in srgb, var(--tone) 40%, var(--atp-surface)); }
.atp-bar[data-crowd] { box-shadow: none; cursor: zoom-in; }
.atp-bar[data-thin] { top: calc(var(--atp-bar) + 2px); height: 4px; background: var(--tone); }
.atp-bar[data-key=blocked] { border-radius: 0; background: var(--hatch) var(--atp-surface); box-shadow: inset 0 0 0 1px var(--tone); }
.atp-bar > span { display: -webkit-box; margin: 0 2px 0 5px; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: var(--atp-lines); word-break: break-all; }
.atp-bar svg { margin-right: 3px; vertical-align: -2px; }
.atp :is(.atp-bar, .atp-slot) b { font-weight: 650; }

.atp-upcoming { display: grid; gap: 8px; margin-top: 12px; padding-top: 12px; border-top: 1px solid var(--atp-line); }
.atp-stages { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr)); gap: 14px 16px; align-items: start; }
.atp-stages .atp-list { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
.atp-slot { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1px; width: 100%; padding: 5px 8px; border: 1px dashed color-mix(in srgb, var(--tone) 70%, var(--atp-surface)); border-radius: 8px; font-size: 12px; }
.atp-slot[data-state=blocked] { border: 1px solid var(--tone); border-radius: 0; background: var(--hatch) 0 0 / 10px 100% no-repeat; padding-left: 16px; }
.atp-slot[data-state=cancelled] { border-color: var(--atp-line); color: var(--atp-muted); }
.atp .atp-slot:hover { background-color: var(--atp-hover); }
@container atp (min-width: 760px) {
  .atp-timeline { --atp-bar: 38px; --atp-lines: 2; }
  .atp-bar > span { word-break: normal; }
  .atp-scroller { margin-left: 132px; }
  .atp-lane-name { position: absolute; left: 16px; width: 124px; height: var(--atp-bar); }
}
`
