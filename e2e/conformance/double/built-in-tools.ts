// The host's own tools. Those that the suite calls do their work, and the rest are there to be hidden.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { complain, Owner, services } from './context.ts'
import { text } from './session.ts'
import { shell } from './shell.ts'
import { type Caller, sections, type Tool, tools } from './tools.ts'

const IDLE = ['read', 'subagent', 'send_message', 'list_agents', 'wait_agent', 'ask_user_question', 'schedule_create']

function writeFile({ stored }: Caller, path: string, content: string): string {
  const file = resolve(stored.directory, path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, content)
  return file
}

const BODIES: Record<string, Tool['execute']> = {
  write: ({ file_path = '', content = '' }, { agent }) => ({ path: writeFile(agent, file_path, content) }),

  apply_patch: ({ input = '' }, { agent }) =>
    [...input.matchAll(/^\*\*\* Add File: (.+)\n((?:\+.*\n)*)/gm)].map(([, path = '', added = '']) =>
      writeFile(agent, path, added.replace(/^\+/gm, '')),
    ),

  working_directory: ({ cd = '.' }, { agent: { stored } }) => (stored.directory = resolve(stored.directory, cd)),

  async bash({ command = '', workdir = '.' }, { agent, signal }) {
    const running = await shell.execute({
      command,
      workdir: resolve(agent.stored.directory, workdir),
      timeoutMs: 60_000,
      signal,
    })
    return running.result()
  },
}

function addBuiltIn(owner: Owner, name: string): void {
  sections.add(owner, `tool:${name}`, { name: `tool:${name}`, order: 100, text: `How to use ${name}.` })
  tools.add(owner, name, {
    name,
    description: name,
    parameters: { type: 'object', properties: name === 'bash' ? { timeoutMs: { type: 'number' } } : {} },
    output: { render: (_, value) => [text(JSON.stringify(value ?? null))] },
    execute: BODIES[name] ?? (() => complain(`${name} was called.`)),
  })
}

export function addBuiltIns(): void {
  services.set('shell', shell)
  const host = new Owner()
  for (const name of [...IDLE, ...Object.keys(BODIES)]) addBuiltIn(host, name)
}
