#!/usr/bin/env node
import { statSync } from 'node:fs'
import { SIZE, teamLocale } from '@agent-team/team-kernel/internal'
import { whyNotStateDir } from '@agent-team/team-kernel/node'
import { Views } from '@agent-team/team-runtime'
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { allowAgent, listAgents, revokeAgent } from './agents.ts'
import { commit, diff, undo } from './changes.ts'
import { chooseTeam } from './choose-team.ts'
import { doctor } from './doctor/doctor.ts'
import type { McpOptions } from './mcp/server.ts'
import { practices } from './practices.ts'
import type { RunOptions } from './run/run.ts'
import { status } from './status.ts'
import { print, printable, printError } from './terminal.ts'
import type { UiOptions } from './ui/command.ts'
import { wayOn } from './way-on.ts'
import { DEFAULT_STATE_DIR, nearestWorkspace, openTeams, type Place, reportError } from './workspace.ts'

const TEAM = "a team's id, the start of its id, or its name"

function folder(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new InvalidArgumentError('It is not a folder.')
  return path
}

function stateDir(text: string): string {
  const problem = whyNotStateDir(text)
  if (problem) throw new InvalidArgumentError(`${problem}.`)
  return text
}

function filled(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('It is blank.')
  return text.trim()
}

function seconds(text: string): number {
  const value = Number(text)
  if (!(value > 0 && value <= 86_400)) throw new InvalidArgumentError('Give a number above 0, up to 86400.')
  return value
}

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number up to 65535.')
  return Number(text)
}

function seatName(text: string): string {
  const name = text.trim()
  if (!name || name.length > SIZE.nameChars || /\p{Cc}/u.test(name))
    throw new InvalidArgumentError(`Give one line of 1 to ${SIZE.nameChars} characters.`)
  return name
}

const program = new Command('agent-team')
  .description("Runs a team of agents in a repository, shows a workspace's teams, and undoes or commits their work.")
  .version(manifest.version)
  .addHelpText('after', '\nExit codes: 0 done, 1 a failure or a problem found, 2 wrong usage.')
  .showHelpAfterError('Add --help for usage.')
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .exitOverride()

const command = (name: string, description: string) =>
  program
    .command(name)
    .description(description)
    .option('-C, --workspace <folder>', 'as if started in that folder', folder, '.')
    .option('--state-dir <folder>', 'where the workspace keeps its teams', stateDir, DEFAULT_STATE_DIR)
    .hook('preAction', (self) => {
      const options = self.opts<Place & Pick<RunOptions, 'resume'>>()
      // A new team works in the very folder that it is started in.
      const startsTeam = name === 'mcp' || (name === 'run' && !options.resume)
      if (!startsTeam) self.setOptionValue('workspace', nearestWorkspace(options))
    })

command('run', 'have a team of agents do a job in this repository, with no DSH')
  .argument('[goal]', 'what you want done, or with --resume a message for the captain')
  .addOption(new Option('--agent <name>', 'the captain, and every member that names no other').conflicts('resume'))
  .addOption(new Option('--template <name>', 'run this plan, with no request to make one').conflicts('resume'))
  .option('--check <command>', "what each change and the final tree must pass (default: the plan's)", filled)
  .option('--setup <command>', 'what makes a fresh checkout ready', filled)
  .option('--resume [team]', `go on with ${TEAM} (default: the last one run)`)
  .option('-y, --yes', 'run plans and their commands without asking')
  .option('--no-sandbox', 'run checks and setup with all your rights and your whole environment')
  .option('--json', 'print one line of JSON for each event')
  .addHelpText('after', '\nIt exits with 0 only if all work has landed and is verified. Ctrl-C pauses the team.')
  .action(async (goal: string | undefined, options: RunOptions, self: Command) => {
    const canAsk = process.stdin.isTTY && process.stderr.isTTY
    if (!options.resume && !goal?.trim()) self.error('error: give a goal, or --resume.')
    if (!options.resume && !options.agent)
      self.error('error: name an agent with --agent. agent-team agents lists them.')
    if (!options.yes && !canAsk) self.error('error: there is no terminal at which to approve a plan. Add --yes.')
    await (await import('./run/run.ts')).run(goal, options, canAsk)
  })

const agents = program
  .command('agents')
  .description('list the agents that teams may start, and those that are installed')
  .action(listAgents)
agents
  .command('allow')
  .description('let teams start an agent, outside any sandbox but its own')
  .argument('<name>', 'opencode, codex, claude, qwen, gemini, or a name of your own')
  .argument('[command...]', 'after --, the command that speaks the Agent Client Protocol (not needed for a known name)')
  .action(allowAgent)
agents.command('revoke').description('take that back').argument('<name>').action(revokeAgent)

command('status', 'show the teams at work and list the others, or show one team')
  .argument('[team]', TEAM)
  .option('-a, --all', 'show every live team in full')
  .option('-w, --watch', 'show each change, until interrupted')
  .option('--json', 'print one line of JSON for each state')
  .action(status)

command('ui', "serve the panel, with its controls, for the workspace's teams")
  .option('-p, --port <port>', 'the port on 127.0.0.1 (default: a free one)', port)
  .action(async (options: UiOptions) => (await import('./ui/command.ts')).ui(options))

command('report', "print a team's report in Markdown")
  .argument('[team]', `${TEAM} (default: the last one active)`)
  .addOption(new Option('--lang <language>', "language of the headings (default: the team's)").choices(['en', 'zh']))
  .action(async (wanted: string | undefined, options: Place & { lang?: 'en' | 'zh' }) => {
    const runtime = openTeams(options)
    const team = chooseTeam(runtime.store, wanted)
    print(await new Views(runtime).report(team.id, options.lang ?? teamLocale(team)))
    const next = wayOn(runtime, team.id, options)
    if (next) printError(`No process leads this team. ${next}`)
  })

const onChanges = (name: string, description: string) =>
  command(name, description).option('-t, --team <team>', `${TEAM} (default: the last one with changes)`)

onChanges('diff', "print all that a team has changed in your files, or one task's change")
  .argument('[task]', "a task's id, such as t3")
  .action(diff)

onChanges('undo', "take one task's change out of your files, or change nothing if it conflicts")
  .argument('<task>', "a task's id, such as t3")
  .action(undo)

onChanges('commit', 'make a branch from HEAD with a commit for each task, without your own edits')
  .option('-b, --branch <name>', "the new branch (default: agent-team/ and the team's name)")
  .addHelpText('after', '\nNothing is pushed or checked out. It exits with 1 if a task is left out.')
  .action(commit)

command('practices', 'list or search the lessons that teams have left')
  .argument('[words...]', 'what to search for')
  .option('--role <role>', 'only lessons of this role')
  .option('--json', 'print JSON')
  .option('--share', 'write the whole library, without secrets, to a file that you can commit')
  .action(practices)

command('resume', 'let a paused team go on, as its user')
  .argument('[team]', `${TEAM} (default: the last one active)`)
  .action(async (wanted: string | undefined, place: Place) => {
    const runtime = openTeams(place)
    const { id, name, phase } = chooseTeam(runtime.store, wanted)
    if (phase !== 'paused') throw new Error(`Team "${name}" is ${phase}, not paused.`)
    await runtime.act(id, { type: 'resume' }).finally(() => runtime.close())
    print(`Team "${name}" is resumed. It works while its captain is there.`)
    const next = wayOn(runtime, id, place)
    if (next) print(next)
  })

command('archive', 'archive a team as its user, cancelling its open work')
  .argument('<team>', TEAM)
  .action(async (wanted: string, place: Place) => {
    const runtime = openTeams(place)
    const { id, name } = chooseTeam(runtime.store, wanted)
    await runtime.act(id, { type: 'archive' }).finally(() => runtime.close())
    print(`Team "${name}" is archived, with its history.`)
  })

command('doctor', 'check DSH, its profiles, the state files and checkouts, and say how to mend them')
  .option('--dsh <program>', 'the DSH to check (default: dsh on the PATH)')
  .option('--json', 'print JSON')
  .option('--remove-strays', 'delete the checkouts of archived teams, and of workspaces that are gone')
  .addHelpText('after', '\nProfiles are read from $DSH_HOME, or else ~/.dsh. Only --remove-strays changes anything.')
  .action(doctor)

command('mcp', "serve one agent's team tools over stdio")
  .requiredOption('--as <name>', "captain, commissar, or a member's name in the captain's plan", seatName)
  .option('--wait <seconds>', "the longest that one call waits; keep it under the client's timeout", seconds, 45)
  .option('--patience <seconds>', 'a member at work that makes no team call for this long has left', seconds, 3600)
  .addHelpText('after', '\nExample:\n  claude mcp add agent-team -- agent-team mcp --as ada')
  // The other commands start faster without the SDK.
  .action(async (options: McpOptions) => (await import('./mcp/server.ts')).serve(options, manifest.version))

// As in `agent-team status --watch | head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1))

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2
  else {
    reportError(error)
    process.exitCode = 1
  }
}
