import { stemmer } from 'stemmer'

const words = (list: string) => list.trim().split(/\s+/)
const stems = (list: string) => new Set(words(list).map((word) => stemmer(word)))

/** Words without which a lesson says the same. Negations, and words of order or amount, are not among them. */
export const FILLER = new Set(
  words(`
    a an the this that these those it its they them their we our us you your i my me
    is are was were be been being am do does did has have had will would shall should must need needs
    to of in on at per for with as and so then also just really very always please first any some there here own
    的 地 得 了 着 过 是 在 把 将 对 给 和 与 及 并 并且 而 也 都 就 才 还 要 应 该 应该 应当 需 需要 必须 务必
    一定 一律 总是 始终 请 先 首先 会 我 我们 你 它 这 那 这个 那个 这些 一个 一下 一遍 一次 个 里 中 上 进行 其
  `),
)

/** Filler that is also half of many a word (上传, 过期, 对账). */
export const JOINING = new Set('上中过对')

/** All that one wording of a lesson may have over another. Any other word might narrow or reverse it. */
export const HARMLESS = stems(
  'file code data every each actual simply properly manually 文 件 数 据 代 码 性 来 去 做 好 完 时 候 掉',
)

/** Phrases that frame a lesson and add nothing to it. They go first, for some of them hold a negation. */
export const FRAMING = new RegExp(
  [
    /\b(?:(?:do not|never) forget|remember|make sure|be sure|next time|in future)\b/,
    /\b(?:lessons?(?: learned)?|note|tip):|\bbp-[0-9a-f]{8}\b/,
    /\bas (?:advised|suggested|recommended)|\b(?:following|followed|per) the (?:earlier )?(?:advice|practice|tip)/,
    /(?:^|[,.;] )(?:and )?(?:it|this|that|which|all|everything) (?:worked|helped|went)(?: well| fine| again)*(?:[,.;!]|$)/,
    /不要忘[记了]|别忘[记了]|记得|记住|千万|下次|(?:经验|教训|注意|提示):/,
    /(?:按照?|根据|遵循)(?:之前的|先前的)?(?:建议|经验|提示)/,
    /(?:^|[,。;])(?:确实|果然)?(?:很?有[用效]|一切顺利|效果很好)(?:[,。;!]|$)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)

/** The words of a report that all went as planned, or of advice that fits any task. */
export const ROUTINE = stems(`
  task work job done complete completion finish deliver success successful successfully smooth smoothly well good great fine
  ok okay went go everything all nothing none n na issue problem blocker surprise trouble special notable particular
  time minute min hour about under schedule estimate budget within ahead expected plan planned report add note lesson learn learned retro
  straightforward easy simple quick quickly fast routine usual normal test pass green check requirement meet met
  acceptance criteria implement request careful carefully more better best practice follow keep up communicate early
  team attention pay detail improve efficiency quality thorough thoroughly took take longer bit little slightly
  than not no without never encounter found agree thanks catch point nice try harder much further comment change
  任务 工作 完成 已 已经 顺利 成功 按时 按期 如期 准时 提前 一切 正常 问题 异常 阻塞 意外 特别 特殊 暂 时间 用时 耗时 分钟 小时 预估 预期 预计 计划
  按 按照 内 符合 经验 教训 总结 复盘 记录 补充 值得 简单 比较 很 好 良好 测试 全部 通过 检查 要求 需求 验收 标准 满足 实现 交付
  仔细 认真 细心 更 更加 注意 细节 继续 保持 加强 沟通 及时 团队 提高 效率 质量 遇到 发现 进展 整体 过程 本次 这次 有 什么 可
  无 没 没有 不 未 同意 不错 谢谢 努力 稍 久 多 点 一点 一些 做 说
`)

/** Words that nearly any task may hold, so that sharing them is no sign of a shared topic. */
export const GENERIC = stems(`
  write read run use make fix update create new old get set put give show see look find start end keep remove build
  code file line result output input case step thing way part item name list value number data user project
  one two each every only other same both once again still even too but or if when while before after until
  from into over out off down about between through instead rather because otherwise what which who how why where
  can could by api page endpoint module service feature investigate
  review verify ensure support handle return call current exist sure short long small large full whole real
  写 编写 读 阅读 运行 跑 执行 用 使用 修复 修 改 修改 更新 创建 新 旧 新增 添加 增加 加 删除 查看 看 找 开始 结束 生成
  代码 文件 行 结果 输出 输入 情况 步骤 方式 部分 内容 名称 列表 值 数据 用户 项目 功能 相关 一 两 每 每个 所有 只 其他 同
  但 或 如果 时 前 后 之前 之后 再 从 到 为 向 因为 否则 不要 别 确认 确保 支持 处理 返回 调用 当前 现有 下 出 来 去 让 以 等 大 小
  被 能 可以 接口 页面 页 模块 服务 排查 优化 接入 对接
`)

/** Words that the output of nearly any failed command may hold. */
export const TOOL_NOISE = new Set(
  words(`
    error errors err errno fail failed failure failures fatal warning warn info note hint help caused exit exited status
    code test tests passed skipped run running ran expected received actual got want assert assertion assertionerror
    traceback most recent call last file files line lines found not no none cannot can could due previous more see try
    or if but by from when while before after because only every other all one out up down into than through about
    use using used make new set never don must instead means here what which how where
    src lib app pkg cmd internal home dev usr tmp var bin main index spec ts tsx js jsx mjs py go rs json md
    command elifecycle result unwrap called thread panic panicked goroutine stdout stderr build building task execution
    some went wrong isn exception raised during has does do in on for with
    http https true false null nil type value object string function module name
  `),
)

/** Programs through which all kinds of commands are run. */
export const LAUNCHERS = new Set(words('npm npx pnpm yarn bun node uv poetry cargo mvn gradle dotnet sh bash sudo env'))
