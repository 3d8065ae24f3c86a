export const CHANGES_CSS = ``
