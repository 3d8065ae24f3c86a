import { fstatSync, readSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { messageOf, TeamError } from '../errors.ts'
import { upgradeTeam } from '../migrations/format-1.ts'
import type { Task } from '../schema/task.ts'
import { FORMAT_VERSION, type Team } from '../schema/team.ts'
import { teamFault } from '../store/validity.ts'
import { damagedFile, parseFile } from './json.ts'

const utf8 = new TextEncoder()
const END = utf8.encode('\n]}\n')
/** A large team that was just loaded is encoded in slices, so that the host stays responsive. */
const TASKS_AT_A_TIME = 400
const taskLines = new WeakMap<Task, Uint8Array>()

async function linesOf(tasks: Task[]): Promise<Uint8Array[]> {
  const lines: Uint8Array[] = []
  let encoded = 0
  for (const task of tasks) {
    let line = taskLines.get(task)
    if (!line) {
      if (++encoded % TASKS_AT_A_TIME === 0) await setImmediate()
      line = utf8.encode(`,\n${JSON.stringify(task)}`)
      taskLines.set(task, line)
    }
    lines.push(lines.length === 0 ? line.subarray(1) : line)
  }
  return lines
}

/** JSON with one task a line, so that an unchanged task's bytes are reused. What `headOf` is asked for comes first. */
export async function encodeTeam({ formatVersion, revision, archivedAt, tasks, ...rest }: Team): Promise<Buffer> {
  const fields = JSON.stringify({ formatVersion, revision, archivedAt, ...rest }).slice(0, -1)
  return Buffer.concat([utf8.encode(`${fields},"tasks":[`), ...(await linesOf(tasks)), END])
}

/** Whether this is a team as agent-team-web 0.1.32 wrote it, which had neither a version nor a revision. */
export const isOldTeam = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && 'tasks' in value && !('formatVersion' in value || 'revision' in value)

/** The bytes of each team that was upgraded as it was read. */
export const originals = new WeakMap<Team, Uint8Array>()

export function decodeTeam(path: string, id: string, bytes: Uint8Array): Team {
  const value = parseFile(path, bytes)
  const version = (value as { formatVersion?: unknown } | null)?.formatVersion
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new TeamError(
      'newer_format',
      `${path} has format ${version}, and this version reads format ${FORMAT_VERSION}. Upgrade to open it.`,
    )
  }
  if (isOldTeam(value)) {
    throw new TeamError(
      'old_format',
      `${path} is in the format of agent-team-web 0.1.32. Open the workspace with the plugin to migrate it.`,
    )
  }
  let team: unknown
  try {
    team = upgradeTeam(value)
  } catch (error) {
    throw damagedFile(path, `not a team of format 1: ${messageOf(error)}`)
  }
  const fault = teamFault(team, id)
  if (fault) throw damagedFile(path, fault)
  if (team !== value) originals.set(team as Team, bytes)
  return team as Team
}

const head = Buffer.alloc(128)

/** The file's first bytes, which hold its format, its revision and when it was archived. */
export const headOf = (fd: number): string => head.toString('latin1', 0, readSync(fd, head, 0, head.length, 0))

/** Differs for each version of a file, even where inodes are reused and timestamps are coarse. */
export function stampOf(fd: number): string {
  const { ino, size, mtimeMs } = fstatSync(fd)
  return `${ino} ${size} ${mtimeMs} ${headOf(fd)}`
}
