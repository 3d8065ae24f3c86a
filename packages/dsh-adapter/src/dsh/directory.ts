// From 0.2.1 an agent can change its directory, and its subagents start where it then is. A team has one workspace.
import { resolve } from 'node:path'
import { realPath } from '@agent-team/team-runtime/node'
import type { Agent, Context } from './types.ts'

/** The directory that a conversation was opened in. */
export const workspacePath = ({ session }: Agent): string => session.header.cwd ?? process.cwd()

/** What an agent's relative paths start from. */
export const currentDirectory = (ctx: Context, agent: Agent): string =>
  ctx.get('workingDirectory')?.get(agent.session) ?? workspacePath(agent)

/** Paths and checks that are written elsewhere would mean something else to the team, and so would work done there. */
export function awayFromWorkspace(ctx: Context, captain: Agent): string | undefined {
  const [here, workspace] = [currentDirectory(ctx, captain), workspacePath(captain)]
  if (realPath(resolve(here)) === realPath(resolve(workspace))) return undefined
  return (
    `The team works in ${JSON.stringify(workspace)}, and you are in ${JSON.stringify(here)}. Go back with ` +
    'working_directory, then call again with paths and checks that start there. For a team in another checkout, ' +
    'ask the user to open that as a workspace.'
  )
}
