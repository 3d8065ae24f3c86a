import { isCaptainsCopy, sandboxedShell } from '@agent-team/acp-adapter'
import { type KeptWorkspace, keptWorkspaces, removeKept } from '@agent-team/git-checkouts/node'
import type { Team, TeamStore } from '@agent-team/team-kernel'
import { hasUnrecordedWork, messageOf } from '@agent-team/team-kernel/internal'
import { reasonText } from '@agent-team/team-runtime/text'
import { checkoutsOf, openTeams, type Place, stateDirOf } from '../workspace.ts'
import { type Finding, note, ok, problem } from './finding.ts'

/** Checkouts that no live team uses. It has no `remove` if they may hold the only copy of some work. */
interface Stray {
  folder: string
  whose: string
  remove?: () => Promise<void>
}

function readOrNot(store: TeamStore, teamId: string): Team | undefined {
  try {
    return store.read(teamId)
  } catch {
    return undefined
  }
}

async function straysHere(place: Place): Promise<Stray[]> {
  const checkouts = checkoutsOf(place)
  const groups = await checkouts.groups()
  const { store } = openTeams(place)
  const live = groups.length > 0 ? store.list() : []
  return groups
    .filter((group) => !live.includes(group))
    .map((group) => {
      const [folder, team] = [checkouts.folderOf(group), readOrNot(store, group)]
      if (isCaptainsCopy(group))
        return { folder, whose: 'the captain of agent-team run', remove: () => checkouts.release(group) }
      if (!team) return { folder, whose: `a team that is not in ${stateDirOf(place)}. It may have another --state-dir` }
      const whose = `the archived team "${team.name}"`
      if (hasUnrecordedWork(team)) return { folder, whose: `${whose}, with work that could not be saved` }
      return { folder, whose, remove: () => checkouts.release(group) }
    })
}

const strayOf = (kept: KeptWorkspace): Stray => ({
  folder: kept.folder,
  whose: `${kept.workspace || 'a workspace'}, which is deleted, moved or not mounted`,
  remove: () => removeKept(kept),
})

async function settle({ folder, whose, remove }: Stray, removes: boolean): Promise<Finding> {
  const text = `${folder} holds checkouts of ${whose}.`
  if (!remove) return note(text, 'Look at it, and delete that folder if you need nothing in it.')
  if (!removes) return note(text, 'agent-team doctor --remove-strays deletes them. Diffs are kept.')
  await remove()
  return ok(`Deleted ${folder}.`)
}

/** No problem, for only `run` needs it. */
export function checkSandbox(place: Place): Finding {
  try {
    sandboxedShell(checkoutsOf(place))
    return ok('agent-team run has a sandbox for checks.')
  } catch (error) {
    return note('agent-team run would start only with --no-sandbox.', messageOf(error))
  }
}

export async function checkCheckouts(place: Place, removesStrays = false): Promise<Finding[]> {
  const obstacle = await checkoutsOf(place).whyNot()
  const findings = [
    obstacle
      ? note(`Members would share this folder, with no diff, undo or commit. ${reasonText(obstacle, 'en')}`)
      : ok('This workspace can give each member a checkout.'),
  ]
  const fault = (error: unknown) => problem(messageOf(error), 'Check the owner and permissions of that path.')
  try {
    const elsewhere = keptWorkspaces().filter(({ gone }) => gone)
    for (const stray of [...(await straysHere(place)), ...elsewhere.map(strayOf)])
      findings.push(await settle(stray, removesStrays).catch(fault))
  } catch (error) {
    findings.push(fault(error))
  }
  return findings
}
