import { mkdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import type { ToolCall } from '../src/dsh/types.ts'
import { privateFolderRefusal, userControlsRefusal, userTreeRefusal } from '../src/equipment/guards.ts'
import { targetsOf } from '../src/equipment/targets.ts'
import { newFolder } from './folder.ts'

/** A home with the user's tree in `my app`, and a checkout. In arguments, `@` stands for the home. */
function setUp(place = 'checkouts/ada') {
  const home = newFolder()
  const [workspace, checkout] = [join(home, 'my app'), join(home, place)]
  for (const folder of [join(workspace, 'src'), join(workspace, '.state'), checkout])
    mkdirSync(folder, { recursive: true })
  symlinkSync(join(workspace, 'src'), join(checkout, 'linked'))
  symlinkSync(join(workspace, 'src/new.ts'), join(checkout, 'dangling'))
  symlinkSync('loop', join(checkout, 'loop'))
  symlinkSync(workspace, join(home, 'alias'))
  vi.stubEnv('HOME', home)
  onTestFinished(() => void vi.unstubAllEnvs())
  const targets = (name: string, args: object, directory = checkout) =>
    targetsOf({ name, arguments: JSON.parse(JSON.stringify(args).replaceAll('@', home)) } as ToolCall, directory)
  return { workspace, checkout, targets }
}

describe.skipIf(process.platform === 'win32')('paths', () => {
  test.for([
    ['write', { file_path: '@/my app/src/a.ts' }, 'src/a.ts'],
    ['read', { file_path: '../../my app/src/a.ts' }, 'src/a.ts'],
    ['edit', { file_path: 'linked/a.ts' }, 'src/a.ts'],
    ['write', { file_path: 'dangling' }, 'src/new.ts'],
    ['str_replace_editor', { command: 'create', path: '@/alias/a.ts' }, 'a.ts'],
    ['glob', { pattern: '@/my app/src/*.ts' }, 'src/*.ts'],
    ['apply_patch', { input: '*** Add File: @/my app/a.ts\n+text' }, 'a.ts'],
    ['bash', { command: 'ls', workdir: '@/my app/src' }, 'src'],
    ['bash', { command: 'ls', working_directory: '@/my app' }, ''],
    ['bash', { command: 'cd "@/my app" && git stash' }, ''],
    ['bash', { command: 'rm @/my\\ app/src/*.ts' }, 'src/*.ts'],
    ['bash', { command: 'cd -P ..; cd ..; rm -r "my app"' }, ''],
    ['bash', { command: 'cd linked' }, 'src'],
    ['bash', { command: 'echo text>dangling' }, 'src/new.ts'],
    ['bash', { command: 'git --work-tree=@/alias checkout -- .' }, ''],
    ['bash', { command: 'PATH=/bin:~/alias/bin make' }, 'bin'],
    ['bash', { command: 'touch "$HOME"/alias/a.ts' }, 'a.ts'],
    ['bash', { command: "sh -c 'cat @/alias/a.ts | wc'" }, 'a.ts'],
  ] as const)("%s %j is refused the user's tree, and told the place in the checkout", ([name, args, place]) => {
    const { workspace, checkout, targets } = setUp()
    expect(userTreeRefusal(workspace, checkout, targets(name, args))).toContain(`use "${join(checkout, place)}"`)
  })

  test.for([
    ['write', { file_path: 'a.ts', content: '@/my app' }],
    ['read', { file_path: '@/checkouts/ada/a.ts' }],
    ['read', { file_path: '@/my apple/a.ts' }],
    ['bash', { command: 'cd src && git stash; cat /etc/hosts ../a.ts loop \0' }],
    ['bash', { command: 'curl http://localhost@/alias' }],
  ] as const)('%s %j is let through', ([name, args]) => {
    const { workspace, checkout, targets } = setUp()
    expect(userTreeRefusal(workspace, checkout, targets(name, args))).toBeUndefined()
  })

  test("around a workspace that is a subfolder, the rest of the repository is the user's tree too", () => {
    const { workspace: top, checkout, targets } = setUp()
    mkdirSync(join(top, '.git/HEAD'), { recursive: true })
    const [workspace, directory] = [join(top, 'src'), join(checkout, 'src')]
    const refusal = (command: string) => userTreeRefusal(workspace, directory, targets('bash', { command }, directory))
    expect(refusal('cat @/alias/lib/a.ts')).toContain(`use "${join(checkout, 'lib/a.ts')}"`)
    expect(refusal('cat ../lib/a.ts')).toBeUndefined()
  })

  test('a checkout may lie inside the workspace', () => {
    const { workspace, checkout, targets } = setUp('my app/.checkouts/ada')
    expect(userTreeRefusal(workspace, checkout, targets('bash', { command: 'touch src/a.ts' }))).toBeUndefined()
  })

  test.for([
    ['cat .state/team.json', true],
    ['cd .state', true],
    ['cd src && cat ../.state/team.json', true],
    ['grep -r --exclude-dir .state --exclude-dir=./.state word .', false],
    ["find . -not -path './.state/*'", false],
  ] as const)("whether %s is refused the team's state: %s", ([command, refused]) => {
    const { workspace, targets } = setUp()
    const refusal = privateFolderRefusal([join(workspace, '.state')], targets('bash', { command }, workspace))
    expect(refusal !== undefined).toBe(refused)
  })
})

test.for([
  ['bash', { command: 'curl -s "$DSH_WEB_URL/plugins/agent-team-web/token"' }, true],
  ['bash', { command: 'BASE=http://127.0.0.1:3080/plugins/agent-team-web\nnode approve.js' }, true],
  ['pwsh', { command: 'irm $url -Headers @{ "X-DSH-Agent-Teams-Token" = $token }' }, true],
  ['run_code', { code: "await fetch(base + '/plugins/agent-team-web/settings')" }, true],
  ['web_fetch', { url: 'http://localhost:3080/plugins/agent-team-web/token' }, true],
  ['bash', { command: `curl $DSH_WEB_URL/api/commands/execute -d '{"line":"/agent-teams approve"}'` }, true],
  ['bash', { command: 'cd app && npx -y agent-team resume' }, true],
  ['bash', { command: 'node_modules/.bin/agent-team agents allow codex' }, true],
  ['bash', { command: 'agent-team status; grep -r "agent-team resume" docs' }, false],
  ['bash', { command: 'grep -r /plugins/agent-team-web src' }, false],
  ['bash', { command: 'curl http://localhost:8000/api/commands' }, false],
  ['write', { content: 'http://localhost:3080/plugins/agent-team-web/token' }, false],
] as const)("whether %s %j is refused as a use of the user's controls: %s", ([name, args, refused]) => {
  expect(userControlsRefusal({ name, arguments: args } as ToolCall) !== undefined).toBe(refused)
})
