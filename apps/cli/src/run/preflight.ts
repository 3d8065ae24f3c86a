// What must hold before any agent is started.
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { AgentGrants, KNOWN_AGENTS, locate, sandboxedShell } from '@agent-team/acp-adapter'
import type { Team } from '@agent-team/team-kernel'
import { messageOf } from '@agent-team/team-kernel/internal'
import { FileStore } from '@agent-team/team-kernel/node'
import { reasonText } from '@agent-team/team-runtime/text'
import { GRANT_MEANS } from '../agents.ts'
import { chooseTeam, titleOf } from '../choose-team.ts'
import { runAgent } from '../leaders.ts'
import { commandLine } from '../terminal.ts'
import { checkoutsOf, oldTeamIn, type Place, stateDirOf } from '../workspace.ts'
import { isYes, type Questions } from './questions.ts'

const agentOf = ({ captainSessionId }: Team) => runAgent(captainSessionId)

/** The panel holds the lock for an instant, to see whether anyone leads. */
const LOOK_MS = 50

export async function teamToResume(place: Place, wanted: string | undefined): Promise<Team> {
  const store = new FileStore(stateDirOf(place))
  if (wanted?.includes(' ') && !store.list().some((id) => store.read(id).name === wanted))
    throw new Error(
      'No live team has that name. A message for the captain goes first: agent-team run "<message>" --resume',
    )
  const team = chooseTeam(store, wanted, agentOf)
  if (!agentOf(team))
    throw new Error(`Team ${titleOf(team)} was not started by agent-team run. Resume it where it was.`)
  if (team.phase === 'archived') throw new Error(`Team ${titleOf(team)} is archived.`)
  const release = store.lead(team.id) ?? (await sleep(LOOK_MS).then(() => store.lead(team.id)))
  if (!release) throw new Error(`Another process is running team ${titleOf(team)}.`)
  release()
  return team
}

export async function requireRepository(place: Place): Promise<void> {
  const why = await checkoutsOf(place).whyNot()
  if (why) throw new Error(`${reasonText(why, 'en')} Each agent needs a checkout of its own.`)
  const old = oldTeamIn(new FileStore(stateDirOf(place)))
  if (old) throw old
}

export function requireSandbox(place: Place): ReturnType<typeof sandboxedShell> {
  try {
    return sandboxedShell(checkoutsOf(place))
  } catch (cause) {
    const otherwise = 'Or add --no-sandbox, to run checks on the code that members write with all your rights.'
    throw new Error(`${messageOf(cause)}\n${otherwise}`, { cause })
  }
}

/** `--yes` grants nothing: a grant also holds for later teams, in DSH too. */
export async function requireGrant(
  agent: string,
  { workspace }: Place,
  questions: Questions | undefined,
): Promise<void> {
  const grants = new AgentGrants()
  if (!grants.list().has(agent)) {
    const known = KNOWN_AGENTS.get(agent)
    if (!known) throw new Error(`There is no agent ${JSON.stringify(agent)}. See agent-team agents --help.`)
    const command = locate(known)
    if (!command) throw new Error(`The agent ${agent} needs the program ${known[0]}, which is not on the PATH.`)
    const question = `${commandLine(command)}\n${GRANT_MEANS}\nLet teams start ${agent}, now and later? [y/N]`
    if (!isYes(await questions?.ask(question)))
      throw new Error(`The agent ${agent} is not allowed. To allow it: agent-team agents allow ${agent}`)
    await grants.allow(agent, command)
  }
  grants.commandOf(agent, resolve(workspace))
}
