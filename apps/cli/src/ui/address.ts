// What the server and its page agree on. It runs in both, so it imports nothing.

export const API_PREFIX = '/api'
/** Not a cookie, which the browser would also send to every other port of this machine. */
export const TOKEN_HEADER = 'x-agent-team-token'

/** What an address says after its `#`. A browser keeps that part out of requests, and so out of logs and Referer. */
export interface Fragment {
  token: string
  teamId?: string
}

export const writeFragment = ({ token, teamId }: Fragment): string =>
  `#${new URLSearchParams({ token, ...(teamId && { team: teamId }) }).toString()}`

export function readFragment(hash: string): Fragment {
  const fields = new URLSearchParams(hash.slice(1))
  // A header cannot hold every character, and a mangled token must be refused as a wrong one.
  return { token: encodeURIComponent(fields.get('token') ?? ''), teamId: fields.get('team') || undefined }
}
