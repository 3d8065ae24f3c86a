import { spawn } from 'node:child_process'
import { once } from 'node:events'

const MARK = 'AGENT_TEAM_PROCESS'

/**
 * Waits for its input to close, which it also does if this process is killed. The group then has two seconds to save
 * what it holds. Commands that have left the group are found, on Linux, by the mark that they inherit.
 */
const SCRIPT = `read _
kill -TERM "-$1"
tries=40
while [ $((tries -= 1)) -gt 0 ] && kill -0 "$1"; do sleep 0.05; done
kill -KILL "-$1"
for file in $(grep -lsF "$2" /proc/[0-9]*/environ); do pid=\${file#/proc/}; kill -KILL "\${pid%/*}"; done`

/** Ends a program with all that it has started: when asked, or when this process ends in any way. */
export class Reaper {
  /** For the program's environment. */
  readonly env = { [MARK]: crypto.randomUUID() }
  #end = async () => {}

  /** The program must lead a process group. */
  watch(pid: number): void {
    const shell = spawn('/bin/sh', ['-c', SCRIPT, 'sh', String(pid), `${MARK}=${this.env[MARK]}`], {
      env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin' },
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    })
    const done = once(shell, 'exit').catch(() => {})
    this.#end = async () => {
      shell.stdin.destroy()
      await done
    }
  }

  /** Never rejects. */
  end(): Promise<void> {
    return this.#end()
  }
}
