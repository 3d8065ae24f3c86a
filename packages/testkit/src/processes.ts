import { execFileSync } from 'node:child_process'

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
  }
}

/** Zombies are left out. */
export function livingProcesses(): { pid: number; parent: number }[] {
  const table = execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'stat='], { encoding: 'utf8' })
  return [...table.matchAll(/(\d+) +(\d+) +[^Z ]/g)].map(([, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent),
  }))
}

export function descendantsOf(root: number, all = livingProcesses()): number[] {
  return all.filter(({ parent }) => parent === root).flatMap(({ pid }) => [pid, ...descendantsOf(pid, all)])
}

/** `kill -9` for a process and its descendants, including the shells that DSH starts in groups of their own. */
export function killTree(root: number): void {
  if (process.platform === 'win32') return void execFileSync('taskkill', ['/pid', String(root), '/t', '/f'])
  signal(root, 'SIGSTOP')
  for (const pid of [root, ...descendantsOf(root)]) signal(pid, 'SIGKILL')
}
