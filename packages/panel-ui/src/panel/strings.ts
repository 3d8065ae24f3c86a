const en = {
  full: 'Full window',
  leaveFull: 'Leave the full window',
  notify: 'Notify me when a team needs me or ends',
  damaged: 'Cannot be read',
  history: 'History',
  openHistory: 'Teams and practices of this workspace',
  historyTabs: { teams: 'Teams', practices: 'Practices' },
  noTeams: 'This workspace has had no team yet.',
  here: 'This conversation',
  stranded: 'No captain',
  elsewhere: 'This team belongs to another conversation.',
  strandedHint: 'This team has work left, and nothing is leading it. Open its conversation, or take it over.',
  openCaptain: 'Open its conversation',
  takeOver: 'Take over',
  takeOverHint:
    'This conversation becomes its captain. Tasks, results and files are kept, and members go on in new conversations.',
  takeOverArchives: (name: string) => `“${name}”, this conversation’s finished team, is archived.`,
  takeOverConfirm: 'Lead it from here',
  vanished: 'This team is no longer in the workspace.',
}

const zh: typeof en = {
  full: '全窗口',
  leaveFull: '退出全窗口',
  notify: '团队需要我或结束时通知我',
  damaged: '无法读取',
  history: '历史',
  openHistory: '此工作区的团队与经验',
  historyTabs: { teams: '团队', practices: '经验' },
  noTeams: '此工作区还没有过团队。',
  here: '当前对话',
  stranded: '无人带领',
  elsewhere: '这个团队属于另一个对话。',
  strandedHint: '这个团队还有工作，但没有人在带领。可以打开它的对话，或在这里接管。',
  openCaptain: '打开它的对话',
  takeOver: '接管',
  takeOverHint: '当前对话将成为它的队长。任务、结果和文件都会保留，成员在新的对话中继续。',
  takeOverArchives: (name) => `当前对话已结束的团队“${name}”将被归档。`,
  takeOverConfirm: '在这里带领',
  vanished: '此工作区中已没有这个团队。',
}

export const WINDOW_STRINGS = { en, zh }
