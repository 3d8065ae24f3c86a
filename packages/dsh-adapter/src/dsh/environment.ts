// DSH lets a plugin add only `DSH_*` variables to an agent's commands. So others are set as a command becomes a process.
import { existsSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import type { Context, ProcessSpec, Subprocess } from './types.ts'
import { wrapMethod } from './wrap-method.ts'

/** The variables to change for a command of this conversation's. */
type Changes = (sessionId: string, command: string) => Record<string, string>

/** The program is DSH's sandbox, which a file of the same name in a member's checkout must not stand in for. */
function onOwnPath(program: string): string {
  const folders = isAbsolute(program) ? [] : (process.env.PATH?.split(delimiter).filter(isAbsolute) ?? [])
  return folders.map((folder) => join(folder, program)).find(existsSync) ?? program
}

export function withChanges(spec: ProcessSpec, changesFor: Changes): ProcessSpec {
  const [program, ...args] = spec.argv
  const sessionId = spec.env?.DSH_SESSION_ID
  if (!program || !sessionId) return spec
  const changes = changesFor(sessionId, args.at(-1) ?? '')
  if (Object.keys(changes).length === 0) return spec
  return { ...spec, argv: [onOwnPath(program), ...args], env: { ...changes, ...spec.env } }
}

/** It covers the shell tool, background jobs and terminals, each of which DSH marks with its conversation's id. */
export function changeEnvironments(ctx: Context, changesFor: Changes): void {
  ctx.inject(['subprocess'], (scope) => {
    for (const method of ['spawn', 'spawnTerminal'] as const)
      if (scope.subprocess[method] && Object.isExtensible(scope.subprocess))
        scope.effect(() =>
          wrapMethod(
            scope.subprocess,
            method,
            (original) =>
              function (this: Subprocess, spec, ...rest) {
                return original?.call(this, withChanges(spec, changesFor), ...rest)
              },
          ),
        )
  })
}
