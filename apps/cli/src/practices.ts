import { relative } from 'node:path'
import { redact } from '@agent-team/retro-engine'
import { FileStore } from '@agent-team/team-kernel/node'
import { commandLine, print, printError, printJson } from './terminal.ts'
import { openTeams, type Place, stateDirOf } from './workspace.ts'

export interface PracticesOptions extends Place {
  role?: string
  json?: boolean
  share?: boolean
}

async function share(words: string[], options: PracticesOptions): Promise<void> {
  if (words.length > 0 || options.role || options.json)
    throw new Error('Give --share alone. It writes the whole library.')
  const { learning } = openTeams(options)
  if (learning.page({ limit: 0 }).total === 0) throw new Error('The library is empty, so there is nothing to share.')
  const path = relative('.', await new FileStore(stateDirOf(options)).shareLibrary(await learning.shareable()))
  print(
    `Wrote ${path}. Read it, for it names tasks, files and errors. Then commit it:\n  ${commandLine(['git', 'add', '-f', path])}`,
  )
}

export async function practices(words: string[], options: PracticesOptions): Promise<void> {
  if (options.share) return share(words, options)
  const { learning } = openTeams(options)
  const text = words.join(' ')
  const found = await redact(learning.search({ text, role: options.role, limit: Infinity }))
  const entries = found.map(({ id, text, role, verdict = 'not judged', pinned, sources }) => {
    const from = sources.map(({ teamId, teamName = teamId, taskId }) => `${teamName} ${taskId}`).join(', ')
    return `${text}\n  ${[id, verdict, pinned && 'pinned', role, from && `from ${from}`].filter(Boolean).join(' · ')}`
  })
  if (options.json) printJson({ practices: found })
  else print(entries.join('\n\n') || (text || options.role ? 'No practice fits.' : 'The library is empty.'))
  for (const problem of learning.problems()) {
    printError(problem)
    process.exitCode = 1
  }
}
