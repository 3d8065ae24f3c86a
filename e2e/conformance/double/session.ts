// A conversation as it is stored. Each change is written at once, so it survives `kill -9`.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Route {
  provider: string
  model: string
  reasoningEffort?: string
}

export type Block = { type: 'text'; text: string } | { type: 'tool-call'; id: string; name: string; arguments: string }

export interface Message {
  id?: string
  role: 'user' | 'assistant' | 'tool'
  content: Block[]
  source?: { kind: string; [field: string]: unknown }
  callId?: string
}

export interface ToolSchema {
  name: string
  description: string
  parameters: object
}

export interface Stored {
  header: { id: string; version: number; cwd: string; origin?: 'subagent'; parentSession?: string }
  /** Where it works now. */
  directory: string
  /** What it was created with, or what was selected since. */
  route: Route
  history: Message[]
  lastRequest?: { config: Route; tools: ToolSchema[] }
}

export const HOME = process.env.DSH_HOME ?? ''
const fileOf = (name: string) => join(HOME, 'double', `${name}.json`)

export function save(name: string, content: unknown): void {
  mkdirSync(join(HOME, 'double'), { recursive: true })
  writeFileSync(fileOf('staged'), JSON.stringify(content))
  renameSync(fileOf('staged'), fileOf(name))
}

export const load = (name: string): unknown =>
  existsSync(fileOf(name)) ? JSON.parse(readFileSync(fileOf(name), 'utf8')) : undefined

export const text = (words: string): Block => ({ type: 'text', text: words })

export const userMessage = (content: Block[], source: Message['source']): Message => ({
  id: crypto.randomUUID(),
  role: 'user',
  content,
  source,
})

/** Log format 4 refuses the kind `plugin`. */
export function checkSource({ source }: Message): void {
  if (!source?.kind || source.kind === 'plugin') throw new Error(`The log does not take the source ${source?.kind}.`)
}
