import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { delimiter, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { AgentGrants } from '@agent-team/acp-adapter'
import { FileStore } from '@agent-team/team-kernel/node'
import { agentPrograms, guardedDir, type Script, scratchRepository, startModel, waitFor } from '@agent-team/testkit'
import { onTestFailed, onTestFinished } from 'vitest'

/** The bundle that the tarball holds. */
const CLI = join(import.meta.dirname, '../../apps/cli/dist/main.js')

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
  const shellWord = (word: string) => `'${word.replaceAll("'", "'\\''")}'`
  return {
    model,
    repository,
    env,
    team: () => store.read(store.list()[0] ?? ''),
    piped: (...args: string[]) => start(process.execPath, [CLI, ...args]),
    inTerminal: (...args: string[]) =>
      start('script', [
        '-qec',
        `stty cols 120 rows 50; exec ${[process.execPath, CLI, ...args].map(shellWord).join(' ')}`,
        '/dev/null',
      ]),
  }
}
