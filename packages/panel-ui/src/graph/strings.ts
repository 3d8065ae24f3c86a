const en = {}

const zh: typeof en = {}

export const CHART_STRINGS = { en, zh }
