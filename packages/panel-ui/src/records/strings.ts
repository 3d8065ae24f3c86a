const en = {
  pin: 'Pin',
  pinHint: 'A pinned lesson goes into every plan and brief',
  clearVerdict: 'Press again to clear the verdict',
  shownOf: (shown: number, all: number) => `${shown.toLocaleString('en')} of ${all.toLocaleString('en')}`,
}

const zh: typeof en = {
  pin: '置顶',
  pinHint: '置顶的经验会写入每份计划和任务简报',
  clearVerdict: '再按一次可清除评价',
  shownOf: (shown, all) => `已显示 ${shown.toLocaleString('en')} 条，共 ${all.toLocaleString('en')} 条`,
}

export const PRACTICE_STRINGS = { en, zh }
