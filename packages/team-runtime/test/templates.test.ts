import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Board, MemoryStore } from '@agent-team/team-kernel'
import { describe, expect, it, onTestFinished } from 'vitest'
import { stringify } from 'yaml'
import { workspaceTemplates } from '../src/node/templates.ts'
import { builtInTemplates } from '../src/templates/index.ts'
import { parseTemplate } from '../src/templates/parse.ts'
import { termsOf } from '../src/tools/plan-args.ts'

const PLAN = `mode: light
members:
  - name: ada
    role: engineer
tasks:
  - key: a
    subject: 读代码
    description: |
      One.
      Two.
    read_only: true
  - subject: Write
    assignee: ada
    dependencies: [a]
    estimate_level: S
`
const LOADED = {
  mode: 'light',
  members: [{ name: 'ada', role: 'engineer' }],
  tasks: [
    { key: 'a', subject: '读代码', description: expect.stringMatching(/^One\.\nTwo\.\n?$/), read_only: true },
    { subject: 'Write', assignee: 'ada', dependencies: ['a'], estimate_level: 'S' },
  ],
}

function workspaceWith(files: Record<string, string | Uint8Array>) {
  const root = mkdtempSync(join(tmpdir(), 'templates-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const folder = join(root, '.agent-teams')
  mkdirSync(folder)
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  return { root, folder, templates: workspaceTemplates(root) }
}

describe('the built-in templates', () => {
  it.each(builtInTemplates.names())('%s passes the checks that a file must, in both languages', (name) => {
    for (const locale of ['en', 'zh'] as const) {
      const template = builtInTemplates.load(name, locale)
      expect(parseTemplate(stringify(template), name)).toEqual(template)
      expect(template.tasks.every(({ subject }) => /\p{sc=Han}/u.test(subject))).toBe(locale === 'zh')
    }
  })

  it.each(builtInTemplates.names())('%s makes a team in which every member has work', async (name) => {
    const { mode, members = [], tasks } = builtInTemplates.load(name)
    const team = await new Board(new MemoryStore()).create('captain', {
      name,
      mode,
      members,
      tasks: tasks.map(termsOf),
    })
    expect(new Set(team.tasks.map(({ assignee }) => assignee))).toEqual(new Set(members.map((member) => member.name)))
  })

  it('answer to other spellings, and list themselves for an unknown name', () => {
    expect(builtInTemplates.load(' Code_Review ')).toEqual(builtInTemplates.load('code-review'))
    expect(() => builtInTemplates.load('constructor')).toThrow('Use one of: code-review, feature-with-tests, research.')
  })
})

describe('a template file', () => {
  it.each<[string, string]>([
    ['plan.yml', PLAN],
    ['Plan.YAML', `\uFEFF${PLAN.replaceAll('\n', '\r\n')}`],
    ['plan.yml', PLAN.replaceAll('\n', '\r')],
    ['plan.yml', `---\n# Ours\n${PLAN}...\n`],
    ['plan.yml', PLAN.replace('true', 'Yes').replace('[a]', 'a').replace('level: S', 'level: ｓ # small')],
    ['plan.yml', `description:\n${PLAN}    check:\n    writes: ~\n`],
    ['plan.yml', PLAN.replace('assignee: ada', '<<: { assignee: ada }')],
    ['plan.json', `\uFEFF${JSON.stringify(parseTemplate(PLAN, ''), null, '\t').replaceAll('\n', '\r\n')}`],
  ])('loads the same however it was saved (%s, %#)', (file, text) => {
    expect(workspaceWith({ [file]: text }).templates.load('plan')).toEqual(LOADED)
  })

  it('keeps text that looks like a number or a truth value as it was typed', () => {
    const text = 'tasks:\n- { key: 1.10, subject: 2024 }\n- { subject: No, check: true, dependencies: [1.10] }'
    expect(parseTemplate(text, 'p.yml').tasks).toEqual([
      { key: '1.10', subject: '2024' },
      { subject: 'No', check: 'true', dependencies: ['1.10'] },
    ])
  })

  it.each([
    ['', /:1: This is not a template\. Begin with "tasks:"/],
    ['mode: light', /:1: "tasks" is missing/],
    [PLAN.replace('mode: light', 'mode: quick'), /:1: "mode" must be one of: light, standard, governed/],
    [PLAN.replace('dependencies', 'depends_on'), /:14: "depends_on" is not a field here\. Use: .*dependencies/],
    [PLAN.replace('subject: Write', 'key: b'), /:12: "subject" is missing/],
    [PLAN.replace('Write', 'Write: all'), /:12: .* in quotes/],
    [PLAN.replace('Write', 'Fix #12'), /:12: YAML reads "#"/],
    [PLAN.replace('    assignee', '\tassignee'), /:13: .*Indent with spaces/],
    [`\`\`\`yaml\n${PLAN}\`\`\``, /:1: This is a Markdown fence/],
    [PLAN.replace('mode: ', 'mode:\u00a0'), /:1: .*no-break or full-width space/],
    [PLAN.replace('assignee: ', 'assignee：'), /:13: .*full-width colon/],
    [PLAN.replace('true', 'maybe'), /:11: "read_only" must be true or false/],
    [`${PLAN}    writes: *.ts`, /:16: YAML reads a leading "\*"/],
    [`${PLAN}    writes: src, test`, /:16: "writes" must be a list/],
    [`${PLAN}    check: ! grep -q TODO a.ts`, /:16: YAML reads a leading "!"/],
    [`${PLAN}    check: [ -f a.ts ]`, /:16: "check" must be text\. Put it in quotes/],
    [`${PLAN}    subject: Again`, /:16: .*Remove one of the two/],
    [PLAN.replace('Write', 'x'.repeat(201)), /:12: .*is over 200 characters/],
    [PLAN.replace('assignee: ada', 'role: qa'), /:13: No member has the role "qa"\. Add one, or use one of: engineer/],
    [`${PLAN}    read_only: true\n    writes: src`, /:17: A read-only task cannot have "writes"/],
    [`${PLAN}    key: a`, /:16: Another task has the key "a"/],
    [`${PLAN}    milestone: true`, /:16: .*Use "mode: standard"/],
    [`${PLAN}---\n${PLAN}`, /:16: A second document/],
    [PLAN.replace('[a]', '[b]'), /:14: No task has the key "b"\. Use one of: a\./],
    [PLAN.replace('assignee: ada', 'assignee: eda'), /:13: No member is named "eda"\. Use one of: ada\./],
    [`${PLAN}    replaces: [t3]`, /:16: "replaces" is not a field here/],
    [`${PLAN}    role: qa`, /:13: ada does not have the role "qa"\. Remove/],
    [`${PLAN}    writes: ../x`, /:16: writes: "\.\.\/x" must be a path or glob inside the workspace/],
    [`${PLAN}    estimate_ms: 0`, /:16: "estimate_ms" cannot be used/],
    [`${PLAN}    key: t9`, /:16: The key "t9" looks like an id/],
    [PLAN.replace('tasks:', '  - role: qa\n    name: ADA\ntasks:'), /:6: Another member is named "ADA"/],
    [PLAN.replace('name: ada', 'name: user'), /:3: The name "user" is reserved/],
    ['tasks:\n- subject: A\n  assignee: user', /:3: No member is named "user"/],
    ['tasks:\n- subject: A\n  assignee: commissar', /:3: commissar only reviews/],
    [`members:\n${'- role: qa\n'.repeat(5000)}tasks: [{ subject: A }]`, /:202: A team has at most 200 members/],
    [`${PLAN.replace('read_only: true', 'dependencies: [b]')}    key: b`, /:11: .*each other: a -> b -> a/],
  ])('has its mistake named with the line and the fix (%#)', (text, message) => {
    const { templates } = workspaceWith({ 'plan.yml': text })
    expect(() => templates.load('plan')).toThrow(new RegExp(`^\\.agent-teams/plan\\.yml${message.source}`))
  })

  it.each([
    'tasks: [{ subject: A, assignee: ada }, { subject: B, assignee: Ada, role: qa }, { subject: C, role: docs }]',
    'members: [{ role: engineer }]\ntasks: [{ subject: A, assignee: 技术员 }, { subject: B, assignee: captain }]',
    `members:\n${'- role: qa\n'.repeat(30)}tasks: [{ subject: A }]`,
  ])('leaves members, their names and their number to the call (%#)', (text) => {
    expect(parseTemplate(text, 'p.yml').tasks[0]?.subject).toBe('A')
  })

  it('has all its mistakes of form listed at once', () => {
    expect(() => parseTemplate('tasks:\n- subject: a\n  risk: big\n- Write it', 'p.yml')).toThrow(/:3: .*\np\.yml:4: /)
  })

  it('is refused in another encoding rather than misread', () => {
    const { templates } = workspaceWith({ 'a.yml': Buffer.from(`\uFEFF${PLAN}`, 'utf16le') })
    expect(() => templates.load('a')).toThrow('.agent-teams/a.yml is not UTF-8. Save it again as UTF-8.')
  })

  it('loads as the manual shows it', () => {
    const page = readFileSync(new URL('../../../docs/templates.md', import.meta.url), 'utf8')
    const example = /```yaml\n(.*?)```/s.exec(page)?.[1] ?? ''
    expect(parseTemplate(example, 'release.yml').tasks.map(({ key }) => key)).toEqual(['changes', 'notes', 'verify'])
  })
})

describe('anchors and aliases', { timeout: 60_000 }, () => {
  const lines = (count: number, line: (n: number) => string) =>
    Array.from({ length: count }, (_, n) => `${line(n + 1)}\n`).join('')

  it.each([150, 2000])('let %i tasks share the longest texts and a long list', (count) => {
    const text = 'x'.repeat(16_000)
    const writes = Array.from({ length: 50 }, (_, n) => `src/${n}.ts`)
    const first = `- &base { subject: T0, description: &text ${text}, acceptance: *text, writes: [${writes.join()}] }`
    const { tasks } = parseTemplate(
      `tasks:\n${first}\n${lines(count - 1, (n) => `- { <<: *base, subject: T${n} }`)}`,
      'p.yml',
    )
    expect(tasks).toHaveLength(count)
    expect(tasks.at(-1)).toEqual({ subject: `T${count - 1}`, description: text, acceptance: text, writes })
  })

  it('let each of 2,000 tasks merge the one before', () => {
    const chain = lines(1999, (n) => `- &t${n} { <<: *t${n - 1}, subject: T${n} }`)
    const { tasks } = parseTemplate(`tasks:\n- &t0 { subject: T0, read_only: yes }\n${chain}`, 'p.yml')
    expect([tasks.length, tasks.at(-1)]).toEqual([2000, { subject: 'T1999', read_only: true }])
  })

  it('prefer own fields and then the first merged, and type a value by where it is used', () => {
    const text = `tasks:
- &a { key: &key 1.10, subject: &word yes, check: a }
- &b { subject: B, check: b, role: qa }
- { <<: [*a, *b], key: c, role: , dependencies: *key, read_only: *word }`
    expect(parseTemplate(text, 'p.yml').tasks[2]).toEqual({
      key: 'c',
      subject: 'yes',
      check: 'a',
      role: 'qa',
      dependencies: ['1.10'],
      read_only: true,
    })
  })

  it('have a mistake in a shared value named once, where it was typed', () => {
    const text = `tasks:\n- &a\n  subject: A\n  risk: big\n${lines(20, () => '- <<: *a')}`
    expect(() => parseTemplate(text, 'p.yml')).toThrow(/^p\.yml:4: "risk" must be one of[^\n]*$/)
  })

  const tenOf = (n: number) => `*a${n - 1}, `.repeat(10)
  it.each([
    ['lists', `- &a0 [x]\n${lines(30, (n) => `- &a${n} [${tenOf(n)}]`)}`],
    ['merges', `- &a0 { k: x }\n${lines(30, (n) => `- &a${n} { <<: [${tenOf(n)}], k${n}: [${tenOf(n)}] }`)}`],
    ['keys', `- &a0 [x]\n${lines(30, (n) => `- &a${n} { [${tenOf(n)}]: x }`)}`],
    ['depth', `- &a0 [x]\n${lines(5000, (n) => `- &a${n} [*a${n - 1}]`)}`],
    ['text', `- subject: &a0 ${'x'.repeat(500_000)}\n  writes: [${tenOf(1).repeat(5000)}]`],
  ])('are refused as a bomb of %s before it is built', (_, tasks) => {
    expect(() => parseTemplate(`tasks:\n${tasks}`, 'p.yml')).toThrow(
      /^p\.yml:\d+: The aliases up to here expand[^\n]*$/,
    )
  })

  it('are refused inside their own anchor', () => {
    expect(() => parseTemplate('tasks: &a [*a]', 'p.yml')).toThrow('p.yml:1: YAML reads a leading "*"')
  })
})

describe('a workspace', () => {
  it('lists its files before the built-ins, replaces one of the same name, and sees edits at once', () => {
    const { folder, templates } = workspaceWith({ 'research.yml': PLAN, 'bad.json': '{', '._x.yml': '', 'a.txt': '' })
    expect(templates.names()).toEqual(['bad', 'research', 'code-review', 'feature-with-tests'])
    expect(templates.load('research')).toEqual(LOADED)
    rmSync(join(folder, 'research.yml'))
    expect(templates.load('research', 'zh')).toEqual(builtInTemplates.load('research', 'zh'))
    rmSync(folder, { recursive: true })
    expect(templates.names()).toEqual(builtInTemplates.names())
  })

  it('does not guess between two files of one name', () => {
    const { templates } = workspaceWith({ 'plan.yml': PLAN, 'plan.json': '{}' })
    expect(() => templates.load('plan')).toThrow('plan.json and plan.yml name the same template')
  })

  it('never reads outside its folder, by a name or by a link', () => {
    const { root, folder, templates } = workspaceWith({ 'plan.yml': PLAN })
    writeFileSync(join(root, 'outside.yml'), PLAN)
    for (const name of ['../outside', '..\\outside.yml', join(root, 'outside.yml')])
      expect(() => templates.load(name)).toThrow(expect.objectContaining({ code: 'not_found' }))
    symlinkSync(join(root, 'outside.yml'), join(folder, 'link.yml'))
    expect(() => templates.load('link')).toThrow('a link that leaves .agent-teams')

    mkdirSync(join(root, 'other'))
    symlinkSync(folder, join(root, 'other/.agent-teams'))
    expect(() => workspaceTemplates(join(root, 'other')).load('plan')).toThrow('a link that leaves .agent-teams')
  })
})
