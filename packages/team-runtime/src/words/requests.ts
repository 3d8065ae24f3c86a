import type { Team } from '@agent-team/team-kernel'
import { lines } from './quote.ts'
import { pageName, quoteStored, shareOut } from './results.ts'
import type { Sources } from './sources.ts'

/** What `agent_teams_status` takes in place of a task's id. */
export const REQUEST = 'request'
const BRIEF_CHARS = 3000

/** The captain's paraphrase may leave things out, so author and reviewer get the user's own words too. */
export async function usersWords({ board }: Sources, team: Team): Promise<string | false> {
  const shares = shareOut(team.requests, ({ text }) => text.length, BRIEF_CHARS)
  const texts = team.requests.map((each) =>
    quoteStored(board, team, each.text, shares.get(each) ?? 0, pageName(team, REQUEST)),
  )
  return (
    texts.length > 0 && lines('What the user wrote to the captain (do only your part):', ...(await Promise.all(texts)))
  )
}

export async function wholeRequest({ board }: Sources, team: Team): Promise<string> {
  return (await Promise.all(team.requests.map(({ text }) => board.text(team.id, text)))).join('\n\n')
}
