/** The graph and the timeline. React Flow's own sheet is left out: a read-only graph needs only this geometry. */
export const CHARTS_CSS = `
.atp-scroll > .atp-graph { display: flex; flex: 1; flex-direction: column; min-height: 0; }
.atp-canvas { position: relative; flex: 1; background: var(--atp-sunken); }
.atp-zoomed, .atp :is(.react-flow__container, .react-flow__viewport-portal, .react-flow__edgelabel-renderer) { position: absolute; top: 0; left: 0; width: 100%; height: 100%; }
.atp .react-flow__pane { z-index: 1; cursor: grab; touch-action: none; }
.atp .react-flow__viewport { transform-origin: 0 0; pointer-events: none; }
.atp :is(.react-flow__edges, .react-flow__edges svg, .react-flow__node) { position: absolute; overflow: visible; }
.atp .react-flow__handle { position: absolute; visibility: hidden; }
.atp .react-flow__attribution { position: absolute; right: 0; bottom: 0; z-index: 5; margin: 0; padding: 0 6px; background: var(--atp-sunken); font-size: 12px; }
.atp .react-flow__attribution a { color: var(--atp-muted); text-decoration: none; }

.atp [data-key=critical] { --tone: var(--atp-text); }
.atp :is([data-key=upstream], [data-relation=upstream]) { --trace: var(--atp-warn); }
.atp :is([data-key=downstream], [data-relation=downstream]) { --trace: var(--atp-review); }
.atp-node {
  display: flex; flex-direction: column; justify-content: space-between; width: 100%; height: 100%; padding: 7px 10px 6px; overflow: hidden;
  border: 1.5px solid var(--atp-line); border-radius: 12px; background: var(--atp-surface); pointer-events: auto;
  font-size: max(14px, 12.1px / var(--atp-zoom)); line-height: 1.18;
}
.atp-node:not([data-tone=plain]) { border-color: color-mix(in srgb, var(--tone) 50%, var(--atp-surface)); background: var(--wash); }
.atp-node[data-status=cancelled] { border-style: dashed; color: var(--atp-muted); }
.atp .atp-node[data-critical] { border-color: color-mix(in srgb, var(--atp-text) 75%, var(--atp-surface)); }
.atp .atp-node:is([data-relation=upstream], [data-relation=downstream], [data-relation=self]) { border-color: var(--trace, var(--atp-accent)); box-shadow: 0 0 0 1.5px var(--trace, var(--atp-accent)); }
.atp [data-relation=none] { opacity: .35; }
.atp-node-title { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 3; font-weight: 500; }
.atp-node-foot { display: flex; align-items: center; gap: 5px; width: 100%; color: var(--atp-muted); }
.atp-node-foot svg { width: 1em; height: 1em; }
[data-readable=false] .atp-node > * { display: none; }
.atp [data-readable=false] .atp-node { background: color-mix(in srgb, var(--tone) 75%, var(--atp-surface)); }
.atp [data-readable=false] .atp-node[data-tone=plain] { background: color-mix(in srgb, var(--tone) 25%, var(--atp-surface)); }
.atp-edge { fill: none; stroke: color-mix(in srgb, var(--atp-text) 28%, var(--atp-surface)); stroke-width: 1.5; }
.atp-edge[data-critical] { stroke: color-mix(in srgb, var(--atp-text) 75%, var(--atp-surface)); stroke-width: 3; }
.atp-edge:is([data-relation=upstream], [data-relation=downstream]) { stroke: var(--trace); stroke-width: 3; }

.atp-legend { display: flex; flex: none; flex-wrap: wrap; align-items: center; gap: 0 10px; padding: 4px 12px 4px 16px; border-top: 1px solid var(--atp-line); color: var(--atp-muted); font-size: 12px; }
.atp-legend > span::before { content: ''; display: inline-block; width: 10px; height: 4px; margin-right: 4px; border-radius: 2px; background: var(--trace, var(--tone)); vertical-align: middle; }

.atp [data-key=work] { --tone: var(--atp-accent); }
.atp [data-key=retry] { --tone: var(--atp-warn); }
.atp [data-key=reviewing] { --tone: var(--atp-review); }
.atp [data-key=landing] { --tone: var(--atp-landing); }
.atp [data-key=failed] { --tone: var(--atp-bad); }
.atp [data-key=wait] { --tone: color-mix(in srgb, var(--atp-text) 35%, var(--atp-surface)); }
.atp-timeline { flex: 1; padding: 8px 16px 12px; overflow: auto; }
.atp-axis { position: relative; height: 22px; color: var(--atp-muted); font-size: 12px; }
.atp-axis > span, .atp-bar { position: absolute; left: calc(var(--from) / var(--atp-span) * 100%); white-space: nowrap; }
.atp-axis > span { padding-left: 4px; border-left: 1px solid var(--atp-line); }
.atp-lane { margin-top: 4px; }
.atp-lane-name { position: sticky; left: 0; display: flex; align-items: center; gap: 6px; width: fit-content; margin-bottom: 2px; font-size: 12px; font-weight: 600; }
.atp-track { position: relative; height: 31px; background: linear-gradient(var(--atp-sunken) 0 0) 0 0 / 100% 24px no-repeat; }
.atp-bar { width: max(3px, (var(--to) - var(--from)) / var(--atp-span) * 100% - 1px); height: 24px; overflow: hidden; border-radius: 4px; background: color-mix(in srgb, var(--tone) 26%, var(--atp-surface)); box-shadow: inset 2px 0 var(--tone); font-size: 12px; container-type: inline-size; }
.atp-bar:hover { background: color-mix(in srgb, var(--tone) 40%, var(--atp-surface)); }
.atp-bar[data-thin] { top: 26px; height: 4px; background: var(--tone); }
.atp-bar > span { display: none; padding: 0 4px 0 7px; overflow: hidden; text-overflow: ellipsis; }
@container (min-width: 44px) { .atp-bar > span { display: block; } }
`
