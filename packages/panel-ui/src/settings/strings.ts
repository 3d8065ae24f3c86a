import type { ModelKind } from '@agent-team/team-runtime/view'
import type { Locale } from '../props.ts'

const en = {
  intro: 'A team’s roles, the models that its members may use, and when it must ask you first.',
  loading: 'Loading the settings…',
  loadFailed: (cause: string) => `The settings could not be loaded. ${cause}`,
  retry: 'Try again',
  saved: 'Saved',
  saveFailed: (cause: string) => `The change was not saved. ${cause}`,

  roles: 'Role presets',
  rolesHint: 'The captain picks from these or makes up others. No role chooses a model.',
  viewRole: (title: string) => `View ${title}`,
  way: 'Way of working',
  deliverables: 'Deliverables',
  principles: 'Principles',
  close: 'Close',

  models: 'Model selection',
  modelsHint: 'Members use the captain’s model. The captain may give one a different model only if it is on here.',
  allOff: 'All are off, so every new member uses the captain’s model.',
  noModels: 'No model is on offer. Add a provider in the model settings.',
  allow: (model: string) => `Allow ${model}`,
  ceiling: 'Highest effort',
  ceilingOf: (model: string) => `Highest effort for ${model}`,
  noCeiling: 'No limit',
  notOffered: (effort: string) => `${effort} (not offered)`,
  reference: 'Which kind of model suits which role',
  referenceHint: 'For reference only: it changes no setting.',
  kinds: {
    reasoning: 'Strong reasoning',
    coding: 'Good at code',
    context: 'Long context',
    writing: 'Good at writing',
    fast: 'Fast and cheap',
  } satisfies Record<ModelKind, string>,
  separator: ', ',

  control: 'Approval and budget',
  approval: 'Always show me the plan first',
  approvalHint: 'No member starts until you approve it. When off, a plan waits only if you ask to see it.',
  budget: 'Token budget of each new team',
  budgetHint: 'Fresh input plus output. A team warns at 80% and pauses at 100%. Leave it empty for none.',
  noBudget: 'None',
  badBudget: 'Enter a whole number above zero, such as 500,000.',
  unsavedBudget: 'Press Save to try again.',
  save: 'Save',
}

export type SettingsStrings = typeof en

const zh: SettingsStrings = {
  intro: '团队有哪些角色、成员可以用哪些模型，以及何时必须先问你。',
  loading: '正在加载设置…',
  loadFailed: (cause) => `设置加载失败。${cause}`,
  retry: '重试',
  saved: '已保存',
  saveFailed: (cause) => `更改未保存。${cause}`,

  roles: '角色预设',
  rolesHint: '队长按任务需要选用角色，也可以自定义。角色不决定模型。',
  viewRole: (title) => `查看${title}`,
  way: '工作方式',
  deliverables: '交付物',
  principles: '原则',
  close: '关闭',

  models: '模型选择',
  modelsHint: '成员默认沿用队长的模型。只有在这里开启的模型，队长才能另行指派给成员。',
  allOff: '目前全部关闭，新成员都会沿用队长的模型。',
  noModels: '暂无可用模型，请先在模型设置中添加提供方。',
  allow: (model) => `允许使用 ${model}`,
  ceiling: '推理上限',
  ceilingOf: (model) => `${model} 的推理上限`,
  noCeiling: '不限',
  notOffered: (effort) => `${effort}（不支持）`,
  reference: '哪类模型适合哪些角色',
  referenceHint: '仅供参考，不会改动任何设置。',
  kinds: { reasoning: '擅长推理', coding: '擅长代码', context: '长上下文', writing: '擅长写作', fast: '快速省钱' },
  separator: '、',

  control: '审批与预算',
  approval: '总是先让我审批计划',
  approvalHint: '批准之前，成员不会开工。关闭后，只有你要求先看计划时才会等待。',
  budget: '每个新团队的 Token 预算',
  budgetHint: '按未缓存的输入加输出计算，用到 80% 时提醒，100% 时暂停。留空表示不限。',
  noBudget: '不限',
  badBudget: '请输入大于零的整数，例如 500,000。',
  unsavedBudget: '请点“保存”重试。',
  save: '保存',
}

export const SETTINGS_STRINGS: Record<Locale, SettingsStrings> = { zh, en }
