import { ARTWORK_CSS } from '../artwork/index.ts'
import { BASE_CSS } from './base.ts'
import { CHANGES_CSS } from './changes.ts'
import { CHARTS_CSS } from './charts.ts'
import { CONTENT_CSS } from './content.ts'
import { WINDOW_CSS } from './window.ts'

export const PANEL_CSS = ARTWORK_CSS + BASE_CSS + WINDOW_CSS + CONTENT_CSS + CHARTS_CSS + CHANGES_CSS
