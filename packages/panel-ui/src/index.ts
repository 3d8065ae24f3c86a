export { ARTWORK_CSS, Chessboard, WHALE_ACTIONS, WHALE_ROLES, Whale } from './artwork/index.ts'
export { TeamCard } from './card/team-card.tsx'
export { TeamPanel } from './panel/team-panel.tsx'
export type { Locale, OpenPanelDetail, TeamCardProps, TeamPanelProps, WorkspacePanelProps } from './props.ts'
export { OPEN_PANEL_EVENT } from './props.ts'
export { SETTINGS_CSS, SettingsPage, type SettingsPageProps } from './settings/index.ts'
/** The style sheet of the panel and the card, as text, for the host to put in one `<style>`. */
export { PANEL_CSS } from './styles/index.ts'
export { WorkspacePanel } from './workspace/workspace-panel.tsx'
