import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import {
  hasToken,
  isFromOtherSite,
  isLoopback,
  newToken,
  parseAuthority,
  Refusal,
  routeHandler,
  teamHandlers,
} from '@agent-team/team-routes'
import type { TeamRuntime } from '@agent-team/team-runtime'
import { reportError } from '../workspace.ts'
import { API_PREFIX, TOKEN_HEADER, writeFragment } from './address.ts'
import { pageHandlers } from './page-files.ts'
import { WORDS } from './words.ts'

const ADDRESS = '127.0.0.1'

export interface UiServer {
  /** Shows the latest live team. It holds the token, so whoever has it can do all that the user can. */
  url: string
  urlOf(teamId: string): string
  /** Drops every connection, and waits for actions that are under way. It leaves the runtime open. */
  close(): Promise<void>
}

function hostOf(request: IncomingMessage): URL {
  const host = parseAuthority(request.headers.host ?? '')
  if (!host || !isLoopback(host)) throw new Refusal(403, 'origin', WORDS.otherHost)
  return host
}

function failed(error: unknown): Refusal {
  reportError(error)
  return new Refusal(500, 'internal', WORDS.internal)
}

/** Serves the panel for this runtime's teams, on `port` or else on a free one. */
export async function serveUi(runtime: TeamRuntime, { port = 0 }: { port?: number } = {}): Promise<UiServer> {
  const token = newToken()
  const api = routeHandler(teamHandlers({ open: () => runtime }), {
    prefix: API_PREFIX,
    admit(request) {
      if (isFromOtherSite(request, hostOf(request))) throw new Refusal(403, 'origin', WORDS.otherSite)
      if (!hasToken(request, TOKEN_HEADER, token)) throw new Refusal(403, 'token', WORDS.wrongToken)
    },
    failed,
  })
  // The page's files are the same for every workspace. They come without the token, which only their script can read.
  const page = routeHandler(pageHandlers(), { prefix: '', admit: (request) => void hostOf(request), failed })

  const underWay = new Set<Promise<void>>()
  const server = createServer((request, response) => {
    const answer = (request.url?.startsWith(`${API_PREFIX}/`) ? api : page)(request, response)
    underWay.add(answer)
    void answer.finally(() => underWay.delete(answer))
  })
  await once(server.listen(port, ADDRESS), 'listening').catch((cause: NodeJS.ErrnoException) => {
    const why = cause.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${cause.code})`
    throw new Error(`Port ${port} ${why}. Choose another, or leave it out to get a free one.`, { cause })
  })

  const origin = `http://${ADDRESS}:${(server.address() as AddressInfo).port}`
  const urlOf = (teamId?: string) => `${origin}/${writeFragment({ token, teamId })}`
  return {
    url: urlOf(),
    urlOf,
    async close() {
      server.close().closeAllConnections()
      await Promise.all(underWay)
    },
  }
}
