import type { Locale } from '@agent-team/team-kernel/internal'
import type { CheckRun, Fate, FileFlagView, FileList, FinalState, WorkView } from '../view/types.ts'

const en = {
  title: 'Files and checks',
  sentences: (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' '),
  isolation: {
    checkouts: 'Each member has a checkout of its own. Its work reaches your files only when it lands.',
    shared: 'Members share your folder: their edits are in your files at once, and no task can be undone.',
  },
  landed: (tasks: number) =>
    ['No task’s change is wholly in your files.', 'The change of 1 task is in your files.'][tasks] ??
    `The changes of ${tasks} tasks are in your files.`,
  undone: (taskIds: string[]) => `Undone by you: ${taskIds.join(', ')}`,
  check: 'Team check',
  setup: 'Setup',
  noCheck: 'The team has no check.',
  formerCheck: 'Check that the captain replaced',
  install: 'Dependencies changed. Run this in your folder',
  takenOut: 'The captain took uncommitted work out of these files',
  wayBack:
    '“Put it back” in the panel restores it, beside the file if you have since edited the same lines. If it was stashed, git stash pop --index also restores what was staged.',
  putBack: 'Put it back',
  dismissLosses: 'Your files stay as they are. The panel stops warning of this, and can no longer put anything back.',
  outsideTasks: 'Changed while the captain worked outside any task, so not in the team’s diff, undo or commit',
  committedGone: (tasks: string) => `The branch has all of ${tasks}, which your files no longer have.`,
  fileList: ({ paths, more }: FileList) => paths.join(', ') + (more > 0 ? ` and ${more} more` : ''),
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
    discarded:
      'Drops uncommitted work of yours. An undo brings it back. Unless git ignores the file, your version is also beside it, as <file>.before-<task>-…',
    erased: 'What another task had landed in it was discarded, and an undo brings it back',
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
    discarded:
      '丢弃了你未提交的内容，撤销可以找回。文件未被 git 忽略时，你的版本也另存在它旁边：<文件>.before-<任务>-…',
    erased: '其他任务已合入其中的内容被丢弃，撤销可以找回',
    unchanged: '本应修改，但任务没有改动任何文件',
  },
  isolation: {
    checkouts: '每个成员有自己的工作副本，改动合入后才会进入你的文件。',
    shared: '成员共用你的文件夹：改动直接写入你的文件，任务无法撤销。',
  },
  landed: (tasks) => (tasks > 0 ? `${tasks} 个任务的改动已在你的文件中。` : '没有任务的改动完整保留在你的文件中。'),
  undone: (taskIds) => `你已撤销：${taskIds.join('、')}`,
  check: '团队检查',
  setup: '准备命令',
  noCheck: '团队没有设置检查。',
  formerCheck: '被队长换掉的检查',
  install: '依赖有变动，请在你的文件夹中运行',
  takenOut: '队长从这些文件中拿走了未提交的内容',
  wayBack:
    '在面板中点“放回”即可恢复；若你之后改过相同的行，会另存在文件旁边。如果是被 stash 的，git stash pop --index 还能恢复暂存状态。',
  putBack: '放回',
  dismissLosses: '文件保持原样。面板不再就此提醒，也无法再放回任何内容。',
  outsideTasks: '队长在任务之外工作时改动的文件，不在团队的改动、撤销和提交之内',
  committedGone: (tasks) => `分支包含 ${tasks} 的全部改动，而你的文件中已不完整。`,
  fileList: ({ paths, more }) => paths.join('、') + (more > 0 ? `，另有 ${more} 个` : ''),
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
