import type { Locale } from '@agent-team/team-kernel/internal'
import type { CheckRun, Fate, FileFlagView, FinalState, WorkView } from '../view/types.ts'

const en = {
  title: 'Files and checks',
  sentences: (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' '),
  isolation: {
    checkouts: 'Each member has a checkout of its own. Its work reaches your files only when it lands.',
    shared: 'Members share your folder: their edits are in your files at once, and no task can be undone.',
  },
  landed: (tasks: number) =>
    tasks === 1 ? 'The change of 1 task is in your files.' : `The changes of ${tasks} tasks are in your files.`,
  undone: (taskIds: string[]) => `Undone by you: ${taskIds.join(', ')}`,
  check: 'Team check',
  setup: 'Setup',
  noCheck: 'The team has no check.',
  formerCheck: 'Check that the captain replaced',
  install: 'Dependencies changed. Run this in your folder',
  final: {
    running: 'The final tree is being checked',
    passed: 'The final tree passes its checks',
    failed: 'The final tree fails a check',
    gone: 'Some of the work that landed is no longer in your files',
    not_run: 'The final checks have not run',
    unchecked: 'Nothing was checked on the final tree',
  } satisfies Record<FinalState, string>,
  moreRuns: (count: number) => `And ${count} more.`,
  run: ({ exitCode }: CheckRun) =>
    exitCode === 0 ? 'Check passed' : exitCode === undefined ? 'Check timed out' : `Check failed, exit ${exitCode}`,
  failedBefore: 'It fails without this change too.',
  failedSetup: 'Setup failed',
  fileCount: (count: number) => (count === 1 ? '1 file changed' : `${count || 'No'} files changed`),
  firstFiles: (count: number) => `Only the first ${count} are listed.`,
  file: { added: 'new', changed: '', deleted: 'deleted' } satisfies Record<WorkView['files'][number]['status'], string>,
  binary: 'binary',
  leftOut: 'Left out, as ignored by git or outside the workspace',
  toolFiles: 'Only edits made with file tools are listed. Those of shell commands are not seen.',
  fate: {
    landed: 'In your files',
    gone: 'It landed, but some or all of it is no longer in your files',
    present: 'Your files had it already',
    undone: 'Undone: taken out of your files',
    open: 'Not in your files yet',
    rejected: 'Kept out of your files: it was rejected',
    returned: 'Not in your files: it came back',
    failed: 'Kept out of your files: the task failed',
    cancelled: 'Kept out of your files: the task was cancelled',
    read_only: 'Kept out of your files: the task is read-only',
  } satisfies Record<Fate, string>,
  flag: {
    outside_scope: 'Outside the write scope',
    shared: 'Also changed by another member',
    left_behind: 'Left by cancelled work',
    discarded: 'Your uncommitted work in it was discarded, and an undo brings it back',
    unchanged: 'Was to be changed, but the task changed nothing',
  } satisfies Record<FileFlagView['kind'], string>,
  cutShort:
    'A write to your files was cut short, so they may hold half of a change. Run agent-team diff to finish it, or let the team go on.',
  onFailingCheck: 'It landed while the team’s check failed, as that did without it.',
}

const zh: typeof en = {
  title: '文件与检查',
  sentences: (...parts) => parts.filter(Boolean).join(''),
  flag: {
    outside_scope: '超出写入范围',
    shared: '其他成员也改过',
    left_behind: '已取消的工作留下的改动',
    discarded: '你在其中未提交的内容已被丢弃，撤销可以找回',
    unchanged: '本应修改，但任务没有改动任何文件',
  },
  isolation: {
    checkouts: '每个成员有自己的工作副本，改动合入后才会进入你的文件。',
    shared: '成员共用你的文件夹：改动直接写入你的文件，任务无法撤销。',
  },
  landed: (tasks) => `${tasks} 个任务的改动已在你的文件中。`,
  undone: (taskIds) => `你已撤销：${taskIds.join('、')}`,
  check: '团队检查',
  setup: '准备命令',
  noCheck: '团队没有设置检查。',
  formerCheck: '被队长换掉的检查',
  install: '依赖有变动，请在你的文件夹中运行',
  final: {
    running: '正在检查最终的文件',
    passed: '最终的文件已通过检查',
    failed: '最终的文件未通过检查',
    gone: '部分已合入的改动已不在你的文件中',
    not_run: '最终检查没有运行',
    unchecked: '最终的文件未经任何检查',
  },
  moreRuns: (count) => `另有 ${count} 项。`,
  run: ({ exitCode }) =>
    exitCode === 0 ? '检查通过' : exitCode === undefined ? '检查超时' : `检查未通过，退出码 ${exitCode}`,
  failedBefore: '没有这项改动时，它同样不通过。',
  failedSetup: '准备命令失败',
  fileCount: (count) => (count > 0 ? `改动了 ${count} 个文件` : '没有改动文件'),
  firstFiles: (count) => `只列出前 ${count} 个。`,
  file: { added: '新增', changed: '', deleted: '已删除' },
  binary: '二进制',
  leftOut: '被 git 忽略或位于工作区之外，未包含在内',
  toolFiles: '只列出通过文件工具做的改动，命令行做的改动无法看到。',
  fate: {
    landed: '已在你的文件中',
    gone: '曾经合入，但部分或全部改动已不在你的文件中',
    present: '你的文件中已有同样的改动',
    undone: '已撤销：已从你的文件中去掉',
    open: '尚未进入你的文件',
    rejected: '未进入你的文件：审查未通过',
    returned: '未进入你的文件：未能合入',
    failed: '未进入你的文件：任务失败',
    cancelled: '未进入你的文件：任务已取消',
    read_only: '未进入你的文件：这是只读任务',
  },
  cutShort: '写入你的文件时被中断，文件中可能只有一半改动。运行 agent-team diff 来完成写入，或让团队继续。',
  onFailingCheck: '合入时团队检查未通过；没有它时同样不通过。',
}

/** What the panel, the report and the status all say of changes and checks. */
export const LANDING_WORDS: Record<Locale, typeof en> = { en, zh }
