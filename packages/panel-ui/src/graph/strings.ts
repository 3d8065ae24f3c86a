const en = {
  blocked: 'Blocked',
  waitsFor: (tasks: string) => `Waits for ${tasks}`,

  search: 'Find by title, id, member or status',
  found: (n: number) => `${n} found`,
  foundAt: (place: number, n: number) => `${place} of ${n}`,
  previous: 'Previous match',
  next: 'Next match',
  pin: (id: string) => `Pin the trace of ${id}`,
  pinned: 'Pinned task',
  unpin: 'Unpin',
  traced: (needs: number, feeds: number) => `Needs ${needs}, feeds ${feeds}`,
  map: (n: number) => `A map of ${n} tasks. Zoom in, or search, to read them.`,

  crowd: (n: number) => `${n} short stretches. Zoom in`,
  upcoming: {
    blocked: 'Blocked',
    next: 'Next up',
    soon: 'After the work under way',
    later: 'Later',
    never: 'Cancelled before starting',
  },
  notStarted: 'Not started',
  about: (time: string) => `about ${time}`,
}

const zh: typeof en = {
  blocked: '被阻塞',
  waitsFor: (tasks) => `等待${tasks}`,

  search: '按标题、编号、成员或状态查找',
  found: (n) => `找到 ${n} 个`,
  foundAt: (place, n) => `第 ${place}/${n} 个`,
  previous: '上一个匹配项',
  next: '下一个匹配项',
  pin: (id) => `固定显示 ${id} 的上下游`,
  pinned: '已固定的任务',
  unpin: '取消固定',
  traced: (needs, feeds) => `上游 ${needs} 个，下游 ${feeds} 个`,
  map: (n) => `${n} 个任务的缩略图。放大或搜索即可查看。`,

  crowd: (n) => `${n} 个短时段，点击放大`,
  upcoming: {
    blocked: '被阻塞',
    next: '即将开始',
    soon: '等进行中的任务完成',
    later: '更靠后',
    never: '未开始即取消',
  },
  notStarted: '尚未开始',
  about: (time) => `约 ${time}`,
}

export const CHART_STRINGS = { en, zh }
