import { isOpen, modelKey } from '@agent-team/team-kernel/internal'
import { isolationFor } from './landing/isolation.ts'
import { isLeaderless } from './loop/lead.ts'
import type { Template, TemplateSource } from './templates/index.ts'
import type { ToolParts } from './tools/call.ts'
import { writeFacts } from './words/lessons.ts'
import { writePlanningNotes } from './words/planning.ts'

const SHOWN_TEMPLATES = 20

function ifValid(templates: TemplateSource, name: string): Template | undefined {
  try {
    return templates.load(name)
  } catch {
    return undefined
  }
}

/** What a captain should know before it plans, and that changes too often for its system prompt. */
export async function planningNotes(parts: ToolParts, sessionId: string): Promise<string> {
  const { learning, templates, roster, hosts, board } = parts
  const settings = parts.settings()
  const { modelCapabilities = {} } = settings
  const anyGranted = Object.values(modelCapabilities).some(({ enabled }) => enabled)
  const models = anyGranted ? ((await hosts.main.models?.()) ?? []).map(modelKey) : []
  const others = roster
    .unsettledTeams()
    .filter((team) => team.captainSessionId !== sessionId && team.tasks.some(isOpen))
  return writePlanningNotes({
    ...settings,
    facts: await writeFacts(learning.facts()),
    hint: learning.planningHint(),
    earlier:
      board.store.list().some((id) => id !== roster.knownTeamOf(sessionId)) || board.store.listArchived().length > 0,
    granted: models.filter((key) => modelCapabilities[key]?.enabled),
    agents: hosts.names,
    isolation: await isolationFor(parts),
    runsChecks: !hosts.whyNoShell(sessionId),
    templates: templates
      .names()
      .slice(0, SHOWN_TEMPLATES)
      .map((name) => [name, ifValid(templates, name)]),
    adoptable: hosts.main.cannotAdopt?.() ? [] : others.filter(({ id }) => isLeaderless(board.store, id)),
  })
}
