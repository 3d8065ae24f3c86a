// Scripts are written in DSH's terms. A dialect is how another agent differs from those.
import type { IncomingHttpHeaders } from 'node:http'
import { posix } from 'node:path'
import { z } from 'zod'
import { quoted } from '../shell.ts'
import { call, type ToolCall } from './reply.ts'

export type Client = 'dsh' | 'opencode' | 'codex' | 'other'

export interface Dialect {
  client: Client
  sessionHeader: string
  /** What stands before the name of each team tool. */
  teamPrefix: string
  /** How a message opens that the agent itself adds in the user's role. */
  note: RegExp
  /** By the name of a tool of DSH's, the call that does the same. */
  tools?: Record<string, (args: ToolCall['args']) => ToolCall>
  /** A tool's own text, from what the agent shows its model. */
  plainResult?: (text: string, call: ToolCall) => string
}

const TEAM_TOOL = 'agent_teams_'

const dsh: Dialect = {
  client: 'dsh',
  sessionHeader: 'x-deepseek-harness-session-id',
  teamPrefix: '',
  note: /^(Current runtime context|<system-reminder>|Time sampled while|The working directory )/,
}

const other: Dialect = { ...dsh, client: 'other', sessionHeader: 'x-session-id' }

const opencode: Dialect = {
  client: 'opencode',
  sessionHeader: 'x-session-affinity',
  teamPrefix: 'team_',
  note: /^<system-reminder>/,
  tools: {
    read: ({ file_path: filePath, ...rest }) => call('read', { filePath, ...rest }),
    write: ({ file_path: filePath, ...rest }) => call('write', { filePath, ...rest }),
  },
}

/** It waits as long as Codex allows. A login shell would replace the PATH. */
const execute = (cmd: unknown, rest?: object) =>
  call('exec_command', { cmd, login: false, yield_time_ms: 30_000, ...rest })

/** Codex takes this command for an edit, and applies it itself. A patch cannot leave a last line unended. */
function codexWrite(path: string, content: string): ToolCall {
  if (!content.endsWith('\n'))
    return execute(`mkdir -p -- ${quoted(posix.dirname(path))} && printf %s ${quoted(content)} > ${quoted(path)}`)
  const added = content.slice(0, -1).replaceAll('\n', '\n+')
  return execute(`apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${path}\n+${added}\n*** End Patch\nEND`)
}

/** Timing and the exit code. An edit's result has two of these. */
const CODEX_HEADING = /^(?:(?:(?:Chunk ID:|Wall time:|Process|Exit code:|Original token count:) .*\n)+Output:\n?)+/
const mcpContent = z.array(z.object({ text: z.string() }))

function codexResult(shown: string, { name }: ToolCall): string {
  const heading = CODEX_HEADING.exec(shown)?.[0] ?? ''
  const text = shown.slice(heading.length)
  if (name.startsWith(TEAM_TOOL) && text.startsWith('[{"type":"text"')) {
    const parts = mcpContent.parse(JSON.parse(text))
    return parts.map((part) => part.text).join('\n')
  }
  const exitCode = /code:? ([1-9]\d*)$/m.exec(heading)?.[1]
  if (!exitCode) return text
  return name === 'bash' ? `${text}[exit code: ${exitCode}]` : `Error: ${text}`
}

const codex: Dialect = {
  client: 'codex',
  sessionHeader: 'session-id',
  teamPrefix: 'mcp__team.',
  note: /^(<environment_context>|<turn_aborted>|# AGENTS\.md instructions)/,
  tools: {
    bash: ({ command, ...rest }) => execute(command, { ...rest, description: undefined }),
    read: ({ file_path: path }) => execute(`cat -- ${quoted(String(path))}`),
    write: ({ file_path: path, content }) => codexWrite(String(path), String(content)),
  },
  plainResult: codexResult,
}

export function dialectOf(headers: IncomingHttpHeaders): Dialect {
  if (dsh.sessionHeader in headers) return dsh
  return [opencode, codex].find(({ client }) => headers['user-agent']?.startsWith(client)) ?? other
}

export const plainName = ({ teamPrefix }: Dialect, name: string): string =>
  name.startsWith(teamPrefix + TEAM_TOOL) ? name.slice(teamPrefix.length) : name

export function ownCall({ teamPrefix, tools }: Dialect, { name, args }: ToolCall): ToolCall {
  return tools?.[name]?.(args) ?? call(name.startsWith(TEAM_TOOL) ? teamPrefix + name : name, args)
}
