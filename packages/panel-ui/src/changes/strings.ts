const en = {}

const zh: typeof en = {}

export const CHANGE_STRINGS = { en, zh }
