import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { AgentGrants } from '@agent-team/acp-adapter'
import { FileStore } from '@agent-team/team-kernel/node'
import {
  agentPrograms,
  guardedDir,
  quoted,
  type Script,
  scratchRepository,
  startModel,
  waitFor,
} from '@agent-team/testkit'
import { onTestFailed, onTestFinished } from 'vitest'

/** Unpacks the command's tarball outside this project. With no network, what it declares is linked and not fetched. */
function install(): string {
  const [project, folder] = [join(import.meta.dirname, '../..'), guardedDir('cli')]
  execFileSync('tar', ['-xzf', join(project, 'release/agent-team-cli.tgz'), '-C', folder, '--strip-components=1'])
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8')
  const { bin, dependencies } = JSON.parse(manifest) as { bin: { 'agent-team': string }; dependencies: object }
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(realpathSync(join(project, 'apps/cli/node_modules', name)), link)
  }
  return join(folder, bin['agent-team'])
}
const CLI = install()

/** A repository, and real opencode and Codex on a scripted model. Both are allowed unless `granted` is false. */
export async function setUp(script: Script, files: Record<string, string> = {}, granted = true) {
  const model = await startModel(script)
  onTestFinished(() => model.close())
  const { bin } = await agentPrograms(model.url)
  const [repository, home] = [scratchRepository({ 'README.md': 'A project.\n', ...files }), guardedDir('home')]
  const env = { PATH: [bin, process.env.PATH].join(delimiter), AGENT_TEAM_HOME: home, HOME: home }
  if (granted) {
    await new AgentGrants(home).allow('opencode', [join(bin, 'opencode'), 'acp'])
    await new AgentGrants(home).allow('codex', [join(bin, 'codex-acp')])
  }

  function start(program: string, args: string[]) {
    const child = spawn(program, args, { cwd: repository.path, env })
    let [output, read] = ['', 0]
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => (output += text))
    const text = () => stripVTControlCharacters(output).replaceAll('\r', '')
    onTestFinished(() => void child.kill('SIGKILL'))
    onTestFailed(() => console.error(text()))
    return {
      child,
      text,
      exited: once(child, 'close').then(([code]) => code as number | null),
      /** Types a line once these words have come, after those last waited for. */
      async answer(words: string, line: string) {
        await waitFor(() => text().includes(words, read), { what: words })
        read = text().length
        child.stdin.write(line)
      },
    }
  }
  const store = new FileStore(join(repository.path, '.agent-team-web'))
  return {
    model,
    repository,
    env,
    team: () => store.read(store.list()[0] ?? ''),
    piped: (...args: string[]) => start(process.execPath, [CLI, ...args]),
    inTerminal: (...args: string[]) =>
      start('script', [
        '-qec',
        `stty cols 120 rows 50; exec ${[process.execPath, CLI, ...args].map(quoted).join(' ')}`,
        '/dev/null',
      ]),
  }
}
