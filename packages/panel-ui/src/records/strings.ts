const en = {}

const zh: typeof en = {}

export const PRACTICE_STRINGS = { en, zh }
